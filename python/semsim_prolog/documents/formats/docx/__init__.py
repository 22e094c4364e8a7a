"""Reading Word's DOCX. Start at reader.py."""
