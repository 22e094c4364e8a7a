"""Training the reader of `check`: an adapter for the default inference model."""
