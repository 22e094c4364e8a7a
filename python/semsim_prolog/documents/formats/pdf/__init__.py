"""Reading PDF. Start at reader.py."""
