"""One reader for each kind of file. Each gives an `Extract`: lines and tables."""
