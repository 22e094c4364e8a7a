"""From the bytes of a CSV, TSV, XLSX or JSON Lines file to numbered rows of text."""
