"""CSV, TSV, XLSX and JSON Lines files: from bytes to numbered rows of text, and back."""
