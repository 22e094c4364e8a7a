import pytest

from semsim_prolog.errors import InputError
from semsim_prolog.tables.decoding import decode_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("plain_lines", [1, 30_000])
def test_a_whole_file_is_decoded_wherever_its_first_accent_is(encoding, plain_lines):
    text = "The door is open.\r\n" * plain_lines + "The café’s shut."
    assert decode_text("a.txt", text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["It is \x1b[32mso\x1b[0m.\n", "The café\x00 is shut.\n"])
def test_a_short_file_may_have_control_characters(text):
    assert decode_text("a.txt", f"{text}\x1a".encode("cp1252")) == text


def test_files_that_were_joined_lose_their_byte_order_marks():
    assert decode_text("a.txt", "One.\n".encode("utf-8-sig") * 2) == "One.\nOne.\n"


def test_a_file_that_is_no_text_is_named_with_its_type():
    with pytest.raises(InputError, match=r"a\.txt is not a text file, but image/gif"):
        decode_text("a.txt", b"GIF89a\x01\x00\x01\x00\x80\x00\x00" + bytes(50))
