"""A member of the team, with their equipment and all that can be done with them."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDropEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from app.cards.photos import file_in
from app.cards.strokes import chamfered
from app.roster.desk import Desk
from app.roster.team.clinic import visit_clinic
from app.roster.team.deals import dismissing
from app.roster.team.details import edit_details
from app.roster.team.items import ItemStrip, strips_for
from app.roster.team.loadouts import choose_loadout, save_loadout
from app.roster.team.plate import CUT, HEAD, PAD, Plate, tint_for
from app.roster.team.popups import popup
from app.roster.team.portraits import read_portrait
from app.roster.team.veil import Veil
from campaign.roster import Recruit
from editor.drawing.colours import current_colours, mixed
from editor.widgets.actions import Action
from editor.widgets.buttons import icon_button, quiet_button
from editor.widgets.labels import Label, literal, tooltip

TILE_WIDTH = 340


class MemberTile(QWidget):
    def __init__(self, desk: Desk, member: Recruit) -> None:
        super().__init__()
        self.member, self._desk = member, desk
        self._shown: object = None
        self._strips: list[ItemStrip] = []
        self._plate = Plate()
        self._plate.clicked.connect(self._edit)
        self._shop = icon_button("", "cart-outline", self._buy)
        self._more = icon_button("", "dots-vertical", self._show_menu)
        self._ailments, self._faults = Label("", "warning"), Label("", "danger")
        self._treat = quiet_button("", "medical-bag", lambda: visit_clinic(desk, self.member))
        self._replace = quiet_button("Replace", "account-switch-outline", self._find_successor)
        self._bare = Label("Carries nothing. Drag equipment here.", "muted")
        self._kit = QGridLayout()
        self._lay_out()
        self.veil = Veil(self, HEAD)
        self.setAcceptDrops(True)

    def show_member(self, member: Recruit, record: str) -> None:
        desk, name, fitness = self._desk, member.name, member.fitness
        picture = desk.portrait(member)
        showing = member, record, picture and picture.cacheKey(), desk.charter.cards, desk.charter.settings
        if showing == self._shown:
            return
        self._shown, self.member = showing, member
        self.setAccessibleName(name)
        self._plate.show_member(member, desk.roster, picture, record)
        names = {
            self._shop: f"Buy for {name}",
            self._more: f"More for {name}",
            self._treat: f"Treat {name}",
            self._replace: f"Replace {name}",
        }
        for button, words in names.items():
            button.setAccessibleName(words)
            button.setToolTip(tooltip(words))
        self._shop.setVisible(not fitness.lost)
        self._replace.setVisible(fitness.lost)
        self._treat.setText(literal(desk.charter.steps.clinic))
        self._treat.setVisible(bool(desk.charter.steps.treatments(member.condition)))
        self._ailments.set_role("danger" if fitness.lost else "warning")
        self._ailments.setToolTip(tooltip(fitness.bar))
        faults = desk.roster.loadout_faults(member)
        for label, text in (self._ailments, " · ".join(fitness.ailments)), (self._faults, "\n".join(faults)):
            label.setText(text)
            label.setVisible(bool(text))
        self._show_equipment()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, outline = current_colours(), chamfered(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), CUT)
        edge = mixed(colours.line, tint_for(self.member, colours), 0.7 if self.member.fitness.bar else 0.2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(outline, QColor(colours.raised))
            painter.strokePath(outline, QPen(edge, 1))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._show_menu()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Cards and items are left to the team's panel, which shows every target at once."""
        if file_in(event.mimeData()):
            self.veil.tell("Use as their portrait", ["It is cropped to a square."], "good")
            self.veil.light(True)
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.veil.hide()

    def dropEvent(self, event: QDropEvent) -> None:
        self.veil.hide()
        if path := file_in(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            QTimer.singleShot(0, self, partial(self._take_portrait, path))

    def _lay_out(self) -> None:
        corner = QHBoxLayout(self._plate)
        corner.setContentsMargins(0, 4, PAD, 0)
        corner.setSpacing(0)
        corner.addStretch()
        for button in (self._shop, self._more):
            corner.addWidget(button, alignment=Qt.AlignmentFlag.AlignTop)
        health = QHBoxLayout()
        health.addWidget(self._ailments, 1)
        health.addWidget(self._treat)
        health.addWidget(self._replace)
        self._faults.setMinimumWidth(1)  # Else a long name in it would push other tiles out of sight.
        self._kit.setSpacing(3)
        for place in range(2):
            self._kit.setColumnStretch(place, 1)
        body = QVBoxLayout()
        body.setContentsMargins(PAD, 4, PAD, PAD)
        body.setSpacing(3)
        body.addLayout(health)
        body.addLayout(self._kit)
        body.addWidget(self._bare)
        body.addWidget(self._faults)
        body.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._plate)
        column.addLayout(body)

    def _show_equipment(self) -> None:
        earlier, self._strips = self._strips, strips_for(self._desk, self.member.equipment, self._strips)
        for old in earlier:
            self._kit.removeWidget(old)
            if old not in self._strips:
                old.hide()
                old.deleteLater()
        for place, strip in enumerate(self._strips):
            self._kit.addWidget(strip, *divmod(place, 2))
            strip.show()
        self._bare.setVisible(not (self._strips or self.member.fitness.lost))

    def _show_menu(self) -> None:
        desk, member = self._desk, self.member
        shop = Action(self, literal(f"Buy for {member.name}"), self._buy, icon="cart-outline")
        fit = Action(self, "Apply a loadout…", lambda: choose_loadout(desk, member), icon="bag-personal-outline")
        save = Action(self, "Save as a loadout…", lambda: save_loadout(desk, member), icon="content-save-outline")
        details = Action(self, "Details…", self._edit, icon="card-account-details-outline")
        replace = Action(self, "Replace…", self._find_successor, icon="account-switch-outline")
        shop.disable_because(member.fitness.bar if member.fitness.lost else "")
        fit.disable_because(shop.reason or ("" if desk.overview.loadouts else "No loadout has been saved yet."))
        save.disable_because("" if member.equipment else f"{member.name} carries nothing.")
        with popup(self._more) as menu:
            for group in (details, shop), (fit, save), (replace,):
                menu.addSeparator()
                for action in group:
                    action.setParent(menu)
                    menu.addAction(action)
            dismissal = dismissing(desk, member)
            dismissal.offer(menu, f"Dismiss, for {dismissal.price if dismissal.quote.price else 'nothing'} back")
            dismissal.offer(menu, "Dismiss with a custom refund", custom=True)

    def _edit(self) -> None:
        edit_details(self._desk, self.member)

    def _buy(self) -> None:
        self._desk.shop_requested.emit(self.member.id)

    def _find_successor(self) -> None:
        self._desk.replacement_requested.emit(self.member.id)

    def _take_portrait(self, path: Path) -> None:
        team, member = self._desk.team, self.member
        self._desk.do(lambda: team.describe(member.id, portrait=read_portrait(path)), "That cannot be a portrait")
