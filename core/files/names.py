"""Names that come from inside a file, and are to be used for another."""

import re
import unicodedata
from collections.abc import Container
from itertools import count

_LONGEST, _LONGEST_STEM = 200, 150
"""In bytes."""
_AS_SPACES = str.maketrans(dict.fromkeys('<>:"/\\|?*.', " "))
_UNFIT = re.compile(r'[<>:"/\\|?*]|^[. ]|[. ]$|^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)', re.I)


def is_plain_name(name: str) -> bool:
    """Whether every system takes it for an ordinary file in the folder at hand: no path, device or hidden file."""
    return name.isprintable() and 0 < len(name.encode()) <= _LONGEST and not _UNFIT.search(name)


def file_name(title: str, suffix: str) -> str:
    """A name made from a title, in its own alphabet, which every system allows."""
    words = "".join(filter(str.isprintable, title.translate(_AS_SPACES))).lower().split()
    stem = "-".join(words)[:60].encode()[:_LONGEST_STEM].decode(errors="ignore") or "untitled"
    return (stem if is_plain_name(stem) else f"{stem}-1") + suffix


def slug(title: str) -> str:
    """Such as "rivet-gun". It is empty if the title has no Latin letter or digit."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", plain))[:60].rstrip("-")


def unused_id(wanted: str, taken: Container[str]) -> str:
    names = (f"{wanted}-{number}" if number > 1 else wanted for number in count(1))
    return next(name for name in names if name not in taken)
