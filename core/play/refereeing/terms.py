"""Who plays a mission and for what, worked out once."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from core.board.bits import Cell
from core.board.grid import Grid
from core.content.catalogue import Catalogue
from core.mission.glossary import Glossary
from core.mission.kinds import OBJECTIVE_KINDS, ObjectiveKind
from core.mission.model import Mission
from core.play.scripts import by_moment
from core.script.vocabulary import Vocabulary

OPPOSITION = ""
NEUTRAL = " "
"""The sides that are no team's. A team's id is never blank."""


@dataclass(frozen=True, slots=True)
class Recruit:
    """A team member before play begins."""

    name: str
    team: str
    side: str
    card: str
    equipment: tuple[str, ...]
    condition: Mapping[str, int]


class Terms:
    opposition_name: ClassVar[str] = "the opposition"
    turn_word = "turn"

    def __init__(
        self,
        mission: Mission,
        cards: Catalogue,
        grid: Grid,
        vocabulary: Vocabulary,
        objective_kinds: Mapping[str, ObjectiveKind] = OBJECTIVE_KINDS,
    ) -> None:
        self.mission, self.cards, self.grid = mission, cards, grid
        self.vocabulary, self.objective_kinds = vocabulary, objective_kinds
        self.glossary = Glossary(mission, grid.board, cards)
        self.triggers = by_moment(mission.triggers)

        self.skirmish = mission.mode == "skirmish"
        self.side_of = {team.id: team.id if self.skirmish else mission.teams[0].id for team in mission.teams}
        """By team. In co-op, all the teams play as one side."""
        self.sides = tuple(dict.fromkeys(self.side_of.values()))
        self.recruits = self._recruits()
        self.objectives = {
            side: [goal for goal in mission.objectives if goal.team is None or self.side_of[goal.team] == side]
            for side in self.sides
        }
        self.required = {
            side: {goal.id for goal in goals if not goal.optional} for side, goals in self.objectives.items()
        }
        self.revealed_by_script = {effect.objective for effect in mission.effects() if effect.verb == "reveal"}
        sought = {goal.target for goal in mission.objectives if goal.kind in ("secure", "carry")}
        watched = (trigger.marker for _, trigger in self.triggers.get("marker-secured", ()))
        self.switches = [marker for marker in watched if marker and marker not in sought]
        """The markers that can be secured only because a trigger waits for it."""

        layout = mission.board
        self.marker_cells = {marker.id: grid.cell(marker.at) for marker in layout.markers}
        self.tripwires: dict[Cell, list[str]] = {}
        """By square, the markers on which a trigger waits for someone to step."""
        for marker in dict.fromkeys(trigger.marker or "" for _, trigger in self.triggers.get("marker-reached", ())):
            self.tripwires.setdefault(self.marker_cells[marker], []).append(marker)
        self.entries = [grid.cell(marker.at) for marker in layout.markers_of("entry")]
        self.exits = {
            side: grid.cells(m.at for m in layout.markers_of("exit", side if self.skirmish else None))
            for side in self.sides
        }

    def name(self, model_id: str) -> str:
        """Works for a model that has left the board too. See `opponent_id` and `neutral_id`."""
        if model_id in self.recruits:
            return self.recruits[model_id].name
        if neutral := neutral_of(model_id):
            return self.glossary.entries("neutral")[neutral].title
        card, _, number = model_id.partition("#")
        return f"{self.cards[card].name} #{number}"

    def side_name(self, side: str) -> str:
        return self.opposition_name if side == OPPOSITION else self.glossary.entries("team")[side].title

    def team_number(self, side: str) -> int | None:
        """As for a `Piece`."""
        return self.sides.index(side) if side in self.sides else None

    def teams_of(self, side: str) -> set[str]:
        return {team for team, its_side in self.side_of.items() if its_side == side}

    def rival(self, side: str) -> str | None:
        return next((other for other in self.sides if other != side), None)

    def sides_meant(self, team: str | None, prompter: str | None) -> tuple[str, ...]:
        """By a rule: the team that it names, or else the side that set it off, or else each."""
        if team:
            return (self.side_of[team],)
        return (prompter,) if prompter is not None and prompter in self.sides else self.sides

    def _recruits(self) -> dict[str, Recruit]:
        """By model id, which is the card's id, numbered from the second copy."""
        recruits = {}
        cards_seen: Counter[str] = Counter()
        names_seen: Counter[str] = Counter()
        for team in self.mission.teams:
            for member in team.members:
                name = self.cards.name_of(member)
                cards_seen[member.card] += 1
                names_seen[name] += 1
                copy, namesake = cards_seen[member.card], names_seen[name]
                recruits[member.card if copy == 1 else f"{member.card}.{copy}"] = Recruit(
                    name=name if namesake == 1 else f"{name} {namesake}",
                    team=team.id,
                    side=self.side_of[team.id],
                    card=member.card,
                    equipment=tuple(item.id for item in self.cards.loadout(member.card, member.equipment)),
                    condition=member.condition,
                )
        return recruits


def opponent_id(card: str, number: int) -> str:
    return f"{card}#{number}"


def neutral_id(neutral: str) -> str:
    return f"@{neutral}"


def neutral_of(model_id: str) -> str | None:
    """The id that the mission gives it, if it is a neutral model."""
    return model_id[1:] if model_id.startswith("@") else None


def opponent_card(model_id: str) -> str:
    """For one that was named by `opponent_id`."""
    return model_id.partition("#")[0]
