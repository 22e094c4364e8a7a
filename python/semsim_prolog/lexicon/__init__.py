"""What is known about words: WordNet, word measures, vectors and glossaries."""
