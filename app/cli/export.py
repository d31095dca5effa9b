"""`breachplan export`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from app.missions import open_design, open_mission
from app.printing.map_files import LEAST_PIXELS, MAP_FORMATS, MOST_PIXELS, write_map
from app.printing.paper import LEAST_SQUARE_MM, MOST_SQUARE_MM, CardSet, Matter, Order, Paper
from app.shell.views import View, is_design, view_for
from core.board.work import Work, finished
from core.files.bundles import SUFFIX as BUNDLE
from core.files.errors import BreachplanError, UnwritableError
from core.files.places import same_file
from core.script.wording import counted, listed

if TYPE_CHECKING:
    from app.printing.jobs import Jobs

T = TypeVar("T")
_FOR_PICTURES = "--pixels", "--dark", "--greyscale"
_HEEDED = {
    ".pdf": ("--what", "--board-mm", "--players", "--greyscale", "--team", "--cards", "--no-backs"),
    ".png": _FOR_PICTURES,
    ".svg": _FOR_PICTURES,
    ".dd2vtt": ("--pixels",),
}


def export(
    path: Annotated[
        Path, typer.Argument(metavar="FILE", help="A mission; or for a PDF, a design or a campaign.", readable=False)
    ],
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="OUT", help="A .pdf, .png, .svg, .dd2vtt, .tmx or .bundle.", readable=False
        ),
    ],
    what: Annotated[
        Matter | None,
        typer.Option(case_sensitive=False, help="What a PDF holds. By default, the sheet, booklet or roster."),
    ] = None,
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The size of the pages.")] = Paper.A4,
    board_mm: Annotated[
        float | None, typer.Option(metavar="N", help="Print the board, or size the tokens, at N mm a square.")
    ] = None,
    players: Annotated[bool, typer.Option("--players", help="Leave out every secret.")] = False,
    greyscale: Annotated[bool, typer.Option("--greyscale", "--grayscale", help="Save ink.")] = False,
    cards: Annotated[CardSet, typer.Option(case_sensitive=False, help="Which cards to print.")] = CardSet.MODELS,
    backs: Annotated[bool, typer.Option(help="Whether cards have their backs.")] = True,
    pixels: Annotated[
        int | None, typer.Option(metavar="N", min=LEAST_PIXELS, max=MOST_PIXELS, help="To a square, in a picture.")
    ] = None,
    dark: Annotated[bool, typer.Option("--dark", help="Draw a picture as the screen does.")] = False,
    team: Annotated[
        str | None, typer.Option("--team", metavar="TEAM", help="A campaign's team. By default, the first.")
    ] = None,
) -> None:
    """Write printable pages, the map as a picture or for another tool, or a bundle to share."""
    from app.qt import application

    suffix = output.suffix.lower()
    if suffix not in (known := [".pdf", *MAP_FORMATS, BUNDLE]):
        cause = f"cannot export “{output.suffix}” files" if output.suffix else "the name has no extension"
        raise UnwritableError(f"{output}: {cause}. End the name with {listed(known, 'or')}.")
    if same_file(output, path):
        raise UnwritableError(f"{output}: that is the file that is being exported. Give the export another name.")
    given: dict[str, object] = {
        "--what": what,
        "--board-mm": board_mm,
        "--players": players,
        "--greyscale": greyscale,
        "--team": team,
    }
    given |= {"--cards": cards is not CardSet.MODELS, "--no-backs": not backs, "--pixels": pixels, "--dark": dark}
    for flag in (flag for flag, value in given.items() if value and flag not in _HEEDED.get(suffix, ())):
        raise BreachplanError(f"{output}: {flag} does nothing for a {suffix} file.")
    if board_mm is not None and not LEAST_SQUARE_MM <= board_mm <= MOST_SQUARE_MM:
        raise BreachplanError(f"--board-mm: a square may be from {LEAST_SQUARE_MM} to {MOST_SQUARE_MM} mm.")
    if suffix == BUNDLE:
        typer.echo(_bundle(path, output))
        return
    application(on_screen=False)
    if suffix in MAP_FORMATS:
        news = write_map(*open_mission(path), output, pixels=pixels, dark=dark, greyscale=greyscale)
        typer.echo(f"Wrote {output}. {news}".strip())
        return
    order = Order(paper=paper, greyscale=greyscale, for_players=players, square_mm=board_mm, cards=cards, backs=backs)
    matter = what or (None if board_mm is None else Matter.BOARD)
    _write_pages(_jobs_for(path, team), matter, order, path, output)


def _write_pages(jobs: "Jobs", matter: Matter | None, order: Order, path: Path, output: Path) -> None:
    from app.printing.press import write_pdf

    if matter and matter not in jobs:
        raise BreachplanError(f"{path}: has no {matter} to print. It has {listed(list(jobs))}.")
    printout = _with_progress(jobs[matter or next(iter(jobs))].lay_out(order), "Laying out")
    _with_progress(write_pdf(printout, output), "Writing")
    typer.echo(f"Wrote {output}, {counted(len(printout.pages), 'page')}.")


def _jobs_for(path: Path, team: str | None) -> "Jobs":
    from app.printing.jobs import for_a_design, for_a_mission, for_a_team

    if is_design(path):
        return for_a_design(*open_design(path))
    if view_for(path) is View.CAMPAIGN:
        from campaign.store import Campaign

        campaign = Campaign.open(path)
        overview = campaign.overview()
        return for_a_team(overview.rosters[campaign.team(team).id], overview.history)
    return for_a_mission(*open_mission(path))


def _bundle(path: Path, output: Path) -> str:
    from app.bundling import share_design, share_mission

    if is_design(path):
        return share_design(open_design(path)[0], path.parent, output)
    return share_mission(*open_mission(path), output)


def _with_progress(work: Work[T], doing: str) -> T:
    if not sys.stderr.isatty():
        return finished(work)
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task(doing, total=1)
        while True:
            try:
                progress.update(task, completed=next(work))
            except StopIteration as end:
                answer: T = end.value
                return answer
