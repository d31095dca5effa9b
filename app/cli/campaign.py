"""`breachplan campaign`. The database layer is slow to import, so `--help` does without it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.conventions import AsJson, print_json
from campaign.format import DEFAULT_TEAM_NAME, DESIGN_FORMAT, MAX_BUDGET, shipped_designs, unless_shipped
from core.files.errors import BreachplanError, UnreadableError, UnwritableError
from core.mission.model import DEFAULT_RULESET
from core.rules.registry import find_ruleset

if TYPE_CHECKING:
    from campaign.quotes import Override
    from campaign.store import Campaign
    from campaign.team import Team


class Sheet(StrEnum):
    LEDGER = "ledger"
    ROSTER = "roster"


File = Annotated[Path, typer.Argument(metavar="FILE", help="A campaign file.", readable=False)]
CardId = Annotated[str, typer.Argument(metavar="CARD", help="A card's id or name, such as kruger-r7 or 'Kruger R7'.")]
TeamName = Annotated[
    str | None, typer.Option("--team", metavar="TEAM", help="A team's name or number. By default, the first.")
]
Price = Annotated[
    int | None, typer.Option(metavar="N", min=0, max=MAX_BUDGET, help="In place of the usual price. A gift's is 0.")
]
BreakRules = Annotated[bool, typer.Option("--break-rules", help="Allow it against the rules. The ledger says so.")]
Reason = Annotated[str, typer.Option(metavar="TEXT", help="Why a price or a rule was set aside, for the ledger.")]
Output = Annotated[Path, typer.Option("-o", "--output", metavar="OUT", help="The file to write.", readable=False)]

commands = typer.Typer(help="Keep a campaign's teams, money and equipment.", rich_markup_mode=None)


@commands.command()
def new(
    path: File,
    budget: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=MAX_BUDGET, help="What the team has to spend. A design may say."),
    ] = None,
    ruleset: Annotated[
        str | None, typer.Option(metavar="GAME", help=f"By default, the design's or else {DEFAULT_RULESET}.")
    ] = None,
    team: Annotated[str, typer.Option(metavar="NAME", help="What to call the team.")] = DEFAULT_TEAM_NAME,
    design_path: Annotated[
        Path | None,
        typer.Option(
            "--design",
            metavar="DESIGN",
            help="A *.design.json file to follow, or the name of a shipped one, such as keepalive.",
            readable=False,
        ),
    ] = None,
    ready: Annotated[
        bool, typer.Option("--ready-team", help="Hire the team that the design's first mission lists.")
    ] = False,
    skirmish: Annotated[bool, typer.Option("--skirmish", help="Make the team-building rules bind.")] = False,
    as_json: AsJson = False,
) -> None:
    """Start a campaign. Refuses a file that exists."""
    from campaign.design.checks import refuse_unplayable
    from campaign.design.file import read_refreshed
    from campaign.design.model import Mode
    from campaign.design.packs import with_packs_of
    from campaign.enlisting import ready_team
    from campaign.store import Campaign

    design_path = design_path and _design_file(design_path)
    design = read_refreshed(design_path) if design_path else None
    with _naming(path):
        rules = find_ruleset(ruleset or (design.ruleset if design else DEFAULT_RULESET))
        if budget is None and design is None:
            raise BreachplanError("Say what the team has to spend, with --budget.")
        amount = next(
            each for each in (budget, design and design.budget, rules.starting_budget) if isinstance(each, int)
        )
        mode: Mode | None = "skirmish" if skirmish else None
        if design:
            refuse_unplayable(design, with_packs_of(design, rules, design_path), design_path)
        members = ready_team(design) if design and ready else ()
        if ready and not members:
            raise BreachplanError("--ready-team needs a --design whose first mission lists a team.")
        source = design_path and unless_shipped(design_path)
        campaign = Campaign.create(
            path, rules, amount, team, mode=mode, design=design, design_path=source, members=members
        )
        _report(campaign, campaign.team(), as_json)


@commands.command("add-team")
def add_team(
    path: File,
    name: Annotated[str, typer.Argument(metavar="NAME", help="What to call it.")],
    budget: Annotated[int, typer.Option(metavar="N", min=0, max=MAX_BUDGET, help="What it has to spend.")],
    as_json: AsJson = False,
) -> None:
    """Add another team."""
    with _opened(path) as campaign:
        _report(campaign, campaign.add_team(name, budget), as_json)
        _back_up(campaign)


@commands.command()
def hire(
    path: File,
    card: CardId,
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="By default, the card's name.")] = "",
    price: Price = None,
    break_rules: BreakRules = False,
    reason: Reason = "",
    team: TeamName = None,
    as_json: AsJson = False,
) -> None:
    """Hire a character, with the equipment on their card."""
    with _changing(path, team, as_json) as hirer:
        hirer.hire(card, name, _override(price, break_rules, reason))


@commands.command()
def buy(
    path: File,
    card: CardId,
    member: Annotated[
        str | None, typer.Option("--for", metavar="MEMBER", help="A member's id or name. By default, the armoury.")
    ] = None,
    price: Price = None,
    break_rules: BreakRules = False,
    reason: Reason = "",
    team: TeamName = None,
    as_json: AsJson = False,
) -> None:
    """Buy equipment for a member or for the armoury."""
    with _changing(path, team, as_json) as buyer:
        buyer.buy(card, member, _override(price, break_rules, reason))


@commands.command()
def sell(
    path: File,
    card: CardId,
    member: Annotated[
        str | None,
        typer.Option("--from", metavar="MEMBER", help="By default, the armoury, or else the one member who has it."),
    ] = None,
    price: Price = None,
    break_rules: BreakRules = False,
    reason: Reason = "",
    team: TeamName = None,
    as_json: AsJson = False,
) -> None:
    """Sell one piece of equipment."""
    from campaign.names import find_copy

    with _changing(path, team, as_json) as seller:
        seller.sell(find_copy(seller.roster(), card, member).id, _override(price, break_rules, reason))


@commands.command()
def undo(path: File, team: TeamName = None, as_json: AsJson = False) -> None:
    """Reverse the team's last change."""
    with _changing(path, team, as_json) as repenter:
        repenter.undo()


