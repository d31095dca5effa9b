"""What is printed for a real table."""

from collections.abc import Sequence

from core.content.cards import Fact
from core.mission.model import Member, Mission
from core.play.paperwork import Chit, Paperwork, Point, Topic, Track
from core.rules.infinity_hacking import verbs
from core.rules.infinity_hacking.cards import ProfileCard
from core.rules.infinity_hacking.options import HackingOptions
from core.rules.infinity_hacking.profiles import Profile, profile_of
from core.rules.infinity_hacking.programs import ProgramCard
from core.rules.infinity_hacking.showing.words import STATES
from core.script.wording import counted

_ORDER = (
    Point(
        "Orders.", "One in the pool for each Regular trooper. An Irregular keeps its own. Any trooper may take many."
    ),
    Point("Skills.", "One Entire Order; or two short skills, of which at least one is Move, a door or Discover."),
    Point("Sequence.", "First skill, AROs, second skill, new AROs, roll everything, then saves and effects."),
    Point("ARO.", "One for each enemy with sight or within 8″, at its first chance: attack, Dodge, Reset or Discover."),
    Point("Combat Jump.", "An Entire Order and a PH roll. A failure lands 8″ away, in a d8 direction from north."),
    Point("Move.", "MOV inches, with diagonals counting 1, 2, 1, 2. Attacks may use any square of the path."),
)
_ROLLS = (
    Point("Normal.", "Roll the Success Value or less on a d20. Exactly that is a Critical. Modifiers stop at ±12."),
    Point("Face to Face.", "A success must beat all of theirs. A Critical beats any success, and two cancel out."),
    Point("Shoot.", "BS and range; full Burst when active, one die in ARO. Cover is −3 BS and +3 ARM."),
    Point("Guided.", "At a Targeted enemy, without sight: one die at BS +6, ignoring range and cover."),
    Point("Close combat.", "One CC die, with Damage equal to PH. Nobody shoots into or out of it."),
    Point("Dodge.", "PH (REM −3, TAG −6) against shots and blows. In ARO a success also moves 2″."),
    Point("Save.", "d20 + ARM, or BTS against a program, must beat the Damage. A Critical is a failed save."),
    Point("Wounds.", "With none left a trooper is Unconscious. One more loss and it is Dead."),
)
_HACKING = (
    Point("Hacking Area.", "8″ round the Hacker and each friendly Repeater, through walls."),
    Point("Enemy Repeater.", "From within 8″ of one, any enemy Hacker can be attacked, through a Firewall."),
    Point("Firewall.", "−3 WIP and +3 BTS, once however many there are."),
    Point("Ammunition.", "DT is two saves for each success. Breaker halves BTS, rounding up."),
    Point("Reset.", "One WIP die against all hacking attacks. Whoever is hacked may always Reset."),
    Point("Supportware.", "One for each Hacker, and one on each trooper. It stops if its Hacker does."),
    Point("Defence.", "Breakwater, Counterstrike and Zero Pain each oppose one Hacker who has attacked their user."),
    Point("Expel.", "The Pilot stands beside the empty TAG, and remounts with a movement skill or an ARO."),
    Point("Duration.", "1 turn ends with this Player Turn, and 2 turns with the next."),
)


class HackingPaperwork(Paperwork):
    def reference(self, mission: Mission) -> Sequence[Topic]:
        relays = HackingOptions.of(mission.options).terminal_repeaters
        claim = "An adjacent Engineer or Hacker (+3) claims one with a Short Skill and a WIP roll."
        terminals = Point("Terminals.", f"{claim} It is {'then' if relays else 'not'} a Repeater.", changed=not relays)
        return [
            Topic("An Order", _ORDER),
            Topic("Rolls", _ROLLS),
            Topic("Hacking", (*_HACKING, terminals)),
            Topic("States", [Point(f"{name}.", meaning) for name, (_, meaning) in STATES.items()]),
        ]

    def victory(self, mission: Mission) -> str:
        if not (points := HackingOptions.of(mission.options).hacker_points):
            return ""
        return (
            f"The higher score wins, and equal scores draw. At the end, score {counted(points, 'point')} for each "
            "enemy Hacker who is Unconscious, Dead or Possessed."
        )

    def handouts(self, mission: Mission) -> Sequence[str]:
        """The programs that the teams' devices run."""
        return list(dict.fromkeys(program.id for each in self._profiles(mission) for program in each.programs))

    def chits(self, mission: Mission) -> Sequence[Chit]:
        troopers = self._profiles(mission)
        programs = {program.id: program for each in troopers for program in each.programs}.values()
        effects = {program.effect for program in programs}
        chits = [
            Chit("Order", "alpha-o-circle", len(troopers), "accent"),
            Chit("Unconscious", "harm", len(troopers), "danger"),
            Chit("Repeater", "repeater", sum(len(each.deployables) for each in troopers), "accent"),
            *(Chit(name, mark.icon, 3, "warning") for name, (mark, _) in STATES.items() if name in effects),
            *(Chit(each.name, each.icon, 2, "muted") for each in programs if each.verb in (verbs.SUPPORT, verbs.NOISE)),
        ]
        return [chit for chit in chits if chit.copies]

    def tracks(self, member: Member) -> Sequence[Track]:
        card = self.cards.get(member.card, ProfileCard)
        return [Track(card.health, range(card.wounds, -1, -1), card.wounds, card.invented("wounds"))]

    def reminders(self, member: Member) -> Sequence[Fact]:
        """A Hacker's programs, a line each."""
        return [_in_brief(program) for program in profile_of(self.cards, member.card, member.equipment).programs]

    def _profiles(self, mission: Mission) -> list[Profile]:
        members = (member for team in mission.teams for member in team.members)
        return [profile_of(self.cards, m.card, m.equipment) for m in members if self.cards.find(m.card, ProfileCard)]


def _in_brief(program: ProgramCard) -> Fact:
    figures = [f"{stat.label} {stat.value}" for stat in program.face().stats if stat.value != "0"]
    if program.ammunition != "Normal":
        figures.append(program.ammunition)
    aim = "" if program.target == "None" else f"{program.target}: "
    line = f"{aim}{', '.join(figures) or program.skill}. {program.summary}"
    return Fact(program.name, line, program.invented("effect", "attack_mod", "damage", "burst"))
