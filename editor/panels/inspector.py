"""The fields of whatever is selected."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QAbstractSpinBox, QHBoxLayout, QLineEdit, QVBoxLayout

from core.script.wording import counted
from editor.citations import can_be_cited, citing
from editor.edits.things import Part, Thing, edges_of, listed, squares_of
from editor.naming import PART_GLYPHS, how_many, record_glyph, rule_sentence, thing_title
from editor.panels.folds import Caption, Folds
from editor.panels.form import Form
from editor.panels.form_panel import FormPanel
from editor.panels.row_buttons import Link
from editor.panels.thing_fields import FIELDS, Batch
from editor.widgets.empty import EmptyState
from editor.widgets.labels import Label, muted
from editor.widgets.symbols import Symbol

_MOST_LINKS = 20
_ALL_AT_ONCE = "A change applies to them all."
_EACH_KIND = "A change applies to all of one kind."


class Inspector(FormPanel):
    def focus_name(self, gesture: object = None) -> None:
        """Puts the keyboard in the selection's name or text, ready to type over it; or else in its first field.

        With a `gesture`, what is typed there joins that gesture's step.
        """
        self.follower.catch_up()
        fields = self.fields()
        named = [field for field in fields if field.accessibleName() in ("Name", "Text")]
        for field in (*named, *fields)[:1]:
            field.setFocus()
            if gesture and isinstance(form := field.parentWidget(), Form):
                form.carry_on(gesture)
            if isinstance(field, QLineEdit | QAbstractSpinBox):
                field.selectAll()

    def shape(self) -> object:
        """Another thing of the same kind reuses the fields, which are slow to make."""
        counts = Counter(thing.part for thing in self.document.selection)
        return self.document.ruleset, counts if len(counts) > 1 else {part: n > 1 for part, n in counts.items()}

    @property
    def _thing(self) -> Thing:
        return self.document.selection[0]

    def build(self, form: Form) -> None:
        selection = self.document.selection
        parts = [part for part in FIELDS if any(thing.part == part for thing in selection)]
        if not parts:
            advice = "Take the Select tool (V) and click a room, a door or anything that stands on the board."
            form.rows.addRow(EmptyState("Nothing is selected", advice, icon="cursor-default-click-outline"))
        elif len(selection) == 1:
            self._build_one(form)
        elif len(parts) == 1:
            tally = form.words(partial(self._tally, parts[0]), "heading")
            _add_header(form, PART_GLYPHS[parts[0]], tally, muted(_ALL_AT_ONCE))
            self._add_fields(parts[0], form)
        else:
            _add_header(form, "select-group", Label(counted(len(selection), "thing"), "heading"), muted(_EACH_KIND))
            folds = Folds()
            for part in parts:
                title = self._tally(part)
                folds.open.add(title)
                folds.add(form, title, partial(Caption, PART_GLYPHS[part], title), partial(self._add_fields, part))

    def _build_one(self, form: Form) -> None:
        document, part = self.document, self._thing.part

        def glyph() -> str:
            return record_glyph(part, listed(document.mission, part)[self._thing.index], document.ruleset)

        def build_header(header: Form) -> None:
            title = header.words(lambda: thing_title(document.mission, self._thing, document.ruleset), "heading")
            _add_header(header, glyph(), title, header.words(lambda: self._about(self._thing), "muted"))

        form.nest(glyph, build_header)
        self._add_fields(part, form)
        if part == "terminals":
            links = partial(self._add_links, "Works the locks of", self._doors)
            form.nest(self._doors, links, shown=lambda: bool(self._doors()))
        if can_be_cited(self._thing):
            form.nest(self._users, partial(self._add_links, "Used by", self._users))

    def _tally(self, part: Part) -> str:
        return how_many(sum(thing.part == part for thing in self.document.selection), part)

    def _add_fields(self, part: Part, form: Form) -> None:
        FIELDS[part](form, Batch(self.document, part))

    def _about(self, thing: Thing) -> str:
        document, mission = self.document, self.document.mission
        match thing.part:
            case "tiles":
                tile = mission.board.tiles[thing.index]
                return f"{tile.extent[0]} × {tile.extent[1]} squares, from {tile.at}"
            case "heights":
                squares = squares_of(mission, thing)
                return f"{counted(len(squares), 'square')}, from {document.board.place_name(squares[0])}"
            case "teams":
                return counted(len(mission.teams[thing.index].members), "member")
            case "objectives" | "triggers":
                return rule_sentence(mission, thing, document.ruleset, document.glossary)
        places = [*map(document.board.place_name, squares_of(mission, thing)), *map(str, edges_of(mission, thing))]
        return f"At {' and '.join(places)}" if places else "Starts off the board"

    def _users(self) -> list[Thing]:
        return citing(self.document.mission, self._thing, self.document.ruleset)

    def _doors(self) -> list[Thing]:
        layout = self.document.mission.board
        number = layout.terminals[self._thing.index].number
        return [Thing("doors", index) for index, door in enumerate(layout.doors) if number and door.terminal == number]

    def _add_links(self, title: str, linked: Callable[[], list[Thing]], form: Form) -> None:
        things = linked()
        form.rows.setVerticalSpacing(2)
        form.add_section(title)
        for thing in things[:_MOST_LINKS]:
            link = Link(PART_GLYPHS[thing.part])
            link.clicked.connect(partial(self._go_to, thing))
            form.rows.addRow(form.keep(link, partial(self._word_link, link, thing)))
        if not things:
            form.rows.addRow(muted("No objective or trigger."))
        elif len(things) > _MOST_LINKS:
            form.rows.addRow(muted(f"And {len(things) - _MOST_LINKS} more."))

    def _word_link(self, link: Link, thing: Thing) -> None:
        mission = self.document.mission
        title = thing_title(mission, thing, self.document.ruleset)
        if thing.part == "doors":
            link.say(f"{title} at {mission.board.doors[thing.index].edges[0]}")
        else:
            link.say(title if thing.part == "triggers" and mission.triggers[thing.index].name else self._about(thing))

    def _go_to(self, thing: Thing, *_: object) -> None:
        self.document.select(thing)
        if edges := edges_of(self.document.mission, thing):
            self.document.revealed.emit(tuple(edges[0]))


def _add_header(form: Form, glyph: str, title: Label, about: Label) -> None:
    words = QVBoxLayout()
    words.setSpacing(1)
    words.addWidget(title)
    words.addWidget(about)
    header = QHBoxLayout()
    header.setContentsMargins(0, 0, 0, 8)
    header.setSpacing(10)
    header.addWidget(Symbol(glyph, 28, "accent"))
    header.addLayout(words, 1)
    form.rows.addRow(header)
