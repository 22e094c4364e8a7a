"""Documents and data, as sentences and records whose places lead back to the file."""

from semsim_prolog.documents.data.prose import record_sentences
from semsim_prolog.documents.document import Block, Document, Place, Sentence, Unread, told_apart
from semsim_prolog.documents.keys import as_written, key_of, run_key, without_stops
from semsim_prolog.documents.reading import read_bytes, read_file, read_text

__all__ = [
    "Block",
    "Document",
    "Place",
    "Sentence",
    "Unread",
    "as_written",
    "key_of",
    "read_bytes",
    "read_file",
    "read_text",
    "record_sentences",
    "run_key",
    "told_apart",
    "without_stops",
]
