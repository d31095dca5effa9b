"""Keeps a team through the starter campaign by a fixed policy, which docs/starter-campaign.md states."""

from contextlib import suppress

from campaign.enlisting import ready_team
from campaign.store import Campaign
from core.files.errors import RefusedError
from core.rules.registry import find_ruleset
from tests.campaign.heist import send, told

RESERVE = 30
"""Credits that shopping leaves for the clinic."""
TREATMENTS = "recovery", "surgery", "wounds", "wound", "cure", "therapy"
SHOPPING = (
    ("deadeye", "bombshell"),
    ("deadeye", "u-bolt"),
    ("deadeye", "morgan"),
    ("cold-blood", "len-ka"),
    ("banelli-googles", "u-bolt"),
    ("karo", None),
    ("deadeye", "karo"),
    ("sidestep", "u-bolt"),
    ("sidestep", "morgan"),
    ("sidestep", "len-ka"),
    ("sentry", "bombshell"),
    ("sidestep", "karo"),
)
"""Each card and whom it is for, or with nobody, whom to hire."""
FINDS = {
    "field-medkit": "bombshell",
    "jack-spike": "len-ka",
    "frag-grenades": "u-bolt",
    "jump-starter": "karo",
    "nanite-surgeon": "len-ka",
}
"""Who takes each reward. Anything else in the armoury is sold."""
_BRUISES = {"morgan": {"state": 2}, "u_bolt": {"state": 1}, "bombshell": {"wounds": 2}}


def founded(design, path):
    return Campaign.create(path, find_ruleset(design.ruleset), design.budget, design=design, members=ready_team(design))


def send_out(campaign, chapter):
    """The first of the fit, as many as the mission allows."""
    size = campaign.games.history().chapter(chapter).mission.first_team.size
    return send(
        campaign, chapter, [each.id for each in campaign.team().roster().members if not each.fitness.bar][:size]
    )


def prepare(team):
    """Between two missions. Whatever the rules or the purse refuse is done without."""
    _clear_the_armoury(team)
    for member in team.roster().members:
        if member.fitness.lost:
            with suppress(RefusedError):
                team.hire(member.card, replacing=member.id)
    _visit_the_clinic(team)
    _go_shopping(team)


def par_teams(design, path):
    """By chapter, the squad of a group that wins each in turn, with no optional objective and the same bruises."""
    campaign, squads = founded(design, path), {}
    for chapter in design.chapters:
        if squads:
            prepare(campaign.team())
        sortie = send_out(campaign, chapter.id)
        squads[chapter.id] = sortie.squads()[0].members
        met = [goal.id for goal in chapter.mission.objectives if not goal.optional]
        flags = ["heard-of-abel"] * (chapter.id == "exit-interview") + ["abel-lives"] * (chapter.id == "product-recall")
        campaign.games.record(sortie, told(campaign, sortie, "win", met=met, flags=flags, **_BRUISES))
    return squads


def _living(roster, card):
    return next((each for each in roster.members if each.card == card and not each.fitness.lost), None)


def _clear_the_armoury(team):
    roster = team.roster()
    for item in roster.armoury:
        with suppress(RefusedError):
            if item.card not in FINDS:
                team.sell(item.id)
            elif taker := _living(roster, FINDS[item.card]):
                team.move(item.id, taker.id)


def _visit_the_clinic(team):
    roster = team.roster()
    for treatment in TREATMENTS:
        for member in roster.members:
            if treatment in (each.id for each in roster.charter.steps.treatments(member.condition)):
                with suppress(RefusedError):
                    team.treat(member.id, treatment)
                    roster = team.roster()


def _go_shopping(team):
    """It stops at the first thing that it cannot afford, and so saves up for it."""
    roster = team.roster()
    for card, buyer in SHOPPING:
        member = _living(roster, buyer or card)
        if (member and card not in member.carried) if buyer else not member:
            if roster.balance - roster.cards[card].cost < RESERVE:
                return
            with suppress(RefusedError):
                team.buy(card, member.id) if buyer else team.hire(card)
                roster = team.roster()
