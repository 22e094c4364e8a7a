"""Sentences and records as a knowledge base for plain swipl."""
