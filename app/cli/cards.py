"""`breachplan cards`."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli import sheets
from app.cli.conventions import AsJson, print_json
from app.missions import rules_in_force
from core.content.cards import LEGEND, MARK, Card
from core.files.errors import BreachplanError
from core.library.placeholders import credit
from core.library.sheets.exporting import export_cards
from core.mission.model import DEFAULT_RULESET
from core.play.ruleset import Ruleset
from core.script.wording import counted, listed

commands = typer.Typer(help="Look at the cards in force, and change them in a spreadsheet.", rich_markup_mode=None)

_Game = Annotated[str, typer.Option("--ruleset", metavar="GAME", help="Whose cards.")]
_Kind = Annotated[str, typer.Option(metavar="K", help="Such as character or weapon. `cards list` shows them all.")]


@commands.command("list")
def list_cards(
    ruleset_id: _Game = DEFAULT_RULESET,
    kind: Annotated[str | None, typer.Option(metavar="K", help="Only one kind, with each card's text.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the cards, with their ids and costs."""
    ruleset = _rules(ruleset_id, kind)
    cards = [card for card in ruleset.cards if kind in (None, card.kind)]
    if as_json:
        print_json([{"id": card.id, "kind": card.kind, "name": card.name, "cost": card.cost} for card in cards])
        return
    width = max((len(card.id) for card in cards), default=0)
    for each in dict.fromkeys(card.kind for card in cards):
        typer.echo(f"{each}:")
        for card in (card for card in cards if card.kind == each):
            mark = MARK * card.invented("cost")
            cost = "" if card.cost is None else f", {card.cost}{mark} {ruleset.currency_for(card.cost)}"
            typer.echo(f"  {card.id:{width}}  {card.name}{MARK * card.invented('name')}{cost}")
            if kind:
                typer.echo(_text(card))
    typer.echo(f"{LEGEND}\n{credit(cards)}".strip())


@commands.command("export")
def export_sheet(
    kind: _Kind,
    out: Annotated[Path, typer.Option("--output", "-o", metavar="OUT", help="A .csv or .xlsx file.", readable=False)],
    ruleset_id: _Game = DEFAULT_RULESET,
    as_json: AsJson = False,
) -> None:
    """Write one kind of card as a spreadsheet."""
    count = export_cards(_rules(ruleset_id, kind), kind, out)
    if as_json:
        print_json({"file": str(out), "cards": count})
    else:
        typer.echo(f"Wrote {counted(count, 'card')} to {out}.")


@commands.command("import")
def import_sheet(
    path: Annotated[Path, typer.Argument(metavar="SHEET", help="A .csv or .xlsx file.", readable=False)],
    kind: _Kind,
    out: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="OUT.pack.json",
            help="The pack to make or update. [default: your own, in the Library]",
            readable=False,
        ),
    ] = None,
    ruleset_id: _Game = DEFAULT_RULESET,
    tab: Annotated[str, typer.Option(metavar="NAME", help="Which of a workbook’s tabs.")] = "",
    encoding: Annotated[str, typer.Option(metavar="NAME", help="A CSV’s, such as windows-1250.")] = "",
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would change, and write nothing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Put what a spreadsheet changes or adds into a pack."""
    rules = _rules(ruleset_id, kind)
    destination, table = sheets.Destination(rules, out), sheets.chosen_table(path, rules, kind, tab, encoding)
    outcome = sheets.without_faults(destination.library, kind, table, path)
    destination.check(outcome.library)
    if not dry_run:
        destination.write(outcome.library)
    if as_json:
        print_json(sheets.as_json(table, outcome, destination.path))
    else:
        typer.echo("\n".join(sheets.report(table, outcome, destination, dry_run=dry_run)))


def _rules(ruleset_id: str, kind: str | None) -> Ruleset:
    ruleset = rules_in_force(ruleset_id)
    if kind is not None and kind not in ruleset.card_kinds:
        raise BreachplanError(f"--kind: there is no “{kind}” kind. Choose {listed(list(ruleset.card_kinds), 'or')}.")
    return ruleset


def _text(card: Card) -> str:
    face = card.face()
    stats = ", ".join(f"{fact.label} {fact.value}{MARK * fact.placeholder}" for fact in face.stats)
    notes = [f"{fact.label}{MARK * fact.placeholder}: {fact.value}" for fact in face.notes]
    return "".join(f"      {line}\n" for line in (stats, *notes) if line)
