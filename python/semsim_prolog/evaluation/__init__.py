"""The benchmarks: corpora, and the experiments on them."""
