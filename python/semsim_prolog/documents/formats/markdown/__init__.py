"""Reading Markdown. Start at reader.py."""
