"""What a game asks of a team as a whole, and what it lets one bring."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QHBoxLayout

from core.mission.model import Mission
from core.mission.rules import MissionRules, StoreKind, TeamRule
from editor.panels.binding import Binding
from editor.panels.form import Form, row
from editor.widgets.labels import Label, tooltip
from editor.widgets.symbols import Symbol

_MOST_STORED = 9999


def add_team_rules(form: Form, read: Callable[[], Sequence[TeamRule]]) -> None:
    """Each with a sign of whether it is kept, and with what the team has."""

    def build(inner: Form) -> None:
        inner.rows.setVerticalSpacing(3)
        inner.rows.setContentsMargins(0, 0, 0, 6)
        inner.add_section("Team rules")
        for rule in read():
            look = ("circle-outline", 15, "muted") if rule.lacking else ("alert", 15, "warning")
            sign = Symbol(*look) if rule.fault else Symbol("check", 15, "good")
            sign.setAccessibleName(f"{rule.text}: {'not kept' if rule.fault else 'kept'}")
            text, tally = Label(rule.text), Label(rule.tally, "warning" if rule.fault else "muted", wrap=False)
            text.setMinimumWidth(1)
            line = QHBoxLayout()
            line.setSpacing(7)
            line.addWidget(sign)
            line.addWidget(text, 1)
            line.addWidget(tally)
            inner.rows.addRow(line)

    form.nest(read, build, shown=lambda: bool(read()))


def stores_shown(rules: MissionRules, stores: Binding) -> dict[str, StoreKind]:
    """Those that the game describes, and any other that the file has, so that it can be taken out."""
    unknown = {name: StoreKind(name, f"{rules.title} does not list this.", _MOST_STORED) for name in stores.read()}
    known = rules.store_kinds()
    return {**known, **{name: kind for name, kind in unknown.items() if name not in known}} if known else {}


def add_stores(form: Form, rules: MissionRules, stores: Binding) -> None:
    def stored(name: str, least: int) -> Binding:
        def write(count: int) -> Mission:
            held = stores.read() | {name: count if count > least else 0}
            return stores.write({key: value for key, value in held.items() if value})

        return Binding(lambda: stores.read().get(name, least), write)

    for name, kind in stores_shown(rules, stores).items():
        label, field = Label(kind.label), form.number(kind.label, stored(name, kind.least), kind.least, kind.most)
        label.setMinimumWidth(1)
        for widget in (label, field):
            widget.setToolTip(tooltip(kind.meaning))
        form.rows.addRow(row(label, field))
