"""Tells a group of the interludes that its teams have yet to play."""

from collections.abc import Iterable
from functools import partial

from app.roster.desk import Desk
from app.roster.interlude.dialog import play_interlude, play_interlude_soon
from app.shell.notice import Notice
from campaign.roster import Roster
from core.mission.narration import cut_short
from editor.widgets.dialogs import Message
from editor.widgets.labels import literal

_MOST_TEAMS, _LONGEST_NAME = 3, 20


class InterludeNotice(Notice):
    def __init__(self, desk: Desk) -> None:
        super().__init__("dice-multiple-outline", "accent")
        self._desk = desk
        desk.changed.connect(self._follow)

    def _follow(self) -> None:
        desk = self._desk
        teams = [roster for roster in desk.overview.rosters.values() if roster.pending and not roster.retired]
        teams, title = teams[:_MOST_TEAMS], desk.charter.steps.interlude_title
        if not teams:
            self.hide()
            return
        labels = [f"Play it for {cut_short(roster.name, _LONGEST_NAME)}" for roster in teams]
        labels = labels if len(teams) > 1 else [f"Play the {title}"]
        choices = {
            literal(label): partial(play_interlude_soon, desk, roster.id)
            for label, roster in zip(labels, teams, strict=True)
        }
        self.tell(" ".join(roster.reminder for roster in teams), choices)


def may_go_out(desk: Desk, teams: Iterable[Roster]) -> bool:
    """Asks, if one has an interlude to play. The user may turn to that instead."""
    roster = next((roster for roster in teams if roster.pending), None)
    if roster is None:
        return True
    first, advice = "Play it first", "Whatever comes of it will count only from the game after this one."
    answer = Message(desk.view, roster.reminder, advice, first, "Cancel", "Go without it").ask()
    if answer == first:
        play_interlude(desk, roster.id)
    return answer == "Go without it"
