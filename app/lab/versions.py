"""The other versions of a mission that it can be compared with."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from app.missions import open_mission
from app.roster.dialogs import Form as Dialog
from core.lab.study import Subject
from core.mission.file import MISSION_FORMAT
from core.mission.squads import staffed
from editor.document import Document
from editor.panels.form import Form
from editor.panels.form_panel import FormPanel
from editor.panels.teams import TeamsSection
from editor.widgets.dialogs import choose_file_to_open

Source = Callable[[], Subject | None]
"""It may ask the user, who may think better of it, and it may raise `BreachplanError`."""


def versions(
    parent: QWidget, subject: Subject, document: Document | None, folder: Path
) -> Iterator[tuple[str, Source]]:
    def known(name: str, **changes: object) -> tuple[str, Source]:
        return name, partial(replace, subject, name=name, **changes)

    if document:
        earlier, done = list(document.draft.versions())[1:], document.history.index()
        if done:
            yield known(f"Before “{document.history.text(done - 1)}”", mission=earlier[done - 1])
        if done > 1:
            yield known("As it was opened", mission=earlier[0])
        for draft in document.drafts:
            if draft is not document.draft:
                yield known(draft.name, mission=draft.mission, rules=draft.ruleset)
    yield "Another squad or loadout…", partial(_other_squad, parent, subject)
    yield "A mission’s file…", partial(_from_a_file, parent, subject, folder)


def _from_a_file(parent: QWidget, subject: Subject, folder: Path) -> Subject | None:
    if path := choose_file_to_open(
        parent, "Compare with", f"Missions (*{MISSION_FORMAT.suffix});;All files (*)", folder
    ):
        mission, rules = open_mission(path)
        return replace(subject, mission=mission, rules=rules, name=path.name)
    return None


def _other_squad(parent: QWidget, subject: Subject) -> Subject | None:
    dialog, scratch = (
        Dialog(parent, "Another squad", "The mission itself is not changed.", "Use it"),
        Document(subject.rules),
    )
    scratch.load(staffed(subject.mission, subject.rules, subject.rules.cards), subject.rules)
    panel = _SquadPanel(scratch)
    panel.setFixedHeight(440)
    dialog.content.addWidget(panel)
    scratch.setParent(dialog)
    return replace(subject, mission=scratch.mission, name="The other squad") if dialog.ask() == "Use it" else None


class _SquadPanel(FormPanel):
    def shape(self) -> object:
        return ()

    def build(self, form: Form) -> None:
        TeamsSection(self.document).build_squad(form)
