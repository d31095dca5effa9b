"""The fields of whatever is selected on the board."""

from functools import partial

from core.board.layout import Door
from core.mission.model import Opposition
from editor.edits.floor import join_area, joined_area
from editor.edits.placing import TERMINAL_NUMBERS, renumber_terminal
from editor.edits.things import Thing, changed, edges_of, listed, squares_of
from editor.naming import thing_title
from editor.panels.form import Binding, Choices, Form, Subject
from editor.panels.form_panel import FormPanel
from editor.widgets.empty import EmptyState
from editor.widgets.labels import muted


class Inspector(FormPanel):
    def shape(self) -> object:
        return self.document.selection, self.document.ruleset, self._team_matters()

    def build(self, form: Form) -> None:
        document, thing = self.document, next(iter(self.document.selection), None)
        if thing is None:
            advice = "Take the Select tool (V) and click a room, a door or anything that stands on the board."
            form.rows.addRow(EmptyState("Nothing is selected", advice, icon="cursor-default-click-outline"))
            return
        form.rows.addRow(form.words(lambda: thing_title(document.mission, thing, document.ruleset), "heading"))
        form.rows.addRow(form.words(partial(self._place, thing), "muted"))
        subject = Subject(
            lambda: listed(document.mission, thing.part)[thing.index],
            lambda **changes: changed(document.mission, thing, **changes),
        )
        match thing.part:
            case "tiles":
                self._tile(form, subject, thing)
            case "doors":
                self._door(form, subject)
            case "terminals":
                self._terminal(form, subject, thing)
            case "markers":
                self._marker(form, subject)
            case "opposition":
                self._opposition(form, subject)

    def _place(self, thing: Thing) -> str:
        mission = self.document.mission
        if thing.part == "tiles":
            tile = mission.board.tiles[thing.index]
            return f"{tile.extent[0]} × {tile.extent[1]} squares, from {tile.at}"
        places = [*map(self.document.board.place_name, squares_of(mission, thing)), *map(str, edges_of(mission, thing))]
        return f"At {' and '.join(places)}"

    def _tile(self, form: Form, tile: Subject, thing: Thing) -> None:
        document = self.document

        def areas() -> Choices:
            own = document.mission.board.tiles[thing.index]
            others = [area for area in document.board.plan.areas.values() if area.tiles != (own,)]
            return [("Nothing", None), *((area.name, area.id) for area in others)]

        area = Binding(lambda: joined_area(document.mission, thing), lambda to: join_area(document.mission, thing, to))
        form.add(form.line("Name", tile["name"]))
        form.add(form.choice("Kind", tile["kind"], lambda: [("Room", "room"), ("Hallway", "hallway")]))
        form.add(form.number("TAC", tile["tac"], -99, 99))
        form.add(form.choice("Joined to", area, areas))
        form.rows.addRow(muted("Tiles that are joined make one room, with no wall between them."))

    def _door(self, form: Form, door: Subject) -> None:
        def terminals() -> Choices:
            numbers = {terminal.number for terminal in self.document.mission.board.terminals if terminal.number}
            return [("None", None), *((f"Terminal {number}", number) for number in sorted(numbers))]

        def is_locked(**changes: object) -> bool:
            record = door.record().but(**changes)
            assert isinstance(record, Door)
            return self.document.mission.board.starts_locked(record)

        def advice() -> str:
            if is_locked() and not is_locked(locked=None):
                return "No terminal can unlock this door. Place one on the board, and choose it above."
            return "Whoever controls a door’s terminal works its lock."

        locked = Binding(is_locked, lambda lock: door.change(locked=None if lock == is_locked(locked=None) else lock))
        form.add(form.choice("Terminal", door["terminal"], terminals, "Terminal {} (not on the board)"))
        form.rows.addRow(form.tick("Starts locked", locked))
        form.rows.addRow(form.tick("Starts open", door["open"]))
        form.rows.addRow(form.words(advice, "muted"))

    def _terminal(self, form: Form, terminal: Subject, thing: Thing) -> None:
        numbers = [*((f"Security Terminal {number}", number) for number in TERMINAL_NUMBERS), ("Basic terminal", None)]
        number = Binding(terminal["number"].read, lambda to: renumber_terminal(self.document.mission, thing, to))
        form.add(form.choice("Number", number, lambda: numbers))
        form.add(form.number("Strength", terminal["strength"], 0, 99))
        form.rows.addRow(muted("Strength is how many programs defend it."))

    def _marker(self, form: Form, marker: Subject) -> None:
        def teams() -> Choices:
            return [("Any team", None), *((team.title, team.id) for team in self.document.mission.teams)]

        def meaning() -> str:
            kind = self.document.ruleset.marker_kinds.get(marker["kind"].read())
            return kind.meaning if kind else ""

        if self._team_matters():
            form.add(form.choice("Team", marker["team"], teams, "{} (no such team)"))
        form.rows.addRow(form.words(meaning, "muted"))

    def _team_matters(self) -> bool:
        """Whether a marker is selected that has a team, or could use one."""
        mission, thing = self.document.mission, next(iter(self.document.selection), None)
        if thing is None or thing.part != "markers":
            return False
        marker = mission.board.markers[thing.index]
        return marker.kind == "start" or marker.team is not None or len(mission.teams) > 1

    def _opposition(self, form: Form, group: Subject) -> None:
        form.add(form.choice("Card", group["card"], partial(self.model_choices, opposition=True), "{} (unknown)"))
        form.add(form.number("Count", group_count(group), 0, 999))
        form.rows.addRow(form.tick("Losses are replaced", group["reinforce"]))
        form.rows.addRow(form.words(lambda: arrivals(group), "muted"))


def group_count(group: Subject) -> Binding:
    return Binding(group["total"].read, group["count"].write)


def arrivals(group: Subject) -> str:
    record = group.record()
    assert isinstance(record, Opposition)
    placed = min(len(record.at), record.total)
    return f"On the board: {placed}. Arriving at entry markers: {record.total - placed}."
