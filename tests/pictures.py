"""Makes the manual's pictures: `python -m tests.pictures`."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtTest import QTest

from app.lab.crew import crew
from app.missions import open_mission
from app.printing.jobs import for_a_mission
from app.printing.paper import Matter, Order
from app.printing.press import picture_of
from app.qt import application
from app.shell.settings import Settings
from app.shell.views import View
from app.shell.window import Window
from campaign.design.file import write_design
from campaign.store import Campaign
from core.board.work import finished
from core.mission.file import shipped_missions, tutorial
from core.play.bots import bot_answer
from tests.app.table.learner import Learner
from tests.app.table.player import Player
from tests.campaign.heist import heist, play
from tests.samples import COLD_STORAGE, PROJECT
from tests.ui import User, settle

FOLDER = PROJECT / "docs" / "pictures"


def main(scratch):
    os.environ["BREACHPLAN_HOME"] = str(scratch)
    application(on_screen=False)
    mission, ruleset = open_mission(COLD_STORAGE)
    window = Window(Settings(None))
    window.resize(1600, 900)
    user = User(window)

    def snap(name):
        window.statusBar().clearMessage()
        settle()
        settle()
        window.grab().save(str(FOLDER / f"{name}.png"))

    window.open_file(COLD_STORAGE)
    user.open_tab("Rules")
    user.keys("Alt+3")
    user.hover("AB10")
    snap("editor")

    window.playing.simulate()
    while window.lab.page.watch.is_running:
        QTest.qWait(100)
    snap("lab")
    crew().dismiss()

    window.show_view(View.LIBRARY)
    snap("library")

    design = heist()
    campaign = Campaign.create(scratch / "crew.campaign", ruleset, 600, "Night Shift", design=design)
    for member in ruleset.standard_team:
        campaign.team().hire(member.card)
    play(campaign, "vault", "loss", morgan={"wounds": 2})
    campaign.team().buy("field-medkit")
    window.open_file(campaign.path)
    snap("missions")
    window.campaign.desk.shop_requested.emit("len-ka")
    snap("campaign")
    write_design(design, scratch / "heist.design.json")
    window.open_file(scratch / "heist.design.json")
    window.campaign.studio.draft.select("vault")
    snap("design")

    window.show_view(View.TABLE)
    window.table.start(mission, ruleset, seed=2)
    player = Player(user)
    while (answer := bot_answer(window.table.game, "scripted")).verb != "attack":
        player.give(answer)
    user.hover(next(piece.at for piece in window.table.board.shown_scene.pieces if piece.id == answer.target))
    snap("table")

    window.table.start(*open_mission(tutorial()), seed=1)
    learner = Learner(user)
    learner.wait()
    while not learner.tip.startswith("Point at"):
        learner.follow_the_tip()
    user.leave_board()
    snap("tutorial")

    window.table.start(*open_mission(shipped_missions("infinity-hacking")[0]), seed=3)
    player.wait()
    while (answer := bot_answer(window.table.game, "scripted")).verb != "shoot" or window.table.game.state.turn < 2:
        player.give(answer)
    user.hover(next(piece.at for piece in window.table.board.shown_scene.pieces if piece.id == answer.target))
    snap("dice")

    sheet = finished(for_a_mission(mission, ruleset)[Matter.SHEET].lay_out(Order()))
    picture_of(sheet, 0, 893).save(str(FOLDER / "sheet.png"))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
