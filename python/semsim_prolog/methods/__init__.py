"""The similarity methods, behind one protocol."""
