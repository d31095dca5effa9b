"""What Human Interface finds wrong with a mission, beyond the checks that all games share."""

from collections import Counter
from collections.abc import Iterator

from core.content.catalogue import Catalogue
from core.mission.model import Mission
from core.mission.problems import Problem
from core.mission.squads import squad_cost
from core.rules.human_interface import teams
from core.rules.human_interface.cards import Equipment, IdCard, OpforCard

_MARKERS_IN_BOX = {"entry": 6, "exit": 4, "objective": 18, "lift": 2}


def extra_problems(mission: Mission, cards: Catalogue) -> Iterator[Problem]:
    for pieces, used, held in _pieces(mission, cards):
        if used > held:
            yield Problem("box-limit", f"The mission uses {used} {pieces}; the box holds {held}.")
    members = [cards.find(member.card, IdCard) for team in mission.teams for member in team.members]
    must_hack = any(objective.kind in ("control-terminal", "hack") for objective in mission.objectives)
    if must_hack and members and all(card and "Hacker" not in card.classes for card in members):
        yield Problem("no-hacker", "An objective is to take a terminal, but the team has no Hacker.")
    if mission.mode == "skirmish":
        for fault in skirmish_faults(mission, cards):
            yield Problem("illegal-team", fault)


def skirmish_faults(mission: Mission, cards: Catalogue) -> Iterator[str]:
    """The team-building limits bind only here (HI-TEAM-7). They are warnings in a draft, but stop a game."""
    if len(mission.teams) != 2:
        yield f"A skirmish is for two teams, and this one has {len(mission.teams)}."
    for team in mission.teams:
        known = [(card, member) for member in team.members if (card := cards.find(member.card, IdCard))]
        kits = [[i for i in cards.loadout(m.card, m.equipment) if isinstance(i, Equipment)] for _, m in known]
        faults = teams.team_faults([card for card, _ in known]) if known else []
        faults += teams.availability_faults([item for kit in kits for item in kit])
        faults += [
            fault for (card, _), kit in zip(known, kits, strict=True) for fault in teams.loadout_faults(card, kit)
        ]
        if team.budget is not None and squad_cost(team.members, cards) > team.budget:
            faults.append("It costs more than its budget.")
        if team.size is not None and len(team.members) > team.size:
            faults.append("It has more members than the mission allows.")
        yield from (f"{team.title}: {fault}" for fault in faults)


def _pieces(mission: Mission, cards: Catalogue) -> Iterator[tuple[str, int, int]]:
    """Each kind of piece, how many the mission uses, and how many the box holds."""
    layout = mission.board
    security = sum(terminal.number is not None for terminal in layout.terminals)
    yield "tiles", len(layout.tiles), 17
    yield "doors", len(layout.doors), 16
    yield "Security Terminals", security, 4
    yield "basic terminals", len(layout.terminals) - security, 5
    for kind, held in _MARKERS_IN_BOX.items():
        yield f"{kind} markers", len(layout.markers_of(kind)), held
    models: Counter[str] = Counter()
    for group in mission.opposition:
        models[group.card] += group.total
    for card_id, used in models.items():
        if (card := cards.find(card_id, OpforCard)) and card.miniatures is not None:
            yield f"{card.name} models", used, card.miniatures