@commands.command()
def show(path: File, team: TeamName = None, as_json: AsJson = False) -> None:
    """Show a team's members, armoury and ledger."""
    with _opened(path) as campaign:
        _report(campaign, campaign.team(team), as_json, in_full=True)


@commands.command()
def export(
    path: File,
    output: Output,
    sheet: Annotated[Sheet | None, typer.Option(help="What a .csv is to hold. By default, the ledger.")] = None,
    team: Annotated[
        str | None, typer.Option("--team", metavar="TEAM", help="The one team for a .csv. By default, all.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Write the whole campaign as OUT.json, or its ledger or roster as OUT.csv."""
    from campaign.exchange import export_campaign
    from campaign.sheets import export_ledger, export_roster

    kind = output.suffix.lower()
    if kind not in (".json", ".csv"):
        raise BreachplanError(f"{output}: should end in .json, for the whole campaign, or in .csv.")
    if kind == ".json" and (sheet or team):
        raise BreachplanError(f"{output}: a .json holds the whole campaign. --sheet and --team are for a .csv.")
    with _opened(path) as campaign:
        if kind == ".json":
            export_campaign(campaign, output)
        else:
            write = export_roster if sheet is Sheet.ROSTER else export_ledger
            write(campaign.overview(), output, None if team is None else campaign.team(team).id)
    if as_json:
        print_json({"file": str(output)})
    else:
        typer.echo(f"Wrote {output}.")


@commands.command("import")
def import_(
    path: Annotated[Path, typer.Argument(metavar="FILE", help="A campaign exported as JSON.", readable=False)],
    output: Output,
    as_json: AsJson = False,
) -> None:
    """Make a campaign file from an export. Refuses an OUT that exists."""
    from campaign.exchange import import_campaign

    campaign = import_campaign(path, output)
    if as_json:
        _report(campaign, campaign.team(), as_json)
    else:
        typer.echo(f"Wrote {output}.")


def _design_file(given: Path) -> Path:
    """A file of that name comes before a shipped design."""
    named = (each for each in shipped_designs() if each.name == f"{given}{DESIGN_FORMAT.suffix}".lower())
    return given if os.path.isfile(given) else next(named, given)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    """A refusal names no file, since the window shows it too."""
    try:
        yield
    except (UnreadableError, UnwritableError):
        raise
    except BreachplanError as error:
        raise (error if str(error).startswith(f"{path}:") else type(error)(f"{path}: {error}")) from None


@contextmanager
def _opened(path: Path) -> Iterator["Campaign"]:
    from campaign.store import Campaign

    with _naming(path):
        yield Campaign.open(path)


@contextmanager
def _changing(path: Path, wanted: str | None, as_json: bool) -> Iterator["Team"]:
    with _opened(path) as campaign:
        yield (team := campaign.team(wanted))
        _report(campaign, team, as_json)
        _back_up(campaign)


def _override(price: int | None, break_rules: bool, reason: str) -> "Override":
    from campaign.quotes import Override

    return Override(price, break_rules, reason)


def _back_up(campaign: "Campaign") -> None:
    """The change has been made, so a backup that fails is only a warning."""
    try:
        campaign.backups.take_if_due()
    except BreachplanError as error:
        typer.echo(f"warning: {error}", err=True)


def _report(campaign: "Campaign", team: "Team", as_json: bool, *, in_full: bool = False) -> None:
    from app.cli import campaign_reports as reports

    overview = campaign.overview()
    if as_json:
        print_json(reports.as_json(overview, team.id))
    else:
        typer.echo("\n".join((reports.in_full if in_full else reports.in_brief)(overview, team.id)))
