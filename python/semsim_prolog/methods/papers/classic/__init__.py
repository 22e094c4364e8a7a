"""Blanco and Moldovan's whole system: 484 features of six proofs and WordNet, into bagged M5P."""
