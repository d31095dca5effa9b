"""A plot's title, briefing and endings. They give no number that tuning may change."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from core.mission.model import Endings
from core.rules.human_interface.plotting import tales
from core.rules.human_interface.plotting.garrison import Garrison
from core.rules.human_interface.plotting.plot import Plot
from core.script.wording import listed, sentence_case

_SECOND_ARTICLE = re.compile(r"(?<=\bthe )[Tt]he ")
"""The tales put "the" before a name, and a user's tile or card may have its own."""


class Telling(NamedTuple):
    title: str
    endings: Endings
    job: str
    locks: str
    guards: str
    heavies: str
    warnings: str

    def briefing(self, *, with_heavies: bool) -> str:
        dangers = (self.guards, self.heavies, self.warnings) if with_heavies else (self.guards, self.warnings)
        return _SECOND_ARTICLE.sub("", "\n\n".join((self.job, self.locks, " ".join(dangers))))


def told(plot: Plot, style: str, garrison: Garrison) -> Telling:
    tale, pick = tales.TALES[style], plot.whim.pick
    entries = [f"the {name}" for name in garrison.entries]
    names = plot.names | {"firm": pick(tales.FIRMS), "client": pick(tales.CLIENTS), "guard": garrison.guard.name}
    names |= {"entries": listed(entries), "either_entry": listed(entries, "or")}

    def filled(*passages: str) -> str:
        return " ".join(sentence_case(each.format_map(names)) for passage in passages for each in _sentences(passage))

    way_in = tales.WAYS_IN[0] if style == "escape" else pick(tales.WAYS_IN)
    return Telling(
        job=filled(pick(tale.hooks), way_in, pick(tale.orders)),
        locks=" ".join(_locks(plot)),
        guards=filled(pick(tales.OPPOSITION)),
        heavies=tales.HEAVIES.format(heavy=garrison.heavy.name) if garrison.heavy else "",
        warnings=filled(*plot.warnings),
        endings=Endings(win=filled(pick(tale.wins)), loss=filled(pick(tale.losses))),
        title=f"{pick(tales.ADJECTIVES)} {pick(tale.nouns)}",
    )


def _sentences(passage: str) -> list[str]:
    return passage.replace(". ", ".\n").splitlines()


def _locks(plot: Plot) -> Iterator[str]:
    building, wordings = plot.building, plot.whim.shuffled(tales.GATES)
    for lock in (*building.gates, *(lock for lock in building.locks if lock.is_shortcut)):
        near, far = lock.doors[0]
        sealed = listed(list(dict.fromkeys(far.name for _, far in lock.doors)), "or")
        wording = plot.whim.pick(tales.SHORTCUTS) if lock.is_shortcut else wordings.pop()
        terminal = plot.site.terminals[lock].title
        yield wording.format(terminal=terminal, room=lock.room.name, sealed=sealed, near=near.name, far=far.name)
