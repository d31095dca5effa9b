"""A sitting held still, and the writing of it as a save."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from core.content.needs import needed
from core.content.pack import pack_contents
from core.files.json_layout import Encoded
from core.mission.file import MISSION_FORMAT, mission_contents
from core.mission.model import Note
from core.play.decisions import Reply
from core.play.events import Event
from core.play.game import Checkpoint, History
from core.play.orders import Orders
from core.play.save_format import SAVE_FORMAT, Summary
from core.play.scenario import AnyScenario
from core.play.sitting import Sitting
from core.play.ticket import Ticket
from core.play.timeline import Branch

PARTS = ("checkpoints", "replies", "events")
"""The lists in a history. A branch is saved without the beginning of each that the main line has too."""

_LONGEST_NAME = 200


@dataclass(frozen=True)
class Course:
    """A branch, held still."""

    history: History[Any]
    stops: tuple[int, ...] = ()

    @classmethod
    def of(cls, branch: Branch) -> "Course":
        return cls(branch.game.history(), tuple(branch.stops))


@dataclass(frozen=True)
class Snapshot:
    """Play does not change it, so another thread can write it."""

    scenario: AnyScenario
    main: Course
    notes: tuple[Note, ...]
    bots: Mapping[str, str] = field(default_factory=dict)
    others: tuple[Course, ...] = ()
    place: int | None = None
    """By default, the end."""
    typed: bool = False
    orders: Orders = field(default_factory=Orders)
    ticket: Ticket | None = None

    @classmethod
    def of(cls, sitting: Sitting) -> "Snapshot":
        timeline = sitting.timeline
        return cls(
            sitting.game.scenario,
            Course.of(timeline.branch),
            sitting.notes,
            dict(sitting.bots),
            tuple(map(Course.of, timeline.others)),
            timeline.left_at if timeline.left_at < timeline.end else None,
            sitting.typed,
            sitting.orders,
            sitting.ticket,
        )

    @property
    def summary(self) -> Summary:
        scenario, state = self.scenario, self.main.history.checkpoints[-1].state
        names = (scenario.side_name(side) + " (bot)" * (side in self.bots) for side in scenario.sides)
        return Summary(
            title=scenario.mission.title[:_LONGEST_NAME],
            turn=state.turn,
            turn_word=scenario.turn_word,
            outcome=scenario.outcome(state)[:_LONGEST_NAME],
            players=" v ".join(names)[:_LONGEST_NAME],
            campaign=self.ticket.campaign if self.ticket else "",
            chapter=self.ticket.chapter if self.ticket else "",
            ticket=self.ticket.id if self.ticket else "",
        )


class SaveWriter:
    """For the games of one scenario. It encodes only what is new, so writing after every action costs little."""

    def __init__(self, scenario: AnyScenario) -> None:
        self._scenario = scenario
        self._setting: dict[str, Encoded] = {}
        kinds: tuple[Any, ...] = (Checkpoint[scenario.state_type], Reply, Event)  # type: ignore[name-defined]
        self._adapters = dict(zip(PARTS, map(_adapter, kinds), strict=True))
        self._lines: dict[int, tuple[object, Encoded]] = {}
        """By identity. Each thing is held too, so that its id cannot pass to another."""
        self._earlier = self._lines

    def write(self, path: Path, snapshot: Snapshot) -> None:
        setting = self._setting or self._encode_setting()
        # Only the mission can nest without bound, so one measurement serves for every write.
        SAVE_FORMAT.write(path, self._contents(snapshot, setting), measured=bool(self._setting))
        self._setting = setting

    def to_bytes(self, snapshot: Snapshot) -> bytes:
        return SAVE_FORMAT.to_bytes(self._contents(snapshot, self._setting or self._encode_setting()))

    def _contents(self, snapshot: Snapshot, setting: Mapping[str, Encoded]) -> dict[str, Any]:
        self._earlier, self._lines, main = self._lines, {}, snapshot.main
        return {
            "summary": snapshot.summary.to_json(),
            "seed": main.history.seed,
            "bots": dict(snapshot.bots),
            "typed": snapshot.typed,
            "orders": snapshot.orders.to_json(),
            "notes": [note.to_json() for note in snapshot.notes],
            "place": snapshot.place,
            "ticket": snapshot.ticket and snapshot.ticket.to_json(),
            **setting,
            **self._course(main, {}),
            "branches": [self._branch(other, main) for other in snapshot.others],
        }

    def _encode_setting(self) -> dict[str, Encoded]:
        scenario, mission = self._scenario, self._scenario.mission
        contents = mission_contents(mission)
        shown, _ = needed([contents, {"deck": list(scenario.decks)}], [scenario.cards])
        return {
            "mission": Encoded.block(MISSION_FORMAT.stamped(contents)),
            "cards": Encoded.block(pack_contents("in-play", mission.ruleset, scenario.cards.without_pictures(shown))),
        }

    def _branch(self, course: Course, main: Course) -> dict[str, Any]:
        shared = {part: _in_common(getattr(course.history, part), getattr(main.history, part)) for part in PARTS}
        return {"shared": shared, **self._course(course, shared)}

    def _course(self, course: Course, shared: Mapping[str, int]) -> dict[str, Any]:
        parts = {part: self._encode(part, getattr(course.history, part)[shared.get(part, 0) :]) for part in PARTS}
        return {"stops": list(course.stops), **parts}

    def _encode(self, part: str, things: Iterable[object]) -> list[Encoded]:
        lines = []
        for thing in things:
            known = self._earlier.get(id(thing))
            known = known or (thing, Encoded.line(self._adapters[part].dump_python(thing, mode="json")))
            self._lines[id(thing)] = known
            lines.append(known[1])
        return lines


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _in_common(ours: Sequence[object], theirs: Sequence[object]) -> int:
    differing = (
        n for n, (one, other) in enumerate(zip(ours, theirs, strict=False)) if one is not other and one != other
    )
    return next(differing, min(len(ours), len(theirs)))
