"""Reading HTML. Start at reader.py."""
