"""A member's record, in words."""

from campaign.history import Career
from core.script.wording import counted

_RESULTS = {"win": "won", "draw": "drawn", "loss": "lost"}


def record_of(career: Career | None) -> str:
    if career is None:
        return "No games yet"
    results = (f"{career.results[result]} {word}" for result, word in _RESULTS.items() if career.results[result])
    return f"{counted(len(career.games), 'game')}: {', '.join(results)}"
