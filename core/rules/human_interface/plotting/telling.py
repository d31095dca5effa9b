"""A plot's title, briefing and endings. They give no number that tuning may change."""

from collections.abc import Iterator

from core.mission.model import Endings
from core.rules.human_interface.plotting import tales
from core.rules.human_interface.plotting.garrison import Garrison
from core.rules.human_interface.plotting.plot import Plot
from core.script.wording import listed, sentence_case


def told(plot: Plot, style: str, garrison: Garrison) -> tuple[str, str, Endings]:
    tale, pick = tales.TALES[style], plot.whim.pick
    entries = [f"the {name}" for name in garrison.entries]
    names = plot.names | {"firm": pick(tales.FIRMS), "client": pick(tales.CLIENTS), "guard": garrison.guard.name}
    names |= {"entries": listed(entries), "either_entry": listed(entries, "or")}

    def filled(*passages: str) -> str:
        return " ".join(sentence_case(each.format_map(names)) for passage in passages for each in _sentences(passage))

    way_in = tales.WAYS_IN[0] if style == "escape" else pick(tales.WAYS_IN)
    paragraphs = (
        filled(pick(tale.hooks), way_in, pick(tale.orders)),
        " ".join(_locks(plot)),
        filled(pick(tales.OPPOSITION), *plot.warnings),
    )
    endings = Endings(win=filled(pick(tale.wins)), loss=filled(pick(tale.losses)))
    return f"{pick(tales.ADJECTIVES)} {pick(tale.nouns)}", "\n\n".join(paragraphs), endings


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
