"""A game's place in the history, and the marks that it bears."""

from typing import NamedTuple

from app.roster.listing import Cell
from campaign.history import PlayedGame
from campaign.store import Overview
from core.play.scenario import Result

RESULT_COLOURS: dict[Result, str] = {"win": "good", "loss": "danger", "draw": "warning"}


class Mark(NamedTuple):
    label: str
    glyph: str
    colour: str
    meaning: str


STRUCK = Mark("Struck out", "cancel", "danger", "Struck out, or undone. It counts for nothing unless it is restored.")
STRAYED = Mark("Off the path", "sign-direction", "warning", "Off the path: its mission was not open. It still counts.")
CORRECTED = Mark("Corrected", "file-edit-outline", "muted", "Its result has been corrected.")
BY_HAND = Mark("By hand", "hand-back-right-outline", "muted", "Entered by hand.")


class Standing(NamedTuple):
    number: int
    game: PlayedGame
    teams: tuple[str, ...]
    """Their names, in the order of its seats."""
    off_the_path: bool

    @property
    def marks(self) -> list[Mark]:
        """The weightiest first."""
        game = self.game
        borne = (STRUCK, not game.counts), (STRAYED, self.off_the_path), (CORRECTED, game.corrected)
        return [mark for mark, bears in (*borne, (BY_HAND, not game.has_replay)) if bears]


def standings(overview: Overview) -> list[Standing]:
    """Newest first."""
    history, rosters = overview.history, overview.rosters
    strayed = {leg.game.id for leg in history.journey if leg.off_the_path}
    return [
        Standing(number, game, tuple(rosters[seat.team].name for seat in game.seats), game.id in strayed)
        for number, game in enumerate(history.games, 1)
    ][::-1]


def result_cell(result: Result) -> Cell:
    return Cell(result.capitalize(), RESULT_COLOURS[result])
