"""Each decision, put so that it teaches its rule."""

from abc import ABC

from core.play.decisions import Answer, Decision
from core.play.presentation.prompts import Prompt
from core.play.tabletop.rulebook import IGNORE
from core.play.tabletop.showing.presenter import TabletopPresenter
from core.rules.fallout_factions import attacks, movement, space, wording
from core.rules.fallout_factions.confusion import TEST_NEXT
from core.rules.fallout_factions.options import HouseRules
from core.rules.fallout_factions.showing.forecasts import pool_words
from core.rules.fallout_factions.state import Fighter, Wasteland
from core.script.wording import counted, listed

_IGNORE = Answer(IGNORE)
_CLICKS = {movement.MOVE: "a square to move", attacks.SHOOT: "an enemy to shoot"}


class Prompts(TabletopPresenter[Wasteland, Fighter, HouseRules], ABC):
    def ask_activate(self, decision: Decision) -> Prompt:
        crew = self.names.side(decision.side)
        if not decision.offered("activate"):
            return Prompt(f"{crew}: nobody can act", "Pass to end your round.", Answer("pass"))
        if self.world.resting:
            return Prompt(f"{crew}: choose another model", "Teamwork gives it a turn now.")
        text = "It acts until you end its turn or it is Exhausted."
        text += " Your rival has passed." if self.world.passed else " Whoever passes first leads the next round."
        return Prompt(f"{crew}: choose a model", text)

    def ask_act(self, decision: Decision) -> Prompt:
        model, name = self.view.models[decision.actor], self.actor_name(decision)
        if model.exhausted:
            text = "It is Exhausted."
        elif space.is_engaged(self.view, model):
            text = "It is Engaged. Click an enemy beside it to Brawl, or a square to Back Off."
        else:
            clicks = [words for verb, words in _CLICKS.items() if decision.offered(verb)]
            text = "Each action costs a Fatigue." + (f" Click {listed(clicks, 'or')}." if clicks else "")
        if decision.offered(movement.BRING):
            text += " Friends in its Control Area may move too: click one."
        usual = Answer("end") if decision.offered("end") else None
        return Prompt(f"{name}, Weary" if model.fatigue == 1 else name, text, usual, listed=("rummage", "hack"))

    def ask_teamwork(self, decision: Decision) -> Prompt:
        ploys = counted(self.world.crews[decision.side].ploys, "Ploy")
        text = f"With Teamwork, another model acts before your rival does. You have {ploys}."
        return Prompt(f"{self.actor_name(decision)} has had its turn", text, _IGNORE)

    def ask_fire_next(self, decision: Decision) -> Prompt:
        text = "These happen at the same moment, and you have the Initiative. Choose which comes next."
        return Prompt(f"{self.names.side(decision.side)}: order the effects", text)

    def ask_follow(self, decision: Decision) -> Prompt:
        text = "Click a square. It takes a Fatigue, or two if it Hurries."
        return Prompt(f"{self.actor_name(decision)} moves too", text, Answer("stay"))

    def ask_throw(self, decision: Decision) -> Prompt:
        text = "Click a square. The blast strikes friends and enemies alike."
        return Prompt(
            f"{self.actor_name(decision)}: {self.names.card(decision.offers[0].using)}", text, Answer("cancel")
        )

    def ask_block(self, decision: Decision) -> Prompt:
        shooter, square = self.view.models[decision.about["attack"].model], self.view.grid.square
        screens = listed([self.names.model(screen) for screen in decision.about["screens"]], "or")
        text = f"If you block, {self.names.model(shooter.id)} must shoot {screens}, or someone who is not Obscured."
        threat = square(shooter.cell), square(decision.about["attack"].at)
        return Prompt(f"{self.actor_name(decision)} is Obscured", text, _IGNORE, threat)

    def ask_retarget(self, decision: Decision) -> Prompt:
        return Prompt("The shot is blocked", "Click the model in the way, or another that is not Obscured.")

    def ask_prepare(self, decision: Decision) -> Prompt:
        text = "Each friend that you click takes a Fatigue to add a die. " if decision.offered("support") else ""
        return Prompt(f"{self.actor_name(decision)} attacks", f"{text}Add any help, and then roll.", Answer("roll"))

    def ask_critical(self, decision: Decision) -> Prompt:
        return Prompt("A Luck die has hit", "Choose one Critical Effect.")

    def ask_boost(self, decision: Decision) -> Prompt:
        text = f"It rolls {pool_words(decision.about['pool'])}. A chem would help."
        return Prompt(f"{self.actor_name(decision)}: {decision.about['purpose']}", text, _IGNORE)

    def ask_lucky_break(self, decision: Decision) -> Prompt:
        ploys, roll = counted(self.world.crews[decision.side].ploys, "Ploy"), decision.about["roll"]
        title = f"{self.actor_name(decision)}: {wording.hits(roll.hits)} for {decision.about['purpose']}"
        return Prompt(title, f"A Lucky Break re-rolls the dice that failed. You have {ploys}.", _IGNORE)

    def ask_brace(self, decision: Decision) -> Prompt:
        title = f"{self.actor_name(decision)} faces {decision.about['damage']} Damage"
        return Prompt(title, "With more Endurance it would come off better.", _IGNORE)

    def ask_test_next(self, decision: Decision) -> Prompt:
        text = "Choose who tests next. An Exhausted one that fails must flee, unless you save it."
        return Prompt(f"{self.names.side(decision.side)}: Confusion", text, _IGNORE, listed=(TEST_NEXT,))

    def ask_confused(self, decision: Decision) -> Prompt:
        if decision.offered("falter"):
            return Prompt(
                f"{self.actor_name(decision)} is confused", "It must take a Fatigue, or flee.", Answer("falter")
            )
        return Prompt(f"{self.actor_name(decision)} is confused", "It is Exhausted, so without a chem it must flee.")

    def ask_rummage(self, decision: Decision) -> Prompt:
        first, second = decision.about["dice"]
        text = "Take Caps and Parts, or a chem that costs no more than the total. A 10 leaves Radiation."
        return Prompt(f"Rummage: {first} and {second}", text)

    def ask_face(self, decision: Decision) -> Prompt:
        return Prompt("Turn the die", "Choose the number that it shows.")

    def ask_second_chem(self, decision: Decision) -> Prompt:
        return Prompt("Sticky Fingers", "What is left of the total finds a second chem.")

    def ask_location(self, decision: Decision) -> Prompt:
        text = "Scouting Points help only in their own Location, and the winner may gain Control there."
        return Prompt(f"{self.names.side(decision.side)}: choose the Location", text)

    def ask_buy(self, decision: Decision) -> Prompt:
        title = f"{self.names.side(decision.side)}: {counted(decision.about['caps'], 'Cap')} for chems"
        return Prompt(title, "The weaker crew gets these for this game alone. What is not spent is lost.")

    def ask_scout(self, decision: Decision) -> Prompt:
        points = counted(self.world.crews[decision.side].scouting, "Scouting Point")
        text = "Click a model to spend one on a 3″ move, or keep them to re-roll Rummage dice."
        return Prompt(f"{self.names.side(decision.side)}: {points}", text, Answer("done"))

    def ask_scout_move(self, decision: Decision) -> Prompt:
        return Prompt(f"{self.actor_name(decision)} scouts ahead", "Click a square.", Answer("stay"))
