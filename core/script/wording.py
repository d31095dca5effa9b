"""Small pieces of English that sentences all over the app need."""

from collections.abc import Sequence


def signed(amount: int) -> str:
    """+2 or −3, with a real minus sign."""
    return f"{amount:+d}".replace("-", "−")


def counted(count: int, noun: str, plural: str = "") -> str:
    """1 wound, 3 wounds."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(words: Sequence[str], joiner: str = "and") -> str:
    """A, B and C."""
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]
