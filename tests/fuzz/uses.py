"""What a user does next with a file that has been accepted."""

from app.missions import open_design, open_mission
from app.printing.jobs import for_a_design, for_a_mission, for_a_team
from app.printing.paper import Order
from app.printing.press import picture_of
from campaign.design.file import read_design, write_design
from campaign.quotes import Override
from campaign.store import Campaign
from core.board.work import finished
from core.content.cards import ItemCard
from core.mission.file import read_mission, write_mission
from tests.campaign.heist import send, told


def mission(case, path):
    """Returns whether it opens."""
    sound = case.command("check", path, "--json", names=path if case.attempt(open_mission, path) else None)
    if not (opened := case.attempt(open_mission, path)):
        return False
    write_mission(opened[0], copy := case.out / "copy.mission.json")
    assert read_mission(copy) == opened[0], "it is not the same once it has been saved"
    if sound:
        _play(case, path, "--stop-after-turn", 2)
    suffix = case.luck.choice((".png", ".svg", ".dd2vtt", ".tmx", ".bundle"))
    case.some(
        1,
        lambda: case.command("inspect", path, "--from", "B2", "--doors", "open"),
        lambda: _print(case, for_a_mission(*opened)),
        lambda: _print(case, for_a_mission(*opened)),
        lambda: _export(case, path, case.out / f"again{suffix}"),
    )
    return True


def save(case, path):
    return _play(case, path, "--stop-after-turn", 4, names=path)


def design(case, path):
    case.command("check", path)
    if not (opened := case.attempt(open_design, path)):
        return False
    write_design(opened[0], copy := case.out / "copy.design.json")
    assert read_design(copy) == opened[0], "it is not the same once it has been saved"

    def begin():
        if case.command("campaign", "new", new := case.out / "new.campaign", "--design", path):
            case.command("campaign", "hire", new, opened[1].standard_team[0].card, "--break-rules", "--price", 0)
            assert campaign(case, new), "the campaign that is made of it does not open"

    case.some(1, begin, lambda: _print(case, for_a_design(*opened)), lambda: _export(case, path, case.out / "a.bundle"))
    return True


def campaign(case, path):
    if not case.command("campaign", "show", path, *["--json"] * case.luck.randrange(2), names=path):
        return False
    kept, freely = Campaign.open(path), Override(price=0, break_rules=True)
    overview, team = kept.overview(), kept.team()
    roster, history = overview.rosters[team.id], overview.history

    def export():
        case.command(
            "campaign", "export", path, "-o", case.out / "a.csv", "--sheet", case.luck.choice(("ledger", "roster"))
        )
        if case.command("campaign", "export", path, "-o", exported := case.out / "again.json", names=path):
            case.command("campaign", "import", exported, "-o", case.out / "again.campaign", names=exported)

    def shop():
        for card in roster.cards.of(ItemCard)[:1]:
            case.attempt(team.buy, card.id, None, freely)
        for item in roster.armoury[:1]:
            case.attempt(team.sell, item.id)
        for member in roster.members[:1]:
            case.attempt(team.dismiss, member.id)
        case.attempt(team.rest)

    def undo():
        for _ in range(4):
            case.command("campaign", "undo", path)

    def correct():
        for game in history.games:
            case.attempt(kept.games.sortie_of, game.id)
            case.attempt(kept.games.correct, game.id, case.luck.choice((None, game.debrief)))

    def play():
        for chapter in history.design.chapters[-1:]:
            if sortie := case.attempt(send, kept, chapter.id):
                case.attempt(lambda: kept.games.record(sortie, told(kept, sortie, "win"), anyway=True))

    def interlude():
        if going := case.attempt(kept.interludes.begin, team.id):
            while going.question:
                going = going.after(case.luck.choice(list(going.options)))
            case.attempt(kept.interludes.keep, going)

    case.attempt(kept.updates.offers)
    case.some(2, export, shop, undo, correct, play, interlude, lambda: _print(case, for_a_team(roster, history)))
    case.attempt(lambda: kept.overview().history.progress)
    return True


def _play(case, path, *flags, names=None):
    bot, saved = case.luck.choice(("scripted", "random")), case.out / "on.game.json"
    if done := case.command("play", path, "--bot", bot, "--explain", "--save", saved, *flags, names=names):
        if case.luck.random() < 0.3:
            assert case.command("play", saved, "--json", *flags), "the game that it saves does not play on"
    return done


def _export(case, path, output):
    if case.command("export", path, "-o", output, *("--pixels", 8) * (output.suffix in (".png", ".dd2vtt"))):
        if output.suffix == ".bundle":
            assert case.command("unpack", output), "the bundle that is made of it does not open"
        elif output.suffix in (".dd2vtt", ".tmx"):
            case.command("import", output, "-o", case.out / "back.mission.json", names=output)


def _print(case, jobs):
    """Every page is laid out, and one is drawn. The first job is the one that shows most, so it has two chances."""
    job, order = (
        case.luck.choice([*jobs.values(), *list(jobs.values())[:1]]),
        Order(for_players=case.luck.random() < 0.3),
    )
    if printout := case.attempt(lambda: finished(job.lay_out(order))):
        picture_of(printout, case.luck.randrange(len(printout.pages)), 120)
