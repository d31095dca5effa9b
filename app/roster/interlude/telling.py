"""What happened in an interlude and what it changes, as it is played and in the history alike."""

from collections.abc import Iterable, Iterator

from PySide6.QtWidgets import QWidget

from app.roster.results.lines import prose, stack, subheading
from campaign.interludes.outcome import Change, Happening
from core.play.presentation.lines import Tone
from editor.widgets.dice import DiceView

_ROLES = {Tone.QUIET: "muted", Tone.STORY: "passage", Tone.GOOD: "good", Tone.BAD: "danger"}


def tell_happening(happening: Happening, die_size: int) -> QWidget:
    if happening.tone is Tone.HEADING:
        return subheading(happening.sentence)
    dice = [DiceView(happening.throws, die_size=die_size)] if happening.throws else []
    details = (prose(detail, "footnote") for detail in happening.details)
    return stack(*dice, prose(happening.sentence, _ROLES.get(happening.tone, "")), *details, spacing=1)


def tell_changes(changes: Iterable[Change]) -> Iterator[QWidget]:
    for change in changes:
        yield stack(prose(change.subject or "The team"), prose("\n".join(change.words), "muted"), spacing=1)
