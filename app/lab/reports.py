"""A study's answer as a file. It loads Qt only for a PDF."""

from pathlib import Path
from typing import get_args

from app.printing.paper import Order
from core.board.work import finished
from core.files.errors import UnwritableError
from core.files.formats import is_one_of_ours
from core.files.json_layout import json_bytes
from core.files.spreadsheets import csv_bytes
from core.files.writing import check_writable, write_atomically
from core.lab.simulation import Simulation
from core.lab.study import RATE_COLUMNS, Study, rate_cells
from core.lab.tables import Table, Value
from core.play.scenario import Result
from core.script.wording import listed

FORMATS = {".pdf": "PDF", ".csv": "CSV", ".json": "JSON"}
_OUR_SUFFIXES = ".mission.json", ".game.json", ".design.json", ".pack.json", ".campaign.json"


def check_report_name(path: Path) -> None:
    if path.suffix.lower() not in FORMATS:
        raise UnwritableError(f"{path}: a report’s name ends in {listed(list(FORMATS), 'or')}.")
    if path.name.lower().endswith(_OUR_SUFFIXES) or is_one_of_ours(path):
        raise UnwritableError(f"{path}: is another kind of file, which a report never replaces.")
    check_writable(path)


def write_report(study: Study, path: Path, order: Order | None = None) -> None:
    check_report_name(path)
    if path.suffix.lower() == ".pdf":
        from app.printing.lab_report import lab_report
        from app.printing.press import write_pdf
        from app.qt import application

        application(on_screen=False)
        finished(write_pdf(lab_report(study, order or Order()), path))
    else:
        write_atomically(
            path, json_bytes(study.as_json()) if path.suffix.lower() == ".json" else csv_bytes(_rows(study))
        )


def _rows(study: Study) -> list[tuple[Value, ...]]:
    """The tables, one under another. A share is a number from 0 to 1."""
    rows: list[tuple[Value, ...]] = [(study.subject.title,), (study.headline,), (study.subject.caveat,)]
    rows += [(remark,) for remark in study.remarks()]
    tables = list(study.tables())
    if isinstance(study, Simulation):
        tally = study.tally
        results = *rate_cells(tally.rate), *map(tally.ended_in, get_args(Result)), tally.errors
        tables.insert(0, Table("Results", (*RATE_COLUMNS, "Wins", "Losses", "Draws", "Errors"), [results]))
        if tally.faults:
            tables.append(Table("Errors", ("Seed", "Fault"), list(tally.faults.items())))
    for title, columns, body in tables:
        rounded = [tuple(round(cell, 4) if isinstance(cell, float) else cell for cell in row) for row in body]
        rows += [(), (title,), columns, *rounded]
    return rows
