"""For each reader that only the window has, and for files as the window shows them."""

import json
import os
from contextlib import contextmanager

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton, QTabBar

from app.shell.recovery.copies import Note
from app.shell.settings import Settings
from app.shell.views import View
from app.shell.window import Window
from core.files.versions import Archive, Version
from core.mission.file import MISSION_FORMAT, mission_bytes, read_mission, write_mission
from core.play.plan import Plan
from editor.widgets.actions import label_of
from tests.fuzz import damage, originals
from tests.fuzz.trees import damaged
from tests.ui import discard, settle

_YES = "Restore", "Resume", "Import"


@contextmanager
def _window():
    """Whoever sits at it says yes to each offer, and closes any other dialog. It is drawn before it is shut."""
    window, answerer = Window(Settings.of_the_user()), QTimer(interval=1, timeout=_answer)
    answerer.start()
    try:
        window.resize(1366, 768)
        window.show_view(View.EDITOR)
        window.show()
        yield window
        settle()
        window.grab()
    finally:
        answerer.stop()
        discard(window)


def _answer():
    if dialog := QApplication.activeModalWidget():
        offers = [each for each in dialog.findChildren(QPushButton) if each.text() in _YES and each.isEnabled()]
        (offers[0].click if offers else dialog.reject)()


def _choose(window, label):
    actions = (action for menu in window.editor.menus().values() for action in menu if action)
    next(action for action in actions if label_of(action) == label).trigger()


def opened(case):
    """Each is damaged again until a command accepts it, since the readers have been tried without the window."""
    game, number = case.game, case.luck.randrange(1, 6)
    name, spoil, sound, trial = case.luck.choice(
        [
            ("a.mission.json", damage.of_json, lambda: mission_bytes(originals.mission(game, number)), ["inspect"]),
            ("a.game.json", damage.of_save, lambda: originals.save(game, number), ["play", "--stop-after-turn", 1]),
            ("a.design.json", damage.of_json, lambda: originals.design_file(game), ["check"]),
            ("a.campaign", damage.of_database, lambda: originals.campaign(game)[0], ["campaign", "show"]),
        ]
    )
    paths = (case.give(name, spoil(sound(), case.luck), case.out) for _ in range(20))
    path = next((path for path in paths if case.command(*trial, path)), None)
    with _window() as window:
        window.offer_file(path or case.out / name)
        _look_through(window)
        if window.mission:
            window.playing.take_to_table(window.mission, set_up=case.luck.random() < 0.5)
    return path is not None


def _look_through(window):
    for bar in [bar for bar in window.workspaces[window.view].findChildren(QTabBar) if bar.isVisible()]:
        for place in range(bar.count()):
            bar.setCurrentIndex(place)
            settle()


def settings(case):
    path = case.give("a.mission.json", mission_bytes(mission := originals.mission(case.game, 1)))
    team, starts = mission.first_team, [marker.at for marker in mission.board.markers_of("start")]
    plan = Plan(
        squads={team.id: {"members": team.members[:1], "instead_of": team.members, "name": "Few", "stores": {}}},
        starts={team.id: {"squares": starts[:1], "among": starts}},
        options={name: {"value": value, "instead_of": value} for name, value in mission.options.items()},
        difficulty=1,
        seats={team.id: "random"},
        seed=3,
        typed=True,
    )
    sound = {
        "theme": "dark",
        "game": case.game,
        "speed": "fast",
        "recent": ["a.mission.json"],
        "geometry": "01d9d0cb00030000",
        "layouts": {"Editor": "000000ff00000000fd00000002"},
        "printing": {"paper": "letter", "square_mm": 20, "usual_square_mm": 30, "cards": "all"},
        "plans": {f"{case.game}/{mission.title}": plan.to_json()},
    }
    case.give("settings.json", damage.of_json(json.dumps(sound).encode(), case.luck), case.home)
    with _window() as window:
        accepted = bool(window.settings.now.plans)
        window.offer_file(path)
        window.playing.set_up_game()
        assert window.settings.recent_files[0] == path.resolve(), "it remembers nothing new"
    return accepted


def recovery(case):
    """What a crash leaves: unsaved work with its note, a game with its lock, and a file's previous versions."""
    sound = mission_bytes(originals.mission(case.game, 1))
    path = case.give("a.mission.json", sound)
    work = case.luck.choice(
        [("unsaved.mission.json", sound), ("unsaved.design.json", originals.design_file(case.game))]
    )
    note = Note.about("Lost", path, "0f").to_json()
    files = {f"recovery/1/{work[0]}": work[1], "games/a.game.json": originals.save(case.game, 1), "earlier": sound}
    if (spoilt := case.luck.choice([*files, "note", "note"])) == "note":
        # A relative address, so that no damage to it can name a place outside the case's folder.
        note = damaged(note | {"address": "a%20b.mission.json"}, case.luck)
    else:
        files[spoilt] = damage.of_json(files[spoilt], case.luck)
    Archive(case.home / "versions", MISSION_FORMAT.suffix).keep(path, Version(files.pop("earlier"), 1e9))
    for name, content in (
        files | {"recovery/1/note.json": json.dumps(note).encode(), "games/a.game.json.lock": b""}
    ).items():
        case.give(name, content, case.home)
    os.utime(case.home / "games/a.game.json.lock", (1e9, 1e9))
    with _window() as window:
        window.recover()
        restored = any(workspace.is_modified for workspace in window.workspaces.values())
        window.offer_file(path)
        _choose(window, "Previous versions")
    return restored


def clipboard(case):
    mission = originals.mission(case.game, case.luck.randrange(1, 12))
    path = case.give("a.mission.json", mission_bytes(mission.but(board=mission.board.but(backdrop=None))))
    with _window() as window:
        window.offer_file(path)
        document, board = window.editor.document, window.editor.focusProxy()
        _choose(window, "Select all")
        _choose(window, "Copy")
        sound, before = QApplication.clipboard().text().encode(), document.mission
        for _ in range(8):  # A window costs far more than a paste.
            QApplication.clipboard().setText(damage.of_json(sound, case.luck).decode(errors="replace"))
            _choose(window, "Paste")
            for key in case.luck.choices((Qt.Key_Right, Qt.Key_Down), k=case.luck.choice((0, 30))):
                QTest.keyClick(board, key)
            QTest.keyClick(board, Qt.Key_Return)
            QTest.keyClick(board, Qt.Key_Escape)
        write_mission(document.mission, case.out / "pasted.mission.json")
        return read_mission(case.out / "pasted.mission.json") != before
