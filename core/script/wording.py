"""Small pieces of English that sentences all over the app need."""

import re
from collections.abc import Collection, Sequence

from core.files.errors import did_you_mean

_SECOND_STOP = re.compile(r"(?<!\.)([.!?…][’']?”?)\.(?=\s|$)")
_QUOTATION = re.compile(r'“([^“”]*)”|(?<!\w)"([^"]*)"')
_SINGLE_QUOTATION = re.compile(r"‘((?:[^‘’]|’\w)*)’")


def signed(amount: int) -> str:
    """+2 or −3, with a real minus sign."""
    return f"{amount:+d}".replace("-", "−")


def numeral(number: int) -> str:
    """2 or −3."""
    return signed(number).removeprefix("+")


def counted(count: int, noun: str, plural: str = "") -> str:
    """1 wound, 3 wounds."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(words: Sequence[str], joiner: str = "and") -> str:
    """A, B and C."""
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def paragraphs(text: str) -> list[str]:
    """A blank line ends one."""
    return [paragraph.strip() for paragraph in text.split("\n\n") if paragraph.strip()]


def single_stops(text: str) -> str:
    """Without the full stop after a name or a quotation that ends its own sentence, such as "On Your Feet!"."""
    return _SECOND_STOP.sub(r"\1", text)


def quotable(text: str) -> str:
    """As it reads between “ and ”: without marks of its own round it, and with single ones round any speech in it."""
    if whole := _QUOTATION.fullmatch(text.strip()) or _SINGLE_QUOTATION.fullmatch(text.strip()):
        return "".join(whole.groups(""))
    return _QUOTATION.sub(r"‘\1\2’", text)


def alternatives(typed: str, known: Collection[str]) -> str:
    """A sentence to add when a word is not one of a short list: the one that was likely meant, or else all of them."""
    return did_you_mean(typed, known) or f" It can be {listed(sorted(known), 'or')}."


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def shown_title(title: str) -> str:
    """On one line, and never blank."""
    return " ".join(title.split()) or "Untitled"


def percent(chance: float) -> str:
    """Never rounds a chance to a certainty."""
    rounded = round(100 * chance)
    if rounded == 0 and chance > 1e-9:
        return "<1%"
    return ">99%" if rounded == 100 and chance < 1 - 1e-9 else f"{rounded}%"


def with_aside(text: str, aside: str) -> str:
    """In brackets, which it shares with any that end the text already."""
    if not aside:
        return text
    return f"{text[:-1]}; {aside})" if text.endswith(")") else f"{text} ({aside})"
