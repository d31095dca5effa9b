"""What can be done with a game that has been played."""

from pathlib import Path

from app.roster.desk import Desk
from app.roster.results.lines import Scroll
from app.roster.results.report import SettlementReport, what_stands
from campaign.history import PlayedGame
from core.files.reading import parse_json
from core.play.save_format import SAVE_FORMAT
from core.play.saves import parse_save
from core.rules.registry import find_ruleset
from editor.widgets.dialogs import Message, reporting

_REPORT_WIDTH, _TALLEST_REPORT = 420, 420


def watch_replay(desk: Desk, game: PlayedGame) -> None:
    """It has no ticket, so nothing that is done with it at the Table can reach the campaign."""
    source = f"The replay of “{game.title}”"
    with reporting(desk.view, "The replay could not be opened"):
        data = parse_json(desk.campaign.games.replay(game.id).decode(errors="replace"), Path(source))
        saved = parse_save(SAVE_FORMAT.contents(data, source), source, find_ruleset)
        saved.sitting.ticket = None
        desk.replay_requested.emit(saved.sitting)


def strike_out(desk: Desk, game: PlayedGame) -> None:
    advice = "It stays in the history, counts for nothing, and can be restored. Later games stand."
    advice += what_stands(game, desk.charter)
    _settle_again(desk, game, "Strike out", advice, counts=False)


def restore(desk: Desk, game: PlayedGame) -> None:
    _settle_again(desk, game, "Restore", "It will count again, in its old place among the games.", counts=True)


def _settle_again(desk: Desk, game: PlayedGame, verb: str, advice: str, *, counts: bool) -> None:
    games, debrief = desk.campaign.games, game.debrief if counts else None
    with reporting(desk.view, "That could not be done"):
        report = SettlementReport(games.correct(game.id, debrief, rehearsal=True), desk.charter, stories=False)
        question = Message(desk.view, f"{verb} the game of “{game.title}”?", advice, verb, "Cancel")
        preview = Scroll("What will come of it")
        preview.hold(report)
        question.content.addWidget(preview)
        preview.setFixedHeight(min(report.heightForWidth(_REPORT_WIDTH) + 8, _TALLEST_REPORT))
        if question.ask() == verb:
            desk.do(lambda: games.correct(game.id, debrief))
