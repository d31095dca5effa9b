"""How each stop of the design stands for the group. What it has not come to stays unknown."""

from app.roster.graph.marks import Mark, Standing
from campaign.history import History
from core.script.wording import counted


def marks(history: History) -> dict[str, Mark]:
    design, progress = history.design, history.progress
    offered = progress.open.union(*(leg.before.open for leg in history.journey))
    awaited = {chapter for _, chapter in progress.waiting}
    results: dict[str, list[str]] = {}
    for leg in history.journey:
        results.setdefault(leg.game.chapter, []).append(leg.game.seats[0].debrief.result)

    def mark(chapter: str) -> Mark:
        played = results.get(chapter, [])
        if chapter in progress.open:
            return Mark(Standing.OPEN, f"Open, after {counted(len(played), 'try', 'tries')}" if played else "Open")
        if played:
            words = {"win": "Won", "loss": "Lost", "draw": "Drawn"}[played[-1]]
            return Mark(Standing.WON if played[-1] == "win" else Standing.LOST, words)
        if chapter in awaited:
            return Mark(Standing.LOCKED, "Needs more")
        return Mark(Standing.LOCKED, "Passed by") if chapter in offered else Mark(Standing.UNKNOWN)

    reached, unknown = Mark(Standing.REACHED, "The end"), Mark(Standing.UNKNOWN)
    endings = {ending.id: reached if ending.id == progress.ending else unknown for ending in design.endings}
    return {chapter.id: mark(chapter.id) for chapter in design.chapters} | endings
