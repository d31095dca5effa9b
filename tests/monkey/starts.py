"""Where the monkey is let loose: each view, with something real in it."""

from contextlib import suppress
from itertools import cycle

from PySide6.QtGui import QColor, QImage

from app.maps.exporting import export_map
from app.shell.views import View
from campaign.design.file import write_design
from campaign.design.model import Chapter, Design, Ending, Link
from campaign.store import Campaign
from core.files.errors import RefusedError
from core.mission.features import Feature
from core.mission.file import read_mission, shipped_missions, write_mission
from core.play.bots import DEFAULT_BOT, bot_answer
from core.play.decisions import Decision
from tests.app.roster.games import play_by_bot
from tests.campaign.heist import heist
from tests.editor.edits.boards import AT_THE_LIMIT, FAULTY, with_terrain


class Start:
    """Each view's method puts something in it, and says what."""

    def __init__(self, window, rules, folder, luck):
        self._window, self._rules, self._folder, self._luck = window, rules, folder, luck
        self._missions = [read_mission(path) for path in shipped_missions(rules.id)]
        self._mission = luck.choice(self._missions)
        self._path = folder / "ours.mission.json"
        write_mission(self._mission, self._path)
        write_design(self._design(), folder / "ours.design.json")
        window.settings.change(game=rules.id)
        self._leave_files_about()

    def home(self):
        self._window.settings.remember_file(self._path)
        return "with a recent file"

    def editor(self):
        missions = {self._mission.title: self._mission}
        if Feature.HEIGHTS in self._rules.features:
            missions["terrain in every room"] = with_terrain(self._mission)
        odd = {"a faulty mission": FAULTY, "a mission at the limit": AT_THE_LIMIT}
        name, mission = self._luck.choice([*missions.items()] * 2 + [*odd.items()])
        write_mission(mission.but(ruleset=self._rules.id, later="kept"), self._path)
        self._window.open_file(self._path)
        return f"with {name}"

    def table(self):
        window, luck = self._window, self._luck
        window.open_file(self._path)
        window.show_view(View.TABLE)
        if luck.random() < 0.2:
            window.table.set_up(self._mission, self._rules)
            return f"setting up {self._mission.title}"
        sitting = window.table.setup.sitting_for(self._mission, self._rules)
        game = sitting.game
        for _ in range(luck.choice([0, 10, 40, 120, 5000])):
            if isinstance(game.pending, Decision):
                sitting.timeline.give(bot_answer(game, DEFAULT_BOT))
        if luck.random() < 0.3:
            sitting.bots.clear()
        window.table.sit_down(sitting)
        return f"{len(game.replies)} replies into {self._mission.title}"

    def lab(self):
        self._window.open_file(self._path)
        self._window.playing.simulate()
        return f"simulating {self._mission.title}"

    def campaign(self):
        if self._luck.random() < 0.3:
            self._window.open_file(self._folder / "ours.design.json")
            return "with a design"
        design, rules = self._design(), self._rules
        campaign = Campaign.create(self._folder / "ours.campaign", rules, 2 * rules.starting_budget, design=design)
        for member in rules.standard_team:
            campaign.team().hire(member.card)
        played = 0
        if self._luck.random() < 0.7:
            with suppress(RefusedError):
                play_by_bot(campaign, design.chapters[0].id, self._luck.randrange(100))
                played = 1
        self._window.open_file(campaign.path)
        return f"after {played} of its games"

    def library(self):
        self._window.open_file(self._path)
        self._window.show_view(View.LIBRARY)
        self._window.library.show_game(self._rules.id)
        return f"beside {self._mission.title}"

    def _design(self):
        if self._rules.id == heist().ruleset:
            return heist()
        names = "first", "second"
        missions = zip(names, cycle(self._missions))
        return Design(
            title="Two jobs",
            ruleset=self._rules.id,
            chapters=[Chapter(id=name, mission=mission, opening=name == "first") for name, mission in missions],
            endings=[Ending(id="end", title="The end")],
            links=[Link(after="first", unlocks="second"), Link(after="second", unlocks="end")],
        )

    def _leave_files_about(self):
        """For the dialogs that open one."""
        photo = QImage(320, 240, QImage.Format.Format_RGB32)
        photo.fill(QColor("teal"))
        photo.save(str(self._folder / "photo.png"))
        (self._folder / "damaged.mission.json").write_text("{", encoding="utf-8")
        (self._folder / "cards.csv").write_text("name,cost,colour\nNew thing,12,red\nOdd thing,x,\n", encoding="utf-8")
        export_map(self._mission, self._rules, self._folder / "map.tmx")
