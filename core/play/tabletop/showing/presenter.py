"""One side's view of a game, as the table shows it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any, Generic

from core.content.cards import Fact
from core.mission.scene import DoorState, Litter, Piece, Scene, opposition_tag
from core.play.decisions import Answer, Chance, Decision
from core.play.presentation.draws import Card, Draw, die_draw
from core.play.presentation.previews import Preview
from core.play.presentation.prompts import Prompt
from core.play.presentation.status import Dashboard, Status, TurnStep
from core.play.refereeing.names import Names, named_tags
from core.play.refereeing.terms import NEUTRAL
from core.play.tabletop import errands
from core.play.tabletop.position import Position
from core.play.tabletop.setup import Opt
from core.play.tabletop.showing.goals import goals
from core.play.tabletop.showing.guide import TabletopGuide
from core.play.tabletop.state import M, W
from core.script.wording import numeral


class TabletopPresenter(ABC, Generic[W, M, Opt]):
    """Each kind of decision has an `ask_` method, and each verb a `show_` method, or else `show_other`."""

    def __init__(self, view: Position[W, M, Opt]) -> None:
        self.view, self.world, self.names = view, view.world, Names(view.setup)

    @abstractmethod
    def steps(self) -> tuple[tuple[TurnStep, ...], int]:
        """Those of a round, and which is being played."""

    @abstractmethod
    def dashboard(self, model: M) -> Dashboard:
        """Wherever the model is."""

    def piece(self, model: M) -> Piece:
        """A game adds its health and its states."""
        setup, number = self.view.setup, model.id.partition("#")[2]
        letter = opposition_tag(model.group) if model.group is not None and len(setup.opposition) > 1 else ""
        return Piece(
            id=model.id,
            name=setup.name(model.id),
            at=setup.grid.square(model.cell),
            icon=setup.cards[model.card].icon,
            team=setup.team_number(model.side),
            tag=setup.recall(named_tags).get(model.id, f"{letter}#{number}"),
            down=not model.standing and model.place in ("board", "gone"),
            neutral=model.side == NEUTRAL,
        )

    def commander(self, model: M) -> str | None:
        """The side that chooses its reactions, if any does."""
        return model.side if model.side in self.view.setup.sides else None

    def litter(self) -> Iterable[Litter]:
        """A game adds its own."""
        square = self.view.grid.square
        return [Litter(square(cell), "item", self.names.marker(marker)) for marker, cell in self.world.dropped.items()]

    def spent_markers(self) -> Iterable[str]:
        """Those that play has used up."""
        return ()

    def notes(self) -> Iterable[Fact]:
        """Whatever else is in force."""
        return ()

    def guide(self) -> TabletopGuide[W, M, Opt]:
        return TabletopGuide(self.view)

    def scene(self) -> Scene:
        view, world = self.view, self.world
        starts = (marker.id for marker in view.setup.mission.board.markers_of("start") if world.turn)
        return Scene(
            doors={door: DoorState(view.is_open(door), view.is_locked(door)) for door in view.grid.door_bit},
            pieces=tuple(map(self.piece, view.on_board())),
            taken_terminals=frozenset(world.control),
            secured_markers=frozenset(world.progress[view.side].secured),
            lifted_markers=frozenset((*world.carriers, *world.dropped, *starts, *self.spent_markers())),
            litter=tuple(self.litter()),
            zones=tuple(view.setup.rulebook.zones(view)),
            holders={terminal: view.setup.sides.index(side) for terminal, side in world.control.items()},
        )

    def status(self, *, veiled: bool = False) -> Status:
        view, recruits = self.view, self.view.setup.recruits
        shown = (model for model in view.models.values() if model.id in recruits or model.place == "board")
        everyone = sorted(shown, key=lambda model: (model.side != view.side, model.place == "gone"))
        dashboards = tuple(map(self._dashboard, everyone))
        notes = (*self._score(), *self.notes())
        objectives = tuple(goals(view, veiled=veiled, with_rivals=True))
        return Status(self.world.turn, *self.steps(), objectives, dashboards, notes)

    def prompt(self, decision: Decision) -> Prompt:
        prompt: Prompt = self._method("ask", decision.kind)(decision)
        return replace(prompt, listed=(*prompt.listed, *errands.VERBS))

    def preview(self, decision: Decision, answer: Answer) -> Preview:
        preview: Preview = self._method("show", answer.verb, self.show_other)(decision, answer)
        return preview

    def draw(self, chance: Chance) -> Draw:
        """Whatever is not a die has `labels`, by outcome."""
        about = chance.about or {}
        title = ": ".join(filter(None, (about.get("model") and self.names.model(about["model"]), about["for"])))
        if "labels" not in about:
            return die_draw(chance, title)
        cards = (Card(outcome, about["labels"][outcome], left) for outcome, left in Counter(chance.outcomes).items())
        return Draw(chance.stream.capitalize(), title, tuple(cards))

    def ask_story(self, decision: Decision) -> Prompt:
        return Prompt(decision.about["title"], "", Answer("continue"), passage=decision.about["text"])

    def ask_choice(self, decision: Decision) -> Prompt:
        return Prompt(decision.about["title"], "Choose one.", passage=decision.about["text"])

    def show_continue(self, decision: Decision, answer: Answer) -> Preview:
        return Preview("Continue")

    def show_choose(self, decision: Decision, answer: Answer) -> Preview:
        return Preview(decision.about["options"][int(answer.target) - 1])

    def show_activate(self, decision: Decision, answer: Answer) -> Preview:
        return Preview(f"Activate {self.names.model(answer.target)}")

    def show_move(self, decision: Decision, answer: Answer) -> Preview:
        view, model, rulebook = self.view, self.view.models[decision.actor], self.view.setup.rulebook
        pace = next(pace for pace in rulebook.paces(view, model) if pace.verb == answer.verb)
        going = rulebook.range(view, model, pace.inches)
        return self.guide().moving(pace.label, going, view.grid.cell_named[answer.target])

    def show_other(self, decision: Decision, answer: Answer) -> Preview:
        """For a verb with no method of its own. By default that is a pace's."""
        return self.show_move(decision, answer)

    def show_secure(self, decision: Decision, answer: Answer) -> Preview:
        return Preview(f"Secure {self.names.marker(answer.target)}")

    def show_pick_up(self, decision: Decision, answer: Answer) -> Preview:
        return Preview(f"Pick up {self.names.marker(answer.target)}")

    def show_leave(self, decision: Decision, answer: Answer) -> Preview:
        return Preview("Leave by the exit", "It does not come back")

    def actor_name(self, decision: Decision) -> str:
        return self.names.model(decision.actor)

    def _method(self, prefix: str, word: str, *default: Callable[..., Any]) -> Callable[..., Any]:
        method: Callable[..., Any] = getattr(self, f"{prefix}_{word.replace('-', '_')}", *default)
        return method

    def _dashboard(self, model: M) -> Dashboard:
        dashboard = self.dashboard(model)
        carried = (f"Carries {self.names.marker(marker)}" for marker in self.view.carried_by(model))
        return replace(
            dashboard,
            effects=(*dashboard.effects, *carried),
            commander=self.commander(model),
            acting=model.id == self.world.acting,
        )

    def _score(self) -> Iterator[Fact]:
        if any(each.score for each in self.world.progress.values()):
            scores = (f"{self.names.side(side)} {numeral(each.score)}" for side, each in self.world.progress.items())
            yield Fact("Score", ", ".join(scores), False)
