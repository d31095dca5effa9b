"""What a group does next with a campaign that has been accepted."""

from app.printing.jobs import for_a_team
from campaign.backups import Reason
from campaign.quotes import Override
from campaign.restoring import restore
from campaign.store import Campaign
from core.content.cards import ItemCard
from tests.campaign.heist import send, told


def use_campaign(case, path):
    """Returns whether it opens."""
    if not case.command("campaign", "show", path, *["--json"] * case.luck.randrange(2), names=path):
        return False
    kept = Campaign.open(path)
    case.attempt(kept.updates.offers)
    for use in case.luck.sample((_export, _shop, _undo, _correct, _play, _take_an_interlude, _print, _restore), 2):
        use(case, kept)
    case.attempt(lambda: kept.overview().history.progress)
    return True


def _export(case, kept):
    sheet, exported = case.luck.choice(("ledger", "roster")), case.out / "again.json"
    case.command("campaign", "export", kept.path, "-o", case.out / "a.csv", "--sheet", sheet)
    if case.command("campaign", "export", kept.path, "-o", exported):
        case.command("campaign", "import", exported, "-o", case.out / "again.campaign", names=exported)


def _shop(case, kept):
    roster = (team := kept.team()).roster()
    for card in roster.cards.of(ItemCard)[:1]:
        case.attempt(team.buy, card.id, None, Override(price=0, break_rules=True))
    for item in roster.armoury[:1]:
        case.attempt(team.sell, item.id)
    for member in roster.members[:1]:
        case.attempt(team.dismiss, member.id)
    case.attempt(team.rest)


def _undo(case, kept):
    for _ in range(4):
        case.attempt(kept.team().undo)


def _correct(case, kept):
    for game in case.attempt(lambda: kept.games.history().games) or ():
        case.attempt(kept.games.sortie_of, game.id)
        case.attempt(kept.games.replay, game.id)
        case.attempt(kept.games.correct, game.id, case.luck.choice((None, game.debrief)))


def _play(case, kept):
    for chapter in kept.charter().design.chapters[-1:]:
        if sortie := case.attempt(send, kept, chapter.id):
            case.attempt(kept.games.record, sortie, told(kept, sortie, "win"), anyway=True)


def _take_an_interlude(case, kept):
    if going := case.attempt(kept.interludes.begin, kept.team().id):
        while going.question:
            going = going.after(case.luck.choice(list(going.options)))
        case.attempt(kept.interludes.keep, going)


def _print(case, kept):
    if overview := case.attempt(kept.overview):
        case.print_one_of(for_a_team(overview.rosters[kept.team().id], overview.history))


def _restore(case, kept):
    if backup := case.attempt(kept.backups.take, Reason.ASKED):
        case.attempt(restore, backup.path, case.out / "restored.campaign")
