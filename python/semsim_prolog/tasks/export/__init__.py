"""Sentences as a knowledge base for plain swipl."""
