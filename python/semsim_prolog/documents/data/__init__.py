"""Reading records: from JSON, from CSV and workbooks, and from the tables of a document."""
