"""What the game needs on a real table."""

from collections.abc import Iterable, Sequence

from core.content.cards import Fact
from core.mission.model import Member, Mission
from core.play.paperwork import Chit, Paperwork, Point, Topic, Track
from core.rules.dice_tiers import behaviour, criticals, fumbles
from core.rules.dice_tiers.cards import POWERS, TRAITS, FighterCard, PowerCard
from core.rules.dice_tiers.options import TierOptions
from core.rules.dice_tiers.profile import health_of, powers_known
from core.rules.dice_tiers.schedule import LAST_ROUND
from core.rules.dice_tiers.state import State
from core.rules.dice_tiers.telling.words import BLESSINGS, DEEDS, STATES
from core.script.wording import sentence_case

_ROLLS = (
    Point("Tiers.", "2d4, 2d6, 2d8, 2d10, 2d12. Steps past either end go to the other side, reversed."),
    Point("Winning.", "The higher total wins. A tie goes to the smaller dice; equal dice roll again."),
    Point("Multiples.", "A double is maximum damage. A triple adds a Critical, and being tripled is a Fumble."),
    Point("Tables.", "For either, roll a d6 and add 1 for each multiple past three."),
)
_ACTIONS = (
    Point("Move.", "Obstacle +2, climb +2 an inch, door 1. Jump 2, drop 3; a fall is d6 for each further 3."),
    Point("Attack.", "Combat against Defense, then damage less armour. In melee, Riposte with Combat at −1 DT."),
    Point("−1 DT.", "Cover, shooting on the move, shooting into melee, a free attack. No melee weapon is −2."),
    Point("Engaged.", "Within 1 of an enemy: no shooting. Leaving without Disengaging gives free attacks."),
    Point("Wits.", "Search, a lock or a support power against 2d6. Interrogate or an offensive power against Wits."),
    Point("Grenade.", "Combat against 2d6, or it scatters d6. The blast hits everyone."),
    Point("Others.", "Move Again, Disengage, Aim for +1 DT, or Interact within 1."),
)
_COLUMNS = Point("One d6 a group.", "With no squad model in sight / with one in sight / when Engaged.")
_MARKED = (State.STUNNED, State.BLEEDING, State.FLEEING, State.AIMING, State.JAMMED, State.NERVOUS)


class TierPaperwork(Paperwork):
    def reference(self, mission: Mission) -> Sequence[Topic]:
        wounds = {table: [wound.words for wound in lines] for table, lines in criticals.TABLES.items()}
        topics = [
            Topic("A round", _round(mission)),
            Topic("Rolls", _ROLLS),
            Topic("One move and one action", _ACTIONS),
            Topic(
                "States", [Point(f"{STATES[each].name}.", f"{sentence_case(STATES[each].lesson)}.") for each in _MARKED]
            ),
            Topic("Criticals", [_table(*each) for each in wounds.items()]),
            Topic("Fumbles", [_table(*each) for each in fumbles.TABLES.items()]),
        ]
        tables = ["Hostile"] if mission.opposition else []
        tables += ["Coworker", "Provoked Coworker"] if mission.neutrals else []
        return [*topics, Topic("Behaviour", [_COLUMNS, *map(_behaviour, tables)])] if tables else topics

    def victory(self, mission: Mission) -> str:
        order = "more points, then more objectives in hand, then more downloads, then more models on the board"
        if mission.mode != "skirmish":
            return ""
        return f"The squad with {order} wins."

    def chits(self, mission: Mission) -> Sequence[Chit]:
        groups = len(mission.opposition) + len({neutral.card for neutral in mission.neutrals})
        blessings = 4 * len(mission.teams) if TierOptions.of(mission.options).blessings else 0
        chits = [
            *(Chit(f"Bag: {team.title}", "leader", len(team.members), "accent") for team in mission.teams),
            Chit("Bag: a group", "monster", groups, "muted"),
            Chit("Blessing", "blessing", blessings, "accent"),
            *(Chit(STATES[state].name, STATES[state].icon, 3, "warning") for state in _MARKED),
        ]
        return [chit for chit in chits if chit.copies]

    def reminders(self, member: Member) -> Sequence[Fact]:
        """What it has become in a campaign, beyond its figures."""
        carried = {item.id for item in self.cards.loadout(member.card, member.equipment)}
        learnt = [self.cards.get(each, PowerCard) for each in powers_known(self.cards, member) if each not in carried]
        boss = [Fact("Boss", TRAITS["Boss"], False)] if member.condition.get("boss") else []
        return [*boss, *(Fact(power.name, POWERS[power.effect], power.invented("effect")) for power in learnt)]

    def tracks(self, member: Member) -> Sequence[Track]:
        if (card := self.cards.find(member.card, FighterCard)) is None:
            return ()
        start, full = health_of(card, member.condition)
        return [Track("Health", range(full, 0, -1), start, card.invented("health"))]


def _round(mission: Mission) -> list[Point]:
    options = TierOptions.of(mission.options)
    blessings = f"Three d8, and one to a model. {_numbered([*BLESSINGS.items(), (8, 'two more rolls')])}"
    morale = "When a Boss is out, friends test Wits against 2d6, +1 DT with a friend within 3, or Flee."
    end = "After round 5 on a d6 of 3+, after round 6 on 2+, and always after round 7."
    last = f"After round {mission.turn_limit or LAST_ROUND}."
    sudden = options.sudden_end and not mission.turn_limit
    return [
        Point("Blessings.", blessings if options.blessings else "There are none.", not options.blessings),
        Point("The bag.", "A token for each squad model and each group. Draw one at a time until it is empty."),
        Point("Morale.", morale if options.morale else "There are no tests.", not options.morale),
        Point("The end.", end if sudden else last, not sudden),
    ]


def _numbered(results: Iterable[tuple[object, str]]) -> str:
    return "; ".join(f"{face}:\N{NO-BREAK SPACE}{words}" for face, words in results) + "."


def _table(title: str, lines: Sequence[str]) -> Point:
    return Point(f"{title}.", _numbered(enumerate(lines, 1)))


def _behaviour(table: str) -> Point:
    rows = (
        " / ".join(DEEDS[deed] for deed in (row if len(set(row)) > 1 else row[:1])) for row in behaviour.TABLES[table]
    )
    return Point(f"{table}.", _numbered(zip(("1–4", "5", "6"), rows, strict=True)))
