"""Tells what came of a result: for each team, for the story, and for the games played since."""

import re
from collections.abc import Iterator, Sequence

from PySide6.QtWidgets import QVBoxLayout, QWidget

from app.roster.results.lines import card, marked, priced, prose, stack
from campaign.charter import Charter
from campaign.design.model import Link
from campaign.games import Settlement
from campaign.history import History, PlayedGame
from campaign.settling import Account
from core.script.wording import counted, listed, signed
from editor.widgets.labels import section

_MOST_NAMED = 4
_SUM = re.compile(r"(.*): ([+−][\d,]+)")


class SettlementReport(QWidget):
    def __init__(self, settlement: Settlement, charter: Charter, *, stories: bool = True) -> None:
        """Without `stories`, it keeps back what is to be read out, as a preview should."""
        super().__init__()
        self.setAccessibleName("What came of it")
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(10)
        for account in settlement.accounts:
            column.addWidget(_account(account, settlement.game, charter))
        for title, parts in (
            ("The story", [*(_passages(settlement) if stories else ()), *_turns(settlement, stories=stories)]),
            ("Later games", list(_later_games(settlement))),
        ):
            if parts:
                column.addSpacing(2)
                column.addWidget(stack(section(title), *parts))
        column.addStretch()


def what_stands(game: PlayedGame, charter: Charter) -> str:
    """A further sentence for whoever is about to change a result, if an interlude has been played on it."""
    played = any(seat.interlude and not seat.interlude.skipped for seat in game.seats)
    return f" What came of its {charter.steps.interlude_title} stays as it fell out." if played else ""


def _account(account: Account, game: PlayedGame, charter: Charter) -> QWidget:
    lines = [
        priced(prose(match[1]), match[2]) if (match := _SUM.fullmatch(line)) else prose(line) for line in account.lines
    ]
    seat, interlude = game.seat_of(account.team), charter.steps.interlude_title
    if interlude and game.counts and seat and not seat.interlude:
        lines.append(marked("dice-multiple-outline", "accent", f"Its {interlude} comes next."))
    return card(
        priced(prose(account.name, "heading"), signed(account.amount) if account.amount else "", "heading"),
        *(lines or [prose("Its funds, property and health stay as they are.", "muted")]),
        priced(prose("Funds after this", "muted"), charter.money(account.balance), _funds_role(account.balance)),
    )


def _funds_role(balance: int) -> str:
    return "danger" if balance < 0 else "muted"


def _followed(history: History, game: PlayedGame) -> tuple[Link, ...]:
    leg = history.leg(game.id)
    return leg.followed if leg else ()


def _passages(settlement: Settlement) -> Iterator[QWidget]:
    heard = _followed(settlement.before, settlement.game)
    for link in _followed(settlement.after, settlement.game):
        if link.story.strip() and link not in heard:
            yield prose(link.story.strip(), "passage")


def _turns(settlement: Settlement, *, stories: bool) -> Iterator[QWidget]:
    """Missions opened and closed, and endings reached or lost."""
    game, design = settlement.game, settlement.after.design
    before, after = settlement.before.progress, settlement.after.progress
    for chapter in design.chapters:
        was_open, is_open = chapter.id in before.open, chapter.id in after.open
        just_played = chapter.id == game.chapter and game.counts
        if is_open and not was_open:
            yield marked("lock-open-variant-outline", "accent", f"“{chapter.title}” opens.")
        elif is_open and just_played:
            yield marked("replay", "muted", f"“{chapter.title}” stays open, to be played again.")
        elif was_open and just_played:
            yield marked("check", "good", f"“{chapter.title}” is over.")
        elif was_open and not is_open:
            yield marked("lock-outline", "muted", f"“{chapter.title}” closes.")
    if before.ending != after.ending:
        if lost := design.ending(before.ending):
            yield marked("flag-off-outline", "muted", f"The campaign no longer ends with “{lost.title}”.")
        if ending := design.ending(after.ending):
            yield marked("flag-checkered", "objective", f"The campaign ends: {ending.title}")
            if stories and ending.story.strip():
                yield prose(ending.story.strip(), "passage")


def _later_games(settlement: Settlement) -> Iterator[QWidget]:
    strayed = {leg.game.id for leg in settlement.before.journey if leg.off_the_path}
    later = [leg for leg in settlement.after.journey if leg.game.id > settlement.game.id]
    if off := [leg.game for leg in later if leg.off_the_path and leg.game.id not in strayed]:
        yield marked("sign-direction", "warning", f"Now off the path: {_named(off)}.")
        stands = "It stands, and still counts" if len(off) == 1 else "They stand, and still count"
        yield prose(f"{stands}, though the story would not have led there.", "muted")
    if back := [leg.game for leg in later if not leg.off_the_path and leg.game.id in strayed]:
        yield marked("sign-direction", "good", f"Back on the path: {_named(back)}.")


def _named(games: Sequence[PlayedGame]) -> str:
    named, rest = [f"“{game.title}”" for game in games[:_MOST_NAMED]], games[_MOST_NAMED:]
    return listed([*named, counted(len(rest), "more game")] if rest else named)
