"""XML has no way to hold some characters, such as the line break that Word pastes, and one spoils a whole file."""

import re

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def xml_bytes(document: str) -> bytes:
    """In UTF-8, without those characters."""
    return _NOT_IN_XML.sub("", document).encode()
