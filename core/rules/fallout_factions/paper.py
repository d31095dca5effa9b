"""The reference page, tokens and tracks for a real table."""

from collections.abc import Iterator, Sequence

from core.content.cards import Fact
from core.mission.model import Member, Mission
from core.play.paperwork import Chit, Paperwork, Point, Topic, Track
from core.rules.fallout_factions import growth, stores, wording
from core.rules.fallout_factions.cards import ChemCard
from core.rules.fallout_factions.options import HouseRules
from core.rules.fallout_factions.profile import profile_of
from core.rules.fallout_factions.state import EXHAUSTED

_ROUND = (
    Point("Turns.", "From the crew with the Initiative, take turns to act with one model, or Pass."),
    Point("Fatigue.", "An action costs 1, and is not repeated in a turn. At 2 a model is Exhausted for the round."),
    Point("Pass.", "Take no more turns. The first to Pass has the next Initiative. Retreat to end the game too."),
)
_PLOYS = (
    Point("Teamwork.", "Once a game, take another turn with a different model."),
    Point("Second Wind.", "Once a game, an Exhausted model loses a Fatigue and takes the turn."),
    Point("Lucky Break.", "Re-roll the failed dice of a test, as often as you have Ploys."),
)
_TESTS = (
    Point("3A.", "Roll 3d10. Each at or under Agility is a Hit, but never a 10. Bonus dice join the pool."),
    Point("Luck.", "So many of the dice are Luck dice. Each that hits earns one more die, and the Critical Effect."),
    Point("Unlucky.", "No Bonus dice and no Luck dice."),
)
_ACTIONS = (
    Point("Get Moving.", "8″, or Hurry 12″ for 1 more Fatigue. Friends within Charisma may move too, for their own."),
    Point("Open Fire.", "+1 die for each Harm, each supporter, and Wide Open. Unlucky beyond range."),
    Point("Brawl.", "+1 die for each Harm, each friend in only this fight, and engaging this turn. Makeshift: 2S."),
    Point("Back Off.", "2″, to end beside no enemy. An Engaged model can only do this or Brawl."),
    Point("Patch Up.", "Remove 2 Harm."),
    Point("Rummage.", "2d10: a chem up to the total (rare on 18), or high Caps and low Parts. A 10 leaves Radiation."),
    Point("Hack.", "3I, +1 die for each mark. 3 Hits take the terminal, 1 or 2 add a mark, and none clears them."),
)
_BOARD = (
    Point("Distance.", "A square is 1″, and diagonals count 1, 2, 1, 2. A door costs 1″, and a climb its height."),
    Point("Engaged.", "Beside an enemy. Stepping beside an Unengaged one ends the move."),
    Point("Wide Open.", "No obstacle next to the target, wall corner or model is on the line."),
    Point("Obscured.", "A friend of the target is on the line, so its crew may make you shoot another."),
    Point("Radiation.", "−1 Endurance for each token within 3″."),
)
_TERMINALS = Point("Terminals.", "Nobody beside one can shoot, and shots at them are Unlucky.", changed=True)


class FactionsPaperwork(Paperwork):
    def reference(self, mission: Mission) -> Sequence[Topic]:
        options = HouseRules.of(mission.options)
        chems = (
            Point(f"{c.name} ({c.cost}).", c.meaning) for c in self.cards.of(ChemCard) if c.cost and not c.rare_roll
        )
        topics = (
            Topic("A round", _ROUND),
            Topic("Tests", _TESTS),
            Topic("Actions", _ACTIONS),
            Topic("Ploys, one for each Tier", _PLOYS),
            Topic("Damage", tuple(_damage(english=options.english_rules))),
            Topic("The board", (*_BOARD, _TERMINALS) if options.retrieval_run else _BOARD),
            Topic("Scoring", tuple(_scoring(options))),
            Topic("Common chems", tuple(chems)[:8]),
        )
        return [topic for topic in topics if topic.points]

    def victory(self, mission: Mission) -> str:
        options = HouseRules.of(mission.options)
        scoring = " ".join(point.text for point in _scoring(options))
        ties = "go against a crew that Retreated" + (", and otherwise to the defender" if options.retrieval_run else "")
        return f"The higher score wins. {scoring} Equal scores {ties}." if scoring else ""

    def handouts(self, mission: Mission) -> Sequence[str]:
        return list(dict.fromkeys(chem for team in mission.teams for chem in stores.doses(team.stores, self.cards)))

    def reminders(self, member: Member) -> Sequence[Fact]:
        learnt = growth.learnt_perks(member.condition)
        changes = growth.weapon_changes(member.condition)
        return [
            *(Fact(perk, wording.PERKS[perk], False) for perk in learnt),
            *(Fact(self.cards.name(weapon), growth.CHANGE_WORDS[change], True) for change, weapon in changes),
        ]

    def chits(self, mission: Mission) -> Sequence[Chit]:
        models, board = sum(len(team.members) for team in mission.teams), mission.board
        chits = (
            Chit("Fatigue", "sleep", EXHAUSTED * models, "muted"),
            Chit("Harm", "bandage", models + 6, "warning"),
            Chit("Injury", "water", models // 2 + 1, "danger"),
            Chit("Radiation", "radioactive", len(board.markers_of("search")), "warning"),
            Chit("Progress", "progress-check", 3 * len(board.terminals), "accent"),
            Chit("Initiative", "flag-variant", 1, "accent"),
        )
        return [chit for chit in chits if chit.copies]

    def tracks(self, member: Member) -> Sequence[Track]:
        own = profile_of(self.cards, member)
        return [
            Track("Injuries", range(own.stats["Health"] + 1), 0, own.card.invented("health")),
            Track("Harm", range(own.harm_limit + 1), 0, False),
            Track("Fatigue", range(EXHAUSTED + 1), 0, False),
        ]


def _damage(*, english: bool) -> Iterator[Point]:
    yield Point("Hits.", "Under Endurance: 1 Harm. At Endurance: an Injury and 1 Harm. At twice it: Incapacitated.")
    excess = "If the Damage was under Endurance, it is an Injury." if english else "With an Injury, it is a second."
    yield Point("Excess Harm.", f"Any past 3. {excess}", english)
    yield Point("Injuries.", f"{'As many as' if english else 'More than'} its Health Incapacitate a model.", english)
    yield Point("Confusion.", "Friends within 3″ of the Incapacitated test 2I. On a failure, take a Fatigue or flee.")
    guns = "a Pistol or Rifle in range, up to your Charisma" if english else "a firearm in range"
    yield Point("Supporters.", f"Unengaged friends within Charisma that see the target and have {guns}.", english)


def _scoring(options: HouseRules) -> Iterator[Point]:
    if options.body_count:
        yield Point(
            "Losses.", "A crew scores 2 for an Incapacitated enemy, 3 for a Champion, and 1 for each that flees."
        )
    if options.retrieval_run:
        yield Point(
            "Defender.",
            "The defender scores 5 if the attacker Retreats, or else 3 if it has no Champion left.",
            changed=True,
        )
