"""The print dialog."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import (
    QDialog,
    QFrame,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QProgressBar,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from app.printing.dialogs.choices import OrderForm
from app.printing.dialogs.preview import Preview
from app.printing.dialogs.runner import Runner
from app.printing.jobs import Job, Jobs
from app.printing.paper import Matter, Order
from app.printing.press import print_pages, write_pdf
from app.printing.printout import PAGE_SIZES, Printout
from core.board.work import Work
from editor.drawing.icons import icon
from editor.widgets.buttons import icon_button
from editor.widgets.dialogs import choose_file_to_save
from editor.widgets.labels import Label, heading, muted

_SIDE, _ROW = 290, 32
_SIZE = QSize(1060, 900)


class PrintDialog(QDialog):
    """It stays open, as a mission's pages are wanted together. `base` is where its files go, less their endings."""

    def __init__(self, parent: QWidget, jobs: Jobs, order: Order, base: Path) -> None:
        super().__init__(parent)
        self.setWindowTitle("Print")
        self._jobs, self._base = jobs, base
        self._runner, self._sending = Runner(self), False
        self._list, self.form, self.preview = QListWidget(), OrderForm(order, next(iter(jobs.values()))), Preview()
        self._advice, self._news, self._place = muted(), Label(), Label("", "muted", wrap=False)
        self._progress = QProgressBar(textVisible=False, maximum=1000)
        self._progress.setAccessibleName("Progress")
        self._progress.setFixedHeight(4)
        self._save, self._print, self._close = map(QPushButton, ("Save as PDF…", "Print…", "Close"))
        self._zooms = {
            steps: icon_button(name, glyph, partial(self.preview.zoom, steps))
            for steps, name, glyph in (
                (-1, "Zoom out", "magnify-minus-outline"),
                (1, "Zoom in", "magnify-plus-outline"),
            )
        }
        self._lay_out()
        self._list.currentRowChanged.connect(lambda: self._begin(0))
        self.form.changed.connect(lambda: self._begin(self.preview.page))
        self.preview.moved.connect(self._follow)
        self._runner.progressed.connect(self._show_progress)
        self._runner.failed.connect(lambda fault: self._settle(fault, "danger"))
        self._save.clicked.connect(self._save_pdf)
        self._print.clicked.connect(self._send_to_a_printer)
        self._close.clicked.connect(self.reject)
        self.resize(_SIZE.boundedTo(parent.window().size() - QSize(30, 40)))
        self._list.setCurrentRow(0)

    def reject(self) -> None:
        """While pages are being sent, it only stops that."""
        self._runner.cancel()
        if self._sending:
            self._settle("Stopped.", "warning")
        else:
            super().reject()

    @property
    def _job(self) -> tuple[Matter, Job]:
        return list(self._jobs.items())[self._list.currentRow()]

    def _lay_out(self) -> None:
        self._list.setAccessibleName("What to print")
        self._list.setFixedHeight(_ROW * len(self._jobs) + 6)
        for job in self._jobs.values():
            QListWidgetItem(icon(job.icon), job.title, self._list).setSizeHint(QSize(0, _ROW))
        self._save.setProperty("role", "primary")
        self._save.setDefault(True)
        self._news.setMinimumWidth(1)
        panel = QFrame()
        panel.setProperty("role", "panel")
        panel.setFixedWidth(_SIDE)
        side = QVBoxLayout(panel)
        side.setContentsMargins(18, 16, 18, 16)
        side.setSpacing(10)
        for part in (heading("Print"), self._list, self._advice, self.form):
            side.addWidget(part)
        side.addStretch(1)
        others = QHBoxLayout()
        others.addWidget(self._print)
        others.addWidget(self._close)
        for last in (self._news, self._progress, self._save):
            side.addWidget(last)
        side.addLayout(others)
        foot, right, whole = QHBoxLayout(), QVBoxLayout(), QHBoxLayout(self)
        foot.setContentsMargins(14, 3, 10, 3)
        foot.addWidget(self._place, 1)
        for button in self._zooms.values():
            foot.addWidget(button)
        right.addWidget(self.preview, 1)
        right.addLayout(foot)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addWidget(panel)
        whole.addLayout(right, 1)

    def _begin(self, page: int) -> None:
        def show(printout: Printout) -> None:
            self.preview.show_printout(printout, page)
            self._settle()

        job = self._job[1]
        self._advice.setText(job.advice)
        self.form.offer(job)
        self.preview.show_printout(None)
        self._runner.begin(job.lay_out(self.form.order), show)
        self._settle()

    def _send(self, work: Work[None], news: str) -> None:
        self._runner.begin(work, lambda _: self._settle(news, "good"))
        self._settle(sending=True)

    def _settle(self, news: str = "", role: str = "", *, sending: bool = False) -> None:
        self._sending = sending
        self._news.setText(news)
        self._news.set_role(role)
        self._progress.hide()
        self._close.setText("Stop" if sending else "Close")
        for part in (self._list, self.form):
            part.setEnabled(not sending)
        for button in (self._save, self._print):
            button.setEnabled(self.preview.printout is not None and not sending)
        self._follow()

    def _show_progress(self, share: float) -> None:
        self._progress.setValue(round(share * self._progress.maximum()))
        self._progress.show()

    def _follow(self) -> None:
        printout, waiting = self.preview.printout, "Laying it out…" if self._runner.is_busy else ""
        self._place.setText(f"Page {self.preview.page + 1} of {len(printout.pages)}" if printout else waiting)
        for steps, button in self._zooms.items():
            button.setEnabled(self.preview.can_zoom(steps))

    def _save_pdf(self) -> None:
        printout, (matter, job) = self.preview.printout, self._job
        assert printout
        words = [self._base.name] if matter is Matter.SHEET else [self._base.name, matter]
        if printout.order.for_players and "for_players" in job.settings:
            words.append("players")
        suggestion = self._base.with_name(f"{'-'.join(words)}.pdf")
        if path := choose_file_to_save(self, "Save as PDF", suggestion, "PDF", ".pdf"):
            self._base = path.with_name(self._base.name)
            self._send(write_pdf(printout, path), f"Saved {path.name}.")

    def _send_to_a_printer(self) -> None:
        printout, (matter, _) = self.preview.printout, self._job
        assert printout
        printer = printer_for(printout, two_sided=matter is Matter.CARDS and printout.order.backs)
        question = QPrintDialog(printer, self)
        question.setMinMax(1, len(printout.pages))
        if question.exec():
            ranges = printer.pageRanges()
            pages = [
                page for number, page in enumerate(printout.pages, 1) if ranges.isEmpty() or ranges.contains(number)
            ]
            self._send(print_pages(pages, printer), "Sent to the printer.")
        question.deleteLater()


def printer_for(printout: Printout, *, two_sided: bool) -> QPrinter:
    """It takes the whole page, so that nothing is scaled to fit its margins."""
    printer, order = QPrinter(QPrinter.PrinterMode.HighResolution), printout.order
    printer.setDocName(printout.title)
    printer.setPageSize(QPageSize(PAGE_SIZES[order.paper]))
    printer.setFullPage(True)
    printer.setColorMode(QPrinter.ColorMode.GrayScale if order.greyscale else QPrinter.ColorMode.Color)
    printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide if two_sided else QPrinter.DuplexMode.DuplexNone)
    return printer
