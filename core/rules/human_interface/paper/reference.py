"""The rules of a turn in brief, as one mission's options have them."""

from collections.abc import Iterator

from core.mission.model import Mission
from core.play.paperwork import Point, Topic
from core.rules.human_interface.options import HouseRules


def reference(mission: Mission) -> list[Topic]:
    return _Reference(mission).topics()


class _Reference:
    def __init__(self, mission: Mission) -> None:
        self._rules, self._skirmish = HouseRules.of(mission.options), mission.mode == "skirmish"
        self._untold = self._rules.model_dump(exclude_defaults=True)

    def topics(self) -> list[Topic]:
        parts = {
            "The turn": self._turn(),
            "Actions": self._actions(),
            "Attacks": self._attacks(),
            "Reactions": self._reactions(),
            "OPFOR procedure": self._opfor(),
            "Alarms": self._alarms(),
            "Cyberwarfare": self._cyberwarfare(),
        }
        topics = [Topic(title, list(points)) for title, points in parts.items()]
        others = [Point("", sentence, changed=True) for sentence in HouseRules.of(self._untold).sentences()]
        return topics + [Topic("Also in this mission", others)] * bool(others)

    def _either(self, option: str, lead: str, usual: str, otherwise: str) -> Iterator[Point]:
        """An empty text is no point."""
        changed = self._untold.pop(option, None) is not None
        if text := otherwise if changed else usual:
            yield Point(lead, text, changed)

    def _turn(self) -> Iterator[Point]:
        yield from self._either("unexpected_events", "First.", "", "Draw an Unexpected Event.")
        yield Point("1 Startup.", "Everyone on an infected network tests for Cybershock, and hostile programs act.")
        yield Point(
            "2 Check SR.",
            "Discard what is left. Take 1 for each conscious teammate, 1 for each point of the hacker’s Mental over 5, "
            "and any from cards. Hostile programs take their running cost.",
        )
        bid = "Each side secretly bids 0 to 2 SR and adds a card. The higher chooses the order of play."
        yield Point("3 Initiative.", bid if self._skirmish else "Skipped in co-op.")
        yield Point("4 Cyberwarfare.", "The hacker discards at will, refills their hand, and acts while SR last.")
        order = "One side activates all its characters, then the other." if self._skirmish else "In any order."
        yield Point("5 Activations.", f"{order} Then each character raises 1 alarm in their area.")
        yield Point("6 OPFOR.", "Each model follows the procedure, and losses are replaced.")
        yield Point(
            "7 Clean Up.",
            "Check for victory. Shut the doors, without locking any. Clear alarms, Activated, Reacted and Stunned.",
        )

    def _actions(self) -> Iterator[Point]:
        yield Point("A test.", "Draw a card. It passes if it is no higher than the skill.")
        yield Point("2 AP each.", "Cards may raise that to 3.")
        yield Point("Move, 1 AP.", "The first covers Speed squares and any later one 2. Cross doors straight on.")
        yield Point("Attack, 1 AP.", "Or throw a grenade, lay a mine, use equipment or take a special action.")
        yield Point("Aimed Attack, 2 AP.", "+3 Physical.")
        yield Point("Free.", "Work an unlocked door, drag a model, or swap with or tend an adjacent teammate.")
        ends = "The activation ends"
        yield from self._either(
            "nothing_after_attack", "After attacking.", f"{ends}, but for working a door.", f"{ends} at once."
        )

    def _attacks(self) -> Iterator[Point]:
        yield Point("To hit.", "Physical and a card, against the target’s reaction and a card. A tie misses.")
        yield Point(
            "TAC.",
            "Against a shot, add the highest TAC that the line crosses or ends in. It is 0 in a zone that the "
            "attacker’s side holds, or from an adjacent square.",
        )
        yield Point(
            "Close combat.",
            "A gun is at −3, and a heavy one is no use. Unarmed damage is Physical − 2, and at least 4.",
        )
        places = "1–4 legs, 5–6 arms, 7–9 chest, 10 head."
        yield from self._either("reuse_attack_card", "Location.", f"Draw: {places}", f"The attacker’s card: {places}")
        yield Point(
            "Wounds.",
            "Damage less armour, and 1 more for the head. At 0, Healthy turns Crippled, and Crippled is out.",
        )
        yield Point("Grenades.", "Physical and a card must beat 3, plus the distance and the models in the way.")
        yield Point(
            "Adrenaline.",
            "Draw for wounding or downing an enemy, an objective, or a battle won. Over 8 points, test Physical or "
            "lose them all and 1 wound.",
        )

    def _reactions(self) -> Iterator[Point]:
        yield Point("Instinctive.", "Speed, as often as needed. Of the others, a model has one a turn.")
        yield Point("Dodge.", "Speed + 3.")
        yield Point("Take Cover.", "Speed + 3, then step 1 square. Against a Move it needs no test.")
        yield from self._either(
            "reactor_shoots_first",
            "Fast Attack.",
            "Physical − 3. Against an attack it is one contest, and the winner hits; on a tie, the reactor.",
            "Physical − 3. Against an attack it is a shot of its own, made first.",
        )

    def _opfor(self) -> Iterator[Point]:
        response = "Draw a Tactical Response card. It holds until the next is drawn."
        yield from self._either("tactical_response", "First.", "", response)
        chooser = "The players take turns to choose" if self._skirmish else "The players choose"
        ties = "whoever holds the Initiative breaks a tie" if self._skirmish else "a card breaks a tie"
        yield Point("Order.", f"{chooser}. Each goes for the nearest character, and {ties}.")
        yield Point("1 In sight and Effective range?", "Attack, and stop. A shot that hits earns one more.")
        yield Point("2 In sight, but further?", "Move towards them at full Speed.")
        yield Point("3 Nobody in sight?", "Move towards the area with most alarms, and turn on anyone who is sighted.")
        yield Point("4 After moving.", "Attack if it can. If not, move again.")
        yield from self._either("opfor_full_speed", "Second Move.", "2 squares.", "Full Speed.")
        yield from self._either("opfor_hunt", "With no alarms.", "Stay put.", "Hunt the nearest character.")
        yield from self._either("master_key", "Locked doors.", "They have a master key.", "They cannot open them.")
        yield from self._either("opfor_unlock_doors", "Once opened.", "", "A door stays unlocked.")
        yield Point("When attacked.", "They Dodge the first attack each turn, and then react Instinctively.")
        yield Point("Replacements.", "Draw for each entry. The model arrives at the highest.")

    def _alarms(self) -> Iterator[Point]:
        yield Point("1 in the character’s area", "for a shot, a grenade, taking a terminal or forcing a door.")
        yield from self._either("silent_close_combat", "Close combat.", "1 alarm.", "1 with a gun, and none without.")
        breach = "Presence raises none in the zone of a terminal that the team holds."
        yield from self._either("security_breach", "Security breach.", "", breach)

    def _cyberwarfare(self) -> Iterator[Point]:
        yield Point("A battle.", "Strength, a booster, up to 2 SR and a card, on each side. The defender takes a tie.")
        yield Point(
            "A terminal.",
            "Beat a face-down program for each point of its Strength: from beside it, or from anywhere at −3. "
            "If you stop short, it refills.",
        )
        yield from self._either("stronger_terminals", "Security Terminals.", "", "Each has one more defender.")
        yield Point("Holding one.", "Opens the locked doors with its number, and takes the TAC from its zone.")
        yield Point("Infection.", "Each member takes 1 wound and 1 Cybershock. Purge it with a Defensive program.")
        yield Point("Cybershock test.", "A card above Mental adds 1. At 10, the OPFOR run that character.")
