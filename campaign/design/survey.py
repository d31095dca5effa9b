"""Plays a design through in every way that it can go, by the same steps that move a real group."""

from collections import deque
from dataclasses import dataclass, field
from itertools import islice

import networkx as nx

from campaign.design.model import Design, Link
from campaign.design.outcomes import Outcome, outcomes
from campaign.design.progress import Progress

MOST_GAMES = 4000
"""How many are tried. Each mission that is open alongside others doubles the ways through."""


@dataclass
class Survey:
    reached: set[str] = field(default_factory=set)
    followed: set[Link] = field(default_factory=set)
    dead_ends: dict[str, Outcome] = field(default_factory=dict)
    """By chapter, an outcome after which nothing is open and no ending has been reached."""
    traps: set[str] = field(default_factory=set)
    """Chapters that a group can come to, and then play on for ever with no way to finish."""
    complete: bool = True
    """If not, `reached` and `followed` go by the links alone, and there may be more dead ends."""


def survey(design: Design) -> Survey:
    found, start = Survey(), Progress.at_the_start(design)
    ways = {chapter.id: list(islice(outcomes(design, chapter), MOST_GAMES + 1)) for chapter in design.chapters}
    steps: nx.DiGraph[Progress] = nx.DiGraph()
    steps.add_node(start)
    waiting, tried = deque([start]), 0
    while waiting:
        here = waiting.popleft()
        found.reached |= here.open | {here.ending}
        for chapter, outcome in ((each, way) for each in sorted(here.open) for way in ways[each]):
            if (tried := tried + 1) > MOST_GAMES:
                return _by_links_alone(design, found)
            there, followed = here.after(design, chapter, *outcome)
            found.followed.update(followed)
            if not (there.open or there.ending):
                found.dead_ends.setdefault(chapter, outcome)
            if there not in steps:
                waiting.append(there)
            steps.add_edge(here, there)
    for group in nx.attracting_components(steps):
        found.traps.update(*(progress.open for progress in group))
    return found


def _by_links_alone(design: Design, found: Survey) -> Survey:
    links: nx.DiGraph[str] = nx.DiGraph((link.after, link.unlocks) for link in design.links)
    opening = Progress.at_the_start(design).open
    reached = set(opening).union(*(nx.descendants(links, chapter) for chapter in opening if chapter in links))
    return Survey(reached, set(design.links), found.dead_ends, complete=False)
