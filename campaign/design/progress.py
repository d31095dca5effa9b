"""How games move a group through a design. Progress is never stored: it follows from the results."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

import networkx as nx

from campaign.design.model import Chapter, Design, Link
from core.play.scenario import Result


@dataclass(frozen=True)
class Progress:
    open: frozenset[str] = frozenset()
    """The chapters that may be played."""
    ending: str = ""
    flags: frozenset[str] = frozenset()
    alternatives: frozenset[frozenset[str]] = frozenset()
    """Sets of open chapters, of which only one may be finished."""
    waiting: frozenset[tuple[str, str]] = frozenset()
    """The ends of each link that has been followed to a chapter that needs others too."""

    @classmethod
    def at_the_start(cls, design: Design) -> Self:
        """If no chapter is marked as opening, the first is."""
        opening = [chapter for chapter in design.chapters if chapter.opening] or design.chapters[:1]
        return cls(frozenset(chapter.id for chapter in opening))

    def after(
        self, design: Design, chapter_id: str, result: Result, met: Collection[str], flags: Collection[str]
    ) -> tuple["Progress", tuple[Link, ...]]:
        """With the links that were followed. A game that is not won, and follows none, is to be played again."""
        chapter, every_flag = design.chapter(chapter_id), self.flags.union(flags)
        leaving = (link for link in design.links if link.after == chapter_id and design.stop(link.unlocks))
        followed = tuple(link for link in leaving if link.when.holds(result, met, every_flag))
        if chapter is None or not (followed or result == "win"):
            return self, ()
        if ending := next((link for link in followed if not design.chapter(link.unlocks)), None):
            return Progress(ending=ending.unlocks, flags=every_flag), (ending,)
        closed = {chapter_id}.union(*(each for each in self.alternatives if chapter_id in each))
        waiting = self.waiting | {(link.after, link.unlocks) for link in followed}
        opened = frozenset(link.unlocks for link in followed if _may_open(design, link.unlocks, waiting))
        alternatives = {left for each in self.alternatives if len(left := each - closed) > 1}
        progress = replace(
            self,
            open=self.open - closed | opened,
            ending="" if opened else self.ending,
            flags=every_flag,
            alternatives=frozenset(alternatives | ({opened} if chapter.choice and len(opened) > 1 else set())),
            waiting=frozenset(ends for ends in waiting if ends[1] not in opened),
        )
        return progress, followed


def reading_order(design: Design) -> list[Chapter]:
    """Each chapter after those that lead to it, wherever no loop prevents that, and otherwise as they are listed."""
    places = {chapter.id: place for place, chapter in reversed(list(enumerate(design.chapters)))}
    opening = Progress.at_the_start(design).open
    links: nx.DiGraph[str] = nx.DiGraph()
    links.add_nodes_from(places)
    links.add_edges_from((k.after, k.unlocks) for k in design.links if k.after in places and k.unlocks in places)
    loops = nx.condensation(links)

    def rank(chapter: str) -> tuple[bool, int]:
        return chapter not in opening, places[chapter]

    members = {loop: sorted(loops.nodes[loop]["members"], key=rank) for loop in loops}
    order = nx.lexicographical_topological_sort(loops, key=lambda loop: rank(members[loop][0]))
    return [design.chapters[places[chapter]] for loop in order for chapter in members[loop]]


def _may_open(design: Design, chapter_id: str, followed: Collection[tuple[str, str]]) -> bool:
    chapter = design.chapter(chapter_id)
    needed = (link for link in design.links if link.unlocks == chapter_id != link.after and design.chapter(link.after))
    return not (chapter and chapter.needs_all) or all((link.after, chapter_id) in followed for link in needed)
