"""`check` in evaluation frameworks. Each module imports only its own framework."""
