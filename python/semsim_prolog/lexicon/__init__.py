"""What is known about words: WordNet, word measures, frequencies and vectors."""
