"""The census: proofs that a label denies, grouped by the rules and axioms that made them."""
