"""What can be wrong with this game's missions and cards."""

from collections.abc import Iterator

from core.content.catalogue import Catalogue
from core.mission.model import Mission
from core.mission.problems import Problem
from core.play.tabletop.objectives import ON_A_TERMINAL
from core.rules.infinity_hacking import verbs
from core.rules.infinity_hacking.cards import ProfileCard, TrooperCard, WeaponCard
from core.rules.infinity_hacking.profiles import profile_of
from core.rules.infinity_hacking.programs import FOES, FRIENDS, ProgramCard

_IN_ARO_ONLY = verbs.INTERCEPT, verbs.DEFLECT
_NEVER_IN_ARO = verbs.SUPPORT, verbs.MASK, verbs.UNLOCK
_TAG_TARGETS = {"Possessed": ("TAG", "Manned TAG"), "Expel": ("Manned TAG",), "Exorcise": ("Possessed TAG",)}


def lacking_specialists(mission: Mission, cards: Catalogue) -> Iterator[Problem]:
    for index, team in enumerate(mission.teams):
        members = [member for member in team.members if cards.find(member.card, ProfileCard)]
        needed = any(goal.kind in ON_A_TERMINAL and goal.team in (None, team.id) for goal in mission.objectives)
        if needed and members and not any(profile_of(cards, m.card, m.equipment).is_specialist for m in members):
            message = f"{team.title} must claim a terminal, but have no Hacker or Engineer to do it."
            yield Problem("no-specialist", message, about=("teams", index))


def card_faults(cards: Catalogue) -> Iterator[str]:
    for program in cards.of(ProgramCard):
        yield from (f"card “{program.id}”: {fault}" for fault in _program_faults(program))
    for weapon in cards.of(WeaponCard):
        ends = [end for end, _ in weapon.bands if end]
        if not weapon.range_1 or ends != sorted(set(ends)):
            yield f"card “{weapon.id}”: it needs a first range band, and each band must end beyond the one before"
    for trooper in cards.of(TrooperCard):
        if trooper.pilot and trooper.troop_type != "TAG":
            yield f"card “{trooper.id}”: pilot: only a TAG has one"


def _program_faults(program: ProgramCard) -> Iterator[str]:
    verb, effect = program.verb, program.effect
    targets = _TAG_TARGETS.get(effect, FOES) if verb == verbs.HACK else FRIENDS if verb == verbs.SUPPORT else None
    if targets is not None and program.target not in targets:
        yield f"target: with the effect {effect}, it should be one of {', '.join(targets)}"
    if verb in _IN_ARO_ONLY and not program.skill.endswith("ARO"):
        yield f"skill: with the effect {effect}, it can be used only in ARO"
    if verb in _NEVER_IN_ARO and program.skill == "ARO":
        yield f"skill: with the effect {effect}, it cannot be used in ARO"
