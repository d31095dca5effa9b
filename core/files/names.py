"""Names that come from inside a file, and are to be used for another."""

import re

_LONGEST = 200
_UNFIT = re.compile(r'[<>:"/\\|?*]|^[. ]|[. ]$|^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)', re.I)


def is_plain_name(name: str) -> bool:
    """Whether every system takes it for an ordinary file in the folder at hand: no path, device or hidden file."""
    return name.isprintable() and 0 < len(name.encode()) <= _LONGEST and not _UNFIT.search(name)
