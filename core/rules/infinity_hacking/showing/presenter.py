"""One side's view of a game, as the Table shows it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from core.content.cards import Fact
from core.mission.scene import Piece
from core.play.decisions import Answer, Decision
from core.play.presentation.previews import Preview
from core.play.presentation.prompts import Prompt
from core.play.presentation.status import Dashboard, TurnStep
from core.play.tabletop.rulebook import IGNORE
from core.play.tabletop.showing.chances import with_odds
from core.play.tabletop.showing.presenter import TabletopPresenter
from core.rules.infinity_hacking import sight, skills, verbs
from core.rules.infinity_hacking.efforts import effort, skill_of, threats
from core.rules.infinity_hacking.options import HackingOptions
from core.rules.infinity_hacking.programs import ProgramCard
from core.rules.infinity_hacking.showing import dashboards, forecasts
from core.rules.infinity_hacking.showing.guide import HackingGuide
from core.rules.infinity_hacking.showing.words import Words, needs
from core.rules.infinity_hacking.state import Firefight, Skill, Stage, Trooper, View
from core.script.wording import counted, listed

_STEPS = (
    TurnStep("Spend an Order", "Order", "The active side picks a trooper. One trooper may take any number of Orders."),
    TurnStep("First skill", "Skill 1", "An Order buys two short skills, one of them movement, or one Entire Order."),
    TurnStep("AROs", "AROs", "Each enemy that sees the trooper, or is within 8 inches of it, may declare a reaction."),
    TurnStep("Second skill", "Skill 2", "Declared with the AROs known. It may give new enemies an ARO."),
    TurnStep("Roll", "Roll", "Everything is rolled at once. Skills that act on each other are Face to Face."),
)
_LESSONS = {
    verbs.DODGE: "Opposes shots and blows, but not hacking. In ARO, a success also moves 2 inches.",
    verbs.RESET: "Opposes all hacking attacks. A success ends Immobilized-1 and Targeted.",
    verbs.REPAIR: "Ends Immobilized-1, Isolated and Disabled.",
    verbs.DISCOVER: "Reveals the Marker when the Order ends. One try in each turn.",
    verbs.REMOUNT: "The TAG can act again from the next Order.",
    verbs.SHUT: "It shuts when the Order ends.",
    verbs.DEPLOY: "Then choose an adjacent square for it.",
    verbs.JUMP: "A failure disperses it 8 inches.",
}
_CLICKS = (
    ({verbs.MOVE}, "a square to Move"),
    (verbs.ATTACKS, "an enemy to attack"),
    ({verbs.OPEN, verbs.UNLOCK}, "a door to open it"),
    ({verbs.CLAIM}, "a terminal to claim it"),
)
_BUTTONS = (verbs.CLAIM, verbs.REPAIR, verbs.REMOUNT, verbs.DEFEND, verbs.SUPPORT, verbs.OPEN, verbs.DISCOVER)


class HackingPresenter(TabletopPresenter[Firefight, Trooper, HackingOptions]):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.words = Words(view.setup)

    def steps(self) -> tuple[tuple[TurnStep, ...], int]:
        return _STEPS, 1 + get_args(Stage).index(self.world.stage) if self.world.acting else 0

    def piece(self, model: Trooper) -> Piece:
        return dashboards.piece(self.view, model, super().piece(model))

    def dashboard(self, model: Trooper) -> Dashboard:
        return dashboards.dashboard(self.view, model, self.piece(model))

    def commander(self, model: Trooper) -> str | None:
        return None if model.is_equipment else model.side

    def notes(self) -> Iterator[Fact]:
        world = self.world
        if world.active:
            yield Fact("Active", f"{self.names.side(world.active)}, {counted(world.pool, 'Order')} left", False)
        for skill in (*world.declared, *world.reactions):
            if skill.verb != verbs.MOVE:
                yield Fact(self.names.model(skill.model), self._declared(skill), False)

    def guide(self) -> HackingGuide:
        return HackingGuide(self.view)

    def ask_initiative(self, decision: Decision) -> Prompt:
        return Prompt("You have the initiative", "The side that plays first does so in every round.")

    def ask_order(self, decision: Decision) -> Prompt:
        irregular = sum(model.own_order for model in self.view.models.values())
        left = [f"{counted(self.world.pool, 'Order')} in the pool"]
        if irregular:
            left.append(f"{irregular} Irregular")
        return Prompt(listed(left), "Click a trooper to spend an Order on it. One trooper may take any number.")

    def ask_first_skill(self, decision: Decision) -> Prompt:
        title = f"{self.actor_name(decision)}: first skill"
        if decision.offered(verbs.JUMP):
            return Prompt(title, "Click any free square to make a Combat Jump there.")
        offered = {offer.verb for offer in decision.offers}
        clicks = [click for wanted, click in _CLICKS if not offered.isdisjoint(wanted)]
        sentences = [f"Click {listed(clicks, 'or')}." if clicks else "Choose a skill."]
        if verbs.MOVE in offered:
            sentences.append(self._moving_tip(self.view.models[decision.actor]))
        return Prompt(title, " ".join(sentences), listed=_BUTTONS)

    def ask_second_skill(self, decision: Decision) -> Prompt:
        view, trooper = self.view, self.view.models[decision.actor]
        aros = [f"{self.names.model(s.model)} ({self.words.skill(s.verb, s.using)})" for s in self.world.reactions]
        reacting = f"Reacting: {listed(aros)}." if aros else "Nobody has reacted."
        lesson = "Move again, or use a Short Skill" if skills.has_short_skill(view) else "It may still Move"
        title = f"{self.names.model(trooper.id)}: second skill"
        return Prompt(title, f"{reacting} {lesson}.", Answer(verbs.PASS), listed=_BUTTONS)

    def ask_aro(self, decision: Decision) -> Prompt:
        view, trooper, active = self.view, self.view.models[decision.actor], self.view.models[self.world.acting]
        name, latest = self.names.model(active.id), (threats(view, trooper) or self.world.declared)[-1]
        deed = f"{name} moves." if latest.verb == verbs.MOVE else f"{name} declares {self._declared(latest)}."
        more = len(self.world.declared) < 2 and skills.has_short_skill(view)
        lesson = " It has a skill to come, but an ARO must be declared now or lost." if more else ""
        threat = (view.grid.square(active.cell), view.grid.square(trooper.cell)) if active.standing else None
        buttons = (*_BUTTONS, *verbs.ATTACKS)
        return Prompt(f"{self.names.model(trooper.id)}: ARO", deed + lesson, Answer(IGNORE), threat, buttons)

    def ask_burst(self, decision: Decision) -> Prompt:
        aimed = [self.names.model(target) for target in decision.about["targets"]]
        so_far = f" So far: {listed(aimed)}." if aimed else ""
        return Prompt("Divide the Burst", f"Click the target of die {len(aimed) + 1}.{so_far}")

    def ask_place(self, decision: Decision) -> Prompt:
        using = decision.offers[0].using
        circle = isinstance(self.view.cards[using], ProgramCard)
        text = "Click its centre. The whole circle must be in the Hacking Area." if circle else "Click a lit square."
        return Prompt(f"Place {self.names.card(using)}", text)

    def ask_sidestep(self, decision: Decision) -> Prompt:
        text = "Click a square within 2 inches, or stay. Nobody reacts to this."
        return Prompt(f"{self.actor_name(decision)} has Dodged", text, Answer(IGNORE))

    def show_go_first(self, decision: Decision, answer: Answer) -> Preview:
        return Preview("Play first", "Strike before they have moved")

    def show_go_second(self, decision: Decision, answer: Answer) -> Preview:
        return Preview("Play second", "Have the last turn of the game")

    def show_activate(self, decision: Decision, answer: Answer) -> Preview:
        order = "Its Irregular Order" if self.view.models[answer.target].own_order else "From the pool"
        return Preview(f"Spend an Order on {self.names.model(answer.target)}", order)

    def show_call_in(self, decision: Decision, answer: Answer) -> Preview:
        return Preview(f"Combat Jump: {self.names.model(answer.target)}", "An Entire Order")

    def show_end_turn(self, decision: Decision, answer: Answer) -> Preview:
        return Preview("End the turn", "Orders that are left are lost")

    def show_pass(self, decision: Decision, answer: Answer) -> Preview:
        return Preview("End the Order" if self.world.declared else "Do nothing")

    def show_ignore(self, decision: Decision, answer: Answer) -> Preview:
        return Preview("No ARO" if decision.kind == "aro" else "Stay")

    def show_split(self, decision: Decision, answer: Answer) -> Preview:
        return Preview("Divide a Burst", "Aim each die in turn")

    def show_place(self, decision: Decision, answer: Answer) -> Preview:
        view, trooper = self.view, self.view.models[decision.actor]
        if not answer.using:
            going = sight.move_range(view, trooper, sight.DODGE_INCHES)
            return self.guide().moving("Dodge", going, view.grid.cell_named[answer.target])
        circle = sight.noise_circle(view, answer.target) if view.cards.find(answer.using, ProgramCard) else 0
        return Preview(f"{self.names.card(answer.using)} at {answer.target}", area=tuple(view.grid.squares(circle)))

    def show_other(self, decision: Decision, answer: Answer) -> Preview:
        """For any skill."""
        view, (verb, target, using) = self.view, answer
        skill = skill_of(view, view.models[decision.actor], verb, target, using)
        label, program = self.words.declaration(verb, using, skill.targets), view.cards.find(using, ProgramCard)
        lesson = (program.summary,) if program else (_LESSONS[verb],) if verb in _LESSONS else ()
        if decision.kind == "burst":
            return Preview(label, f"One die: {needs(effort(view, skill).attempt.value).lower()}", lesson)
        if verb not in verbs.ROLLED and verb not in (verbs.JUMP, verbs.INTERCEPT):
            return Preview(label, program.skill if program else "", lesson)
        odds, line = forecasts.odds(view, skill), effort(view, skill).line
        shot = (view.grid.square(line[0]), view.grid.square(line[1])) if line else None
        return replace(with_odds(label, odds), details=lesson, shot=shot)

    def _moving_tip(self, trooper: Trooper) -> str:
        view = self.view
        ends = sight.move_range(view, trooper, skills.next_move(view, trooper)).ends
        near = [door for door, cells in view.setup.doorways.items() if cells & ends]
        if any(not (view.is_open(door) or view.is_locked(door)) for door in near):
            return "A shut door takes a skill to open, from beside it."
        return "If you Move first, you see the AROs before you choose."

    def _declared(self, skill: Skill) -> str:
        return self.words.declaration(skill.verb, skill.using, skill.targets)
