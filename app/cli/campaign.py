"""`breachplan campaign`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from app.cli.conventions import AsJson, print_json
from campaign.format import DEFAULT_TEAM_NAME, MAX_BUDGET
from core.mission.model import DEFAULT_RULESET
from core.rules.registry import find_ruleset

if TYPE_CHECKING:
    from campaign.ledger import Entry
    from campaign.roster import Roster
    from campaign.team import Team

File = Annotated[Path, typer.Argument(metavar="FILE", help="A campaign file.", readable=False)]
CardId = Annotated[str, typer.Argument(metavar="CARD", help="A card's id or name, such as kruger-r7 or 'Kruger R7'.")]
TeamName = Annotated[
    str | None, typer.Option("--team", metavar="TEAM", help="A team's name or number. By default, the first.")
]

commands = typer.Typer(help="Hire and equip a team within a budget.", rich_markup_mode=None)


@commands.command()
def new(
    path: File,
    budget: Annotated[int, typer.Option(metavar="N", min=0, max=MAX_BUDGET, help="What the team has to spend.")],
    ruleset: Annotated[str, typer.Option(metavar="GAME", help="The game that it is for.")] = DEFAULT_RULESET,
    team: Annotated[str, typer.Option(metavar="NAME", help="What to call the team.")] = DEFAULT_TEAM_NAME,
    as_json: AsJson = False,
) -> None:
    """Start a campaign. Refuses a file that exists."""
    from campaign.store import Campaign

    _report(Campaign.create(path, find_ruleset(ruleset), budget, team).team(), as_json)


@commands.command()
def hire(
    path: File,
    card: CardId,
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="By default, the card's name.")] = "",
    team: TeamName = None,
    as_json: AsJson = False,
) -> None:
    """Hire a character, with the equipment on their card."""
    hirer = _open(path, team)
    hirer.hire(card, name)
    _report(hirer, as_json)


@commands.command()
def buy(
    path: File,
    card: CardId,
    member: Annotated[
        str | None, typer.Option("--for", metavar="MEMBER", help="A member's id or name. By default, the armoury.")
    ] = None,
    team: TeamName = None,
    as_json: AsJson = False,
) -> None:
    """Buy equipment for a member or for the armoury."""
    buyer = _open(path, team)
    buyer.buy(card, member)
    _report(buyer, as_json)


@commands.command()
def show(path: File, team: TeamName = None, as_json: AsJson = False) -> None:
    """Show a team's members, armoury and ledger."""
    roster, ledger = _open(path, team).statement()
    if as_json:
        print_json(_as_json(roster, ledger))
        return
    typer.echo(f"{roster.name} ({roster.rules.title}): {roster.money(roster.balance)}\n\nMembers")
    for member in roster.members:
        equipment = ", ".join(roster.cards.name(item.card) for item in member.equipment)
        typer.echo(f"  {member.name} [{member.id}]: {equipment or 'no equipment'}")
    if not roster.members:
        typer.echo("  Nobody has been hired.")
    typer.echo(f"\nArmoury\n  {', '.join(roster.cards.name(item.card) for item in roster.armoury) or 'Empty.'}")
    if advice := roster.advice():
        typer.echo("\n  ".join(["\nAdvice", *advice]))
    typer.echo("\nLedger")
    for entry in ledger:
        typer.echo(f"  {entry.time.astimezone():%Y-%m-%d %H:%M} {entry.amount:>+8} {entry.balance:>8}  {entry.text}")
    _note_placeholders(roster)


def _open(path: Path, team: str | None) -> "Team":
    from campaign.store import Campaign

    return Campaign.open(path).team(team)


def _report(team: "Team", as_json: bool) -> None:
    roster, ledger = team.statement()
    if as_json:
        print_json(_as_json(roster, ledger))
    else:
        typer.echo(f"{ledger[-1].text} ({ledger[-1].amount:+,}). {roster.name} has {roster.money(roster.balance)}.")
        _note_placeholders(roster)


def _note_placeholders(roster: "Roster") -> None:
    owned = {member.card for member in roster.members} | {item.card for item in roster.items}
    if any(card.id in owned and card.invented("cost") for card in roster.for_sale()):
        typer.echo("These prices include placeholders, which are not official values.")


def _as_json(roster: "Roster", ledger: "list[Entry]") -> dict[str, Any]:
    return {
        "team": roster.name,
        "ruleset": roster.rules.id,
        "balance": roster.balance,
        "members": [
            {"id": m.id, "card": m.card, "name": m.name, "equipment": [item.card for item in m.equipment]}
            for m in roster.members
        ],
        "armoury": [item.card for item in roster.armoury],
        "advice": roster.advice(),
        "ledger": [vars(entry) | {"time": entry.time.isoformat()} for entry in ledger],
    }
