"""How games move a group through a design. Progress is never stored: it follows from the results."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from campaign.design.model import Design, Link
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


def _may_open(design: Design, chapter_id: str, followed: Collection[tuple[str, str]]) -> bool:
    chapter = design.chapter(chapter_id)
    needed = (link for link in design.links if link.unlocks == chapter_id != link.after and design.chapter(link.after))
    return not (chapter and chapter.needs_all) or all((link.after, chapter_id) in followed for link in needed)
