"""Changes to a design. Each returns a new one."""

import re
from collections.abc import Callable, Iterable, Mapping
from itertools import count
from typing import Any

from campaign.design.model import MOST_CHAPTERS, Chapter, Design, Ending, Link, Part, Requirement, Reward
from core.files.errors import RefusedError
from core.mission.model import Mission

Place = tuple[int, int]
_FURTHEST = 100_000


def with_chapter(design: Design, mission: Mission, source: str = "") -> Design:
    """It comes last. The first is open from the start. Playtest notes are not the players' to read."""
    _check_room(len(design.chapters), MOST_CHAPTERS, "missions")
    name, opening = _fresh_id(design, mission.title), not design.chapters
    chapter = Chapter(id=name, mission=mission.but(notes=()), source=source, opening=opening)
    return design.but(chapters=[*design.chapters, chapter])


def with_ending(design: Design, title: str) -> Design:
    _check_room(len(design.endings), MOST_CHAPTERS, "endings")
    return design.but(endings=[*design.endings, Ending(id=_fresh_id(design, "ending"), title=title)])


def with_link(design: Design, after: str, unlocks: str, when: Requirement) -> Design:
    _check_room(len(design.links), 10 * MOST_CHAPTERS, "links")
    return design.but(links=[*design.links, Link(after=after, unlocks=unlocks, when=when)])


def changed(design: Design, part: Part, **changes: Any) -> Design:
    if part is None:
        return design.but(**changes)
    if isinstance(part, int):
        return design.but(links=[link.but(**changes) if n == part else link for n, link in enumerate(design.links)])
    return _each_stop(design, lambda stop: stop.but(**changes) if stop.id == part else stop)


def without(design: Design, part: str | int) -> Design:
    """A stop takes its links with it."""
    return design.but(
        chapters=[chapter for chapter in design.chapters if chapter.id != part],
        endings=[ending for ending in design.endings if ending.id != part],
        links=[link for n, link in enumerate(design.links) if part not in (n, link.after, link.unlocks)],
    )


def named_rewards(rewards: Iterable[Reward]) -> list[Reward]:
    """Each with the id that its place gave it, so that it stays the same reward if others come and go."""
    return [reward.but(id=reward.id or str(place)) for place, reward in enumerate(rewards, 1)]


def placed(design: Design, places: Mapping[str, Place]) -> Design:
    """A stop that is given no place is placed automatically."""
    within = {name: tuple(max(-_FURTHEST, min(_FURTHEST, each)) for each in at) for name, at in places.items()}
    return _each_stop(design, lambda stop: stop.but(at=within.get(stop.id)))


def resourced(design: Design, reword: Callable[[str], str]) -> Design:
    """With each source, where there is one, put another way."""
    return design.but(chapters=[each.but(source=each.source and reword(each.source)) for each in design.chapters])


def _each_stop(design: Design, change: Callable[[Chapter | Ending], Chapter | Ending]) -> Design:
    return design.but(chapters=[*map(change, design.chapters)], endings=[*map(change, design.endings)])


def _fresh_id(design: Design, title: str) -> str:
    base = "-".join(re.findall(r"[^\W_]+", title.casefold())[:5])[:40] or "mission"
    names = (base if number == 1 else f"{base}-{number}" for number in count(1))
    return next(name for name in names if design.stop(name) is None)


def _check_room(present: int, most: int, things: str) -> None:
    if present >= most:
        raise RefusedError(f"A design may have {most:,} {things}.")
