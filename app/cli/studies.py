"""What the lab's commands share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from app.cli.conventions import print_json, split_pairs
from app.lab.reports import check_report_name, write_report
from app.missions import open_mission
from core.files.errors import BreachplanError, RefusedError
from core.lab.batch import Bench
from core.lab.games import MOST_GAMES
from core.lab.study import Study, Subject
from core.lab.tables import Table, shown
from core.lab.workers import MOST_WORKERS, hire
from core.play.bots import BOTS

Games = Annotated[int, typer.Option(metavar="N", min=1, max=MOST_GAMES, help="How many games to play of each version.")]
Seed = Annotated[int, typer.Option(metavar="N", help="Decides every game.")]
Bot = Annotated[str, typer.Option(metavar="|".join(BOTS), help="Who plays.")]
RivalBot = Annotated[str | None, typer.Option(metavar="BOT", help="Who plays any other team. [default: --bot]")]
Options = Annotated[list[str] | None, typer.Option("--option", metavar="NAME=VALUE", help="Set a house rule.")]
WorkerCount = Annotated[
    int | None, typer.Option("--workers", metavar="N", min=1, max=MOST_WORKERS, help="By default, one for each core.")
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler to send the games to.")]
Report = Annotated[
    Path | None, typer.Option("--report", metavar="OUT", help="Also write a .pdf, .csv or .json.", readable=False)
]


def subject_in(path: Path, bot: str, rival_bot: str | None, options: list[str] | None = None) -> Subject:
    mission, rules = open_mission(path)
    mission = mission.but(options=rules.options.with_typed(mission.options, split_pairs(options or [])))
    return playable(Subject(mission, rules, bot, rival_bot), path)


def playable(subject: Subject, path: Path) -> Subject:
    with naming(path):
        subject.rules.prepare(subject.mission)
    return subject


@contextmanager
def naming(path: Path) -> Iterator[None]:
    try:
        yield
    except BreachplanError as error:
        raise (RefusedError if isinstance(error, RefusedError) else BreachplanError)(f"{path}: {error}") from None


@dataclass(frozen=True)
class Run:
    workers: int | None
    scheduler: str | None
    report: Path | None
    as_json: bool

    def carry_out(self, study: Study) -> None:
        """If Ctrl+C or a failure stops it, what is in is reported."""
        if self.report:
            check_report_name(self.report)
        try:
            self._play(study)
        except BreachplanError:
            if study.games:
                self._write_report(study)
                self.tell(study)
            raise
        if not study.games:
            raise RefusedError("It was stopped before any game had been played.")
        self._write_report(study)

    def _play(self, study: Study) -> None:
        with (
            suppress(KeyboardInterrupt),
            hire(self.workers, self.scheduler) as workers,
            closing(study.run(Bench(workers))) as going,
            _progress_bar() as show,
        ):
            for _ in going:
                show(study)

    def _write_report(self, study: Study) -> None:
        if self.report:
            write_report(study, self.report)

    def tell(self, study: Study, *afterwords: str) -> None:
        if self.as_json:
            print_json(study.as_json())
            return
        lines = [study.headline, *(f"  • {remark}" for remark in study.remarks())]
        lines += [line for table in study.tables() for line in _lines(table)]
        typer.echo("\n".join([*lines, "", study.subject.caveat, *afterwords]))


@contextmanager
def _progress_bar() -> Iterator[Callable[[Study], None]]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Starting", total=1)
        yield lambda study: bar.update(task, completed=study.progress, description=escape(study.headline[:70]))


def _lines(table: Table) -> Iterator[str]:
    rows = [table.columns, *([*map(shown, row)] for row in table.rows)]
    widths = [max(len(row[column]) for row in rows) for column in range(len(table.columns))]
    aligns = [">" if table.is_numeric(column) else "<" for column in range(len(widths))]
    yield f"\n{table.title}"
    for row in rows:
        yield "".join(
            f"  {cell:{align}{width}}" for cell, align, width in zip(row, aligns, widths, strict=True)
        ).rstrip()
