"""How Snowballs is shown, and how the bot plays it."""

from dataclasses import replace

from core.board.bits import first
from core.board.squares import Square
from core.play.decisions import Answer, Intervention
from core.play.designer import Change
from core.play.presentation.dice import Die, Throw
from core.play.presentation.lines import Line
from core.play.presentation.previews import Preview
from core.play.presentation.prompts import Prompt
from core.play.presentation.status import Dashboard, Gauge, TurnStep
from core.play.refereeing.names import Names
from core.play.tabletop import errands
from core.play.tabletop.designer import TabletopDesigner
from core.play.tabletop.objectives import aims
from core.play.tabletop.showing.presenter import TabletopPresenter
from core.script.wording import percent
from tests.snowballs.rules import hit_chance, needed


class SnowEvents(Names):
    def on_attack(self, model, weapon, hit, line, face, needs):
        throw = Throw(self.model(model), (Die(6, face, "hit" if hit else "miss"),), f"{needs} or more")
        sentence = f"{self.model(model)} throws, and {'hits' if hit else 'misses'}."
        return Line(sentence, shot=tuple(map(Square.named, line)), throws=(throw,))

    def on_harm(self, model, at, by, wounds):
        return Line(f"{self.model(model)} is soaked.", callout=(Square.named(at), "Splat"))

    def on_dry(self, model):
        return Line(f"{self.model(model)} dries off.")


class SnowPresenter(TabletopPresenter):
    def steps(self):
        return (TurnStep("Activations", "Activations", "The sides take turns to activate one child."),), 0

    def piece(self, model):
        coats = self.view.cards[model.card].coats
        return replace(super().piece(model), health=max(0, coats - model.soaked), full_health=coats, spent=model.done)

    def dashboard(self, model):
        piece = self.piece(model)
        coats = Gauge("Dry coats", piece.health, piece.full_health, "With none, the child goes home.")
        return Dashboard(
            piece, model.card, "Gone home" * piece.down, self.view.cards[model.card].face().stats, (coats,)
        )

    def ask_activate(self, decision):
        return Prompt("Choose a child", "Each acts once in a round.")

    def ask_act(self, decision):
        return Prompt(self.names.model(decision.actor), "Click a square or a rival.", Answer("wait"))

    def show_throw(self, decision, answer):
        needs = needed(self.view, self.view.models[decision.actor], self.view.models[answer.target])
        return Preview(f"Throw at {self.names.model(answer.target)}", f"{percent(hit_chance(needs))} to hit")

    def show_claim(self, decision, answer):
        return Preview(f"Claim {self.names.terminal(answer.target)}")

    def show_wait(self, decision, answer):
        return Preview("Wait")


class SnowDesigner(TabletopDesigner):
    dice = (6,)

    def controls(self, model):
        return [Change("Soak", Intervention("soak", model.id))]

    def do_soak(self, match, model, value):
        return match.setup.rulebook.wound(match, match.models[model], 1, "the designer")


def scripted_answer(view, decision, luck):
    """It runs any errand, throws if it can, and otherwise heads for an objective or a rival."""
    for verb in ("activate", errands.PICK_UP, errands.SECURE, "throw"):
        if offers := decision.offered(verb):
            return offers[0].answers()[0]
    child = view.models[decision.actor]
    mine = [aim.cells for aim in aims(view, child.side) if aim.model in ("", child.id)]
    goal = mine[0] if mine else view.cells_of(view.enemies(child.side))
    if goal >> child.cell & 1 and (offers := decision.offered("claim") or decision.offered(errands.LEAVE)):
        return offers[0].answers()[0]
    if (runs := decision.offered("run")) and (best := view.way_to(goal).nearest(runs[0].targets.cells)):
        return Answer("run", view.grid.name_of[first(best)])
    return Answer("wait")
