"""What each answer would do."""

from abc import ABC

from core.play.decisions import Answer, Decision
from core.play.dice import at_least
from core.play.presentation.previews import Preview
from core.play.refereeing.telling import MissionEvents
from core.play.tabletop.showing.presenter import TabletopPresenter
from core.rules.fallout_factions import attacks, movement, odds, stores, testing, wording
from core.rules.fallout_factions.attacks import Attack
from core.rules.fallout_factions.cards import ChemCard
from core.rules.fallout_factions.confusion import TEST_NEXT
from core.rules.fallout_factions.options import HouseRules
from core.rules.fallout_factions.profile import profile
from core.rules.fallout_factions.rummaging import SPOTTER
from core.rules.fallout_factions.showing.forecasts import attack_preview, hack_preview
from core.rules.fallout_factions.state import Fighter, Wasteland
from core.rules.fallout_factions.turns import PATCHED, TEAMWORK
from core.script.wording import counted, percent, sentence_case

_DECLINING = {"brace": "Take the Damage", TEAMWORK: "End turn", TEST_NEXT: "Test all, the most Fatigued first"}


class Previews(TabletopPresenter[Wasteland, Fighter, HouseRules], ABC):
    def show_pass(self, decision: Decision, answer: Answer) -> Preview:
        return Preview("Pass", "No more turns this round")

    def show_retreat(self, decision: Decision, answer: Answer) -> Preview:
        details = ("Your rival salvages each Search token that is left, and wins if the scores are equal.",)
        return Preview("Retreat", "Pass, and the game ends with this round", details)

    def show_second_wind(self, decision: Decision, answer: Answer) -> Preview:
        return Preview(
            f"Second Wind: {self.names.model(answer.target)}", "A Ploy. It loses a Fatigue, and takes a turn"
        )

    def show_teamwork(self, decision: Decision, answer: Answer) -> Preview:
        return Preview("Teamwork", "A Ploy. After this turn, take another with a different model")

    def show_fire_next(self, decision: Decision, answer: Answer) -> Preview:
        """In the words of the log, which gives away no secret."""
        line = MissionEvents(self.view.setup).on_trigger(int(answer.target))
        return Preview(line.sentence.removesuffix("."), " ".join(line.details).removesuffix("."))

    def show_test_next(self, decision: Decision, answer: Answer) -> Preview:
        return Preview(f"Test {self.names.model(answer.target)} next")

    def show_end(self, decision: Decision, answer: Answer) -> Preview:
        rested = not self.view.models[decision.actor].exhausted
        return Preview("End turn", "It can be chosen again this round" if rested else "")

    def show_hold(self, decision: Decision, answer: Answer) -> Preview:
        return Preview("Stay put", "1 Fatigue. Friends in its Control Area may still move")

    def show_door(self, decision: Decision, answer: Answer) -> Preview:
        cost = "1″ of its move" if movement.MOVE in self.world.active.done else "1 Fatigue: the first inch of a move"
        return Preview(
            f"{'Shut' if self.view.is_open(answer.target) else 'Open'} {self.names.door(answer.target)}", cost
        )

    def show_bring(self, decision: Decision, answer: Answer) -> Preview:
        return Preview(f"Move {self.names.model(answer.target)} too", "1 Fatigue of its own")

    def show_scout(self, decision: Decision, answer: Answer) -> Preview:
        return Preview(f"Scout ahead with {self.names.model(answer.target)}", "1 Scouting Point")

    def show_stay(self, decision: Decision, answer: Answer) -> Preview:
        return Preview("Stay behind")

    def show_done(self, decision: Decision, answer: Answer) -> Preview:
        return Preview("Done")

    def show_cancel(self, decision: Decision, answer: Answer) -> Preview:
        return Preview("Put it away")

    def show_patch_up(self, decision: Decision, answer: Answer) -> Preview:
        return Preview("Patch Up", f"1 Fatigue. Removes {min(self.view.models[decision.actor].harm, PATCHED)} Harm")

    def show_hack(self, decision: Decision, answer: Answer) -> Preview:
        return hack_preview(self.view, self.view.models[decision.actor], answer.target)

    def show_shoot(self, decision: Decision, answer: Answer) -> Preview:
        attack = Attack(decision.actor, answer.using, self.view.models[answer.target].cell, answer.target)
        return attack_preview(
            self.view, attack, f"{self.names.card(answer.using)} at {self.names.model(answer.target)}"
        )

    show_brawl = show_shoot

    def show_ready(self, decision: Decision, answer: Answer) -> Preview:
        return Preview(f"Aim {self.names.card(answer.using)}…", "Choose a square")

    def show_throw(self, decision: Decision, answer: Answer) -> Preview:
        attack = Attack(decision.actor, answer.using, self.view.grid.cell_named[answer.target])
        return attack_preview(self.view, attack, f"{self.names.card(answer.using)} at {answer.target}")

    def show_roll(self, decision: Decision, answer: Answer) -> Preview:
        return self._helped(decision, answer, "Roll", "")

    def show_support(self, decision: Decision, answer: Answer) -> Preview:
        return self._helped(decision, answer, f"Support from {self.names.model(answer.target)}", "1 Fatigue of its own")

    def show_aim(self, decision: Decision, answer: Answer) -> Preview:
        return self._helped(decision, answer, "Aim", "1 more Fatigue")

    def show_dose(self, decision: Decision, answer: Answer) -> Preview:
        chem = self.view.cards.get(answer.using, ChemCard)
        label = f"{chem.name} for {self.names.model(answer.target)}" if answer.target else f"Take {chem.name}"
        if decision.kind == "prepare":
            return self._helped(decision, answer, label, "1 dose")
        if decision.kind == "boost":
            spread = odds.hits(testing.boosted(decision.about["pool"], [chem]))
            return Preview(label, self._to_reach(decision, at_least(spread, decision.about["goal"])))
        return Preview(label, chem.meaning.removesuffix("."))

    def show_block(self, decision: Decision, answer: Answer) -> Preview:
        return Preview("Block the shot")

    def show_lucky_break(self, decision: Decision, answer: Answer) -> Preview:
        roll = decision.about["roll"]
        chance = odds.to_reach(roll, decision.about["goal"], rerolling=True)
        return Preview(f"Lucky Break: re-roll {roll.failed.dice}", self._to_reach(decision, chance))

    def show_ignore(self, decision: Decision, answer: Answer) -> Preview:
        about = decision.about
        if decision.kind == "block":
            return attack_preview(self.view, about["attack"], "Take the shot", "")
        if decision.kind in _DECLINING:
            return Preview(_DECLINING[decision.kind])
        if decision.kind == "boost":
            return Preview("Roll", self._to_reach(decision, at_least(odds.hits(about["pool"]), about["goal"])))
        kept = odds.to_reach(about["roll"], about["goal"], rerolling=False)
        return Preview("Keep the dice", self._to_reach(decision, kept))

    def show_critical(self, decision: Decision, answer: Answer) -> Preview:
        weapon = profile(self.view, self.view.models[decision.actor]).weapons[answer.using]
        effect = next(effect for effect in weapon.criticals() if effect.name == answer.target)
        return Preview(effect.title, effect.meaning.removesuffix("."))

    def show_falter(self, decision: Decision, answer: Answer) -> Preview:
        return Preview("Take a Fatigue")

    def show_flee(self, decision: Decision, answer: Answer) -> Preview:
        return Preview(
            "Flee", "It leaves the game" + (", and your rival scores 1" if self.view.options.body_count else "")
        )

    def show_rummage(self, decision: Decision, answer: Answer) -> Preview:
        return Preview(f"Rummage at {self.view.grid.name_of[self.view.marker_cell(answer.target)]}", "1 Fatigue")

    def show_salvage(self, decision: Decision, answer: Answer) -> Preview:
        dice = decision.about["dice"]
        return Preview(f"{counted(max(dice), 'Cap')} and {counted(min(dice), 'Part')}", "For the Story Phase")

    def show_find(self, decision: Decision, answer: Answer) -> Preview:
        chem = self.view.cards.get(answer.target, ChemCard)
        return Preview(chem.name, chem.meaning.removesuffix("."))

    def show_buy(self, decision: Decision, answer: Answer) -> Preview:
        found = self.show_find(decision, answer)
        return Preview(f"{found.label} for {decision.about['prices'][answer.target]}", found.summary)

    def show_rare(self, decision: Decision, answer: Answer) -> Preview:
        return Preview("A rare chem", "Roll a d10 to see which")

    def show_reroll(self, decision: Decision, answer: Answer) -> Preview:
        source = "Spotter" if answer.using == SPOTTER else "1 Scouting Point"
        return Preview(f"Re-roll the {decision.about['dice'][int(answer.target) - 1]}", source)

    def show_turn_die(self, decision: Decision, answer: Answer) -> Preview:
        face = decision.about["dice"][int(answer.target) - 1]
        return Preview(f"Turn the {face}", f"1 dose of {self.names.card(answer.using)}")

    def show_face(self, decision: Decision, answer: Answer) -> Preview:
        return Preview(answer.target)

    def show_location(self, decision: Decision, answer: Answer) -> Preview:
        location, held = int(answer.target), self.view.setup.stores(decision.side)
        points = counted(held.get(stores.scouting(location), 0), "Scouting Point")
        summary = f"{held.get(stores.control(location), 0)} Control, {points}"
        name = sentence_case(stores.location_name(location))
        return Preview(f"{name} (Home Turf)" if held.get(stores.HOME) == location else name, summary)

    def _helped(self, decision: Decision, answer: Answer, label: str, cost: str) -> Preview:
        return attack_preview(self.view, attacks.helped(decision.about["attack"], answer), label, cost)

    def _to_reach(self, decision: Decision, chance: float) -> str:
        goal = decision.about["goal"]
        return f"{percent(chance)} for {f'{wording.hits(goal)} or more' if goal else 'the Critical Effect'}"
