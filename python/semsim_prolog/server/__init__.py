"""The HTTP service and its page. Proofs run in worker processes, never in the one that listens."""
