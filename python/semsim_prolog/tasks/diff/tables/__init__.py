"""Two versions of a table, row by row: in a document (`grids`), or in a file of `records`."""
