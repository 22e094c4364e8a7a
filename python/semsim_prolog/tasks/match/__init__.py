"""Finding a text's best matches among stored ones: behind `match` and `Index` alike."""
