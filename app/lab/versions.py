"""The other versions of a mission that it can be compared with."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from app.missions import open_mission
from app.roster.dialogs import Form as Dialog
from core.content.catalogue import Catalogue
from core.lab.study import Subject
from core.mission.file import MISSION_FORMAT
from core.mission.model import Member, Mission
from core.mission.squads import staffed
from core.play.ruleset import Ruleset
from core.script.wording import listed, sentence_case
from editor.document import Document
from editor.panels.form import Form
from editor.panels.form_panel import FormPanel
from editor.panels.teams import TeamsSection
from editor.widgets.dialogs import choose_file_to_open


class Version(NamedTuple):
    name: str
    of: Callable[[Subject], Subject]
    """Given the mission as it is now."""
    is_newer: bool = False
    """A comparison reads from the older to the newer."""


Source = Callable[[], Version | None]
"""It may ask the user, who may think better of it, and it may raise `BreachplanError`."""


def versions(
    parent: QWidget, subject: Subject, document: Document | None, folder: Path
) -> Iterator[tuple[str, Source]]:
    if document:
        earlier, done = list(document.draft.versions())[1:], document.history.index()
        known = [(f"Before “{document.history.text(done - 1)}”", earlier[done - 1])] if done else []
        known += [("As it was opened", earlier[0])] if done > 1 else []
        for name, mission in known:
            yield name, partial(Version, name, partial(replace, mission=mission))
        for draft in document.drafts:
            if draft is not document.draft:
                yield draft.name, partial(_another_mission, draft.name, draft.mission, draft.ruleset)
    yield "Another squad or loadout…", partial(_other_squad, parent, subject)
    yield "A mission’s file…", partial(_from_a_file, parent, folder)


def _another_mission(name: str, mission: Mission, rules: Ruleset) -> Version:
    return Version(name, partial(replace, mission=mission, rules=rules))


def _from_a_file(parent: QWidget, folder: Path) -> Version | None:
    path = choose_file_to_open(parent, "Compare with", f"Missions (*{MISSION_FORMAT.suffix});;All files (*)", folder)
    return _another_mission(path.name, *open_mission(path)) if path else None


def _other_squad(parent: QWidget, subject: Subject) -> Version | None:
    dialog, rules = Dialog(parent, "Another squad", "The mission itself is not changed.", "Use it"), subject.rules
    scratch = Document(rules)
    scratch.load(mission := staffed(subject.mission, rules, rules.cards), rules)
    scratch.draft.ruleset = rules
    panel = _SquadPanel(scratch)
    panel.setFixedHeight(440)
    dialog.content.addWidget(panel)
    scratch.setParent(dialog)
    if dialog.ask() != "Use it":
        return None
    squad = scratch.mission.first_team.members
    name = _differences(mission.first_team.members, squad, rules.cards) or "The same squad"
    return Version(name, lambda now: replace(now, mission=now.mission.with_members(squad)), is_newer=True)


def _differences(old: Sequence[Member], new: Sequence[Member], cards: Catalogue) -> str:
    """Such as "With Karo and Morgan’s Baseball Bat; without U-Bolt"."""

    def things(squad: Sequence[Member], other: Sequence[Member]) -> Counter[str]:
        found: Counter[str] = Counter()
        for member in squad:
            kit = cards.loadout(member.card, member.equipment) if any(m.card == member.card for m in other) else ()
            found.update([name := cards.name_of(member), *(f"{name}’s {item.name}" for item in kit)])
        return found

    before, after = things(old, new), things(new, old)
    parts = [
        f"{word} {listed(list(each))}" for word, each in (("with", after - before), ("without", before - after)) if each
    ]
    return sentence_case("; ".join(parts))


class _SquadPanel(FormPanel):
    def shape(self) -> object:
        return ()

    def build(self, form: Form) -> None:
        TeamsSection(self.document).build_squad(form)
