"""The set-up that is being chosen. The page's parts listen to it, and never to each other."""

from core.mission.checks import check
from core.mission.model import Mission
from core.play.plan import Lineup, Plan, Squad
from editor.document import Document


class Planner:
    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup
        self.document = Document(lineup.ruleset)
        """A scratch copy for the editor's forms to work on. What they do to it becomes part of the plan."""
        self.document.restore(self.lineup.chosen, ())
        self.changed = self.document.changed
        self.changed.connect(self._follow_the_forms)
        self._earlier: list[Plan] = []
        self._gesture = ""
        self._checked: list[tuple[Mission, list[str]]] = []

    @property
    def plan(self) -> Plan:
        return self.lineup.plan

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def choose(self, plan: Plan, gesture: str = "") -> None:
        """Choices in a row with the same `gesture`, such as the digits of a seed, are undone together."""
        self._adopt(plan, gesture)
        self._announce()

    def undo(self) -> None:
        self.lineup, self._gesture = self._lined_up(self._earlier.pop()), ""
        self._announce()

    def warnings(self) -> list[str]:
        """What the mission's checks find with the squads that are brought, and not with its own."""
        if not self.plan.squads:
            return []
        own = self._problems(self.lineup.written)
        return [problem for problem in self._problems(self.lineup.chosen) if problem not in own]

    def _problems(self, mission: Mission) -> list[str]:
        """Most choices leave the teams alone, so the last two answers are kept."""
        ruleset = self.lineup.ruleset
        found = next((problems for checked, problems in self._checked if checked == mission), None)
        if found is None:
            found = [problem.message for problem in check(mission, ruleset, ruleset.cards, self.lineup.board)]
        self._checked = [*self._checked[-1:], (mission, found)]
        return found

    def _follow_the_forms(self) -> None:
        edited, chosen = self.document.mission, self.lineup.chosen
        for team, before in zip(edited.teams, chosen.teams, strict=True):
            if team.members != before.members:
                squad = self.plan.squads.get(team.id, Squad(members=()))
                self._adopt(self.lineup.with_squad(team.id, squad.but(members=team.members)))
        if edited.options != chosen.options:
            self._adopt(self.lineup.with_options(edited.options))
        # An option that is back at the mission's own value may be spelled otherwise there.
        self.document.draft.mission = self.lineup.chosen

    def _adopt(self, plan: Plan, gesture: str = "") -> None:
        lineup = self._lined_up(plan)
        if lineup.plan != self.plan:
            if not gesture or gesture != self._gesture:
                self._earlier.append(self.plan)
            self.lineup, self._gesture = lineup, gesture

    def _lined_up(self, plan: Plan) -> Lineup:
        return Lineup(self.lineup.written, self.lineup.ruleset, plan, self.lineup.board)

    def _announce(self) -> None:
        self.document.restore(self.lineup.chosen, ())
