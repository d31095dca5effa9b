"""Games that the heist's own shortcuts do not give, and the tables that list them."""

from PySide6.QtTest import QTest

from core.board.board import Board
from core.play.bots import play_on
from core.play.game import Game
from core.play.saves import write_snapshot
from core.play.sitting import Sitting
from core.play.snapshots import Snapshot
from core.play.ticket import Entrants
from core.play.timeline import Branch, Timeline
from tests.campaign.heist import send, shipped
from tests.ui import LEFT, settle


def play_by_bot(campaign, chapter, seed=1):
    """To its end, and recorded with its replay and the engine's figures."""
    sortie, charter = send(campaign, chapter), campaign.charter()
    game = Game.new(charter.rules.scenario(sortie.mission, sortie.cards, Board(sortie.mission.board)), seed)
    play_on(game, dict.fromkeys(game.scenario.sides, "scripted"))
    sitting = Sitting(Timeline(Branch(game)), {}, ticket=sortie.ticket)
    saved = campaign.path.with_name("replay.json")
    write_snapshot(saved, Snapshot.of(sitting))
    return campaign.games.record(sortie, charter.steps.debrief(sitting.game), saved.read_bytes())


def send_rivals(campaign, *teams):
    """Every member of each, to a skirmish."""
    mission = shipped("closing-bell")
    squads = {
        side: Entrants(team=team.id, members=[member.id for member in team.roster().members])
        for side, team in zip(mission.team_ids, teams, strict=True)
    }
    return campaign.games.dispatch(campaign.add_side_job(mission), squads)


def rows_of(table):
    """What each of its cells says."""
    model = table.model()
    columns = range(model.columnCount())
    return [[model.index(row, column).data() for column in columns] for row in range(model.rowCount())]


def click_cell(table, row, column=0):
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.model().index(row, column)).center())
    settle()
