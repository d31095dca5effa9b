"""`breachplan cards`."""

from typing import Annotated

import typer

from app.cli.conventions import AsJson, print_json
from app.missions import rules_in_force
from core.content.cards import LEGEND, MARK, Card
from core.files.errors import BreachplanError
from core.mission.model import DEFAULT_RULESET
from core.script.wording import listed

commands = typer.Typer(help="Look at the cards in force.", rich_markup_mode=None)


@commands.command("list")
def list_cards(
    ruleset_id: Annotated[str, typer.Option("--ruleset", metavar="GAME", help="Whose cards.")] = DEFAULT_RULESET,
    kind: Annotated[str | None, typer.Option(metavar="K", help="Only one kind, with each card's text.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the cards, with their ids and costs."""
    ruleset = rules_in_force(ruleset_id)
    if kind is not None and kind not in ruleset.card_kinds:
        raise BreachplanError(f"--kind: there is no “{kind}” kind. Choose {listed(list(ruleset.card_kinds), 'or')}.")
    cards = [card for card in ruleset.cards if kind in (None, card.kind)]
    if as_json:
        print_json([{"id": card.id, "kind": card.kind, "name": card.name, "cost": card.cost} for card in cards])
        return
    width = max((len(card.id) for card in cards), default=0)
    for each in dict.fromkeys(card.kind for card in cards):
        typer.echo(f"{each}:")
        for card in (card for card in cards if card.kind == each):
            cost = "" if card.cost is None else f", {card.cost}{MARK * card.invented('cost')} {ruleset.currency}"
            typer.echo(f"  {card.id:{width}}  {card.name}{MARK * card.invented('name')}{cost}")
            if kind:
                typer.echo(_text(card))
    typer.echo(LEGEND)


def _text(card: Card) -> str:
    face = card.face()
    stats = ", ".join(f"{fact.label} {fact.value}{MARK * fact.placeholder}" for fact in face.stats)
    notes = [f"{fact.label}{MARK * fact.placeholder}: {fact.value}" for fact in face.notes]
    return "".join(f"      {line}\n" for line in (stats, *notes) if line)
