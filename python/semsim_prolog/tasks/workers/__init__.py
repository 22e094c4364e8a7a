"""Running chunks of work here, in local processes, or on a cluster."""
