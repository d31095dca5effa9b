"""A small branching design, and a quick way to have played a game of it."""

from functools import cache

import resources
from campaign.design.model import Chapter, Design, Ending, Link, Requirement, Reward
from core.mission.file import read_mission
from core.play.debrief import Debrief, Fate, TeamDebrief
from core.play.ticket import Entrants


@cache
def shipped(name):
    return read_mission(resources.MISSIONS / "human-interface" / f"{name}.mission.json")


@cache
def heist():
    """Winning the vault leads to the finale. Losing it leads to the clinic, which leads to the finale if it is won."""
    vault = shipped("cold-storage")
    prize = Reward(money=50, items=("baseball-bat",))
    return Design(
        title="The Heist",
        story="It began with a phone call.",
        budget=500,
        chapters=(
            Chapter(id="vault", mission=vault, opening=True, rewards=(prize,), story="The drive is in the vault."),
            Chapter(id="clinic", mission=shipped("second-opinion")),
            Chapter(id="finale", mission=vault.but(title="Last Call")),
        ),
        endings=(Ending(id="free", title="Clean away", story="Nobody came looking."),),
        links=(
            Link(after="vault", unlocks="finale"),
            Link(after="vault", unlocks="clinic", when=Requirement(results=("loss",)), story="You need a doctor."),
            Link(after="clinic", unlocks="finale"),
            Link(after="finale", unlocks="free"),
        ),
    )


def send(campaign, chapter, members=None, team=None):
    """By default, every member of the first team."""
    roster = campaign.team(team).roster()
    side = campaign.games.history().chapter(chapter).mission.first_team.id
    going = members or [member.id for member in roster.members]
    return campaign.games.dispatch(chapter, {side: Entrants(team=roster.id, members=going)})


def told(campaign, sortie, result, *, met=(), flags=(), loot=(), **readings):
    """`readings` are by member's id, with underscores for hyphens. Whatever is not given is as the game began."""
    (squad,) = sortie.squads()
    steps, ids = campaign.charter().steps, sortie.ticket.squads[squad.id].members
    fates = [
        Fate(
            readings={gauge.id: gauge.start for gauge in steps.gauges(member)}
            | readings.get(name.replace("-", "_"), {})
        )
        for name, member in zip(ids, squad.members, strict=True)
    ]
    return Debrief(teams={squad.id: TeamDebrief(result=result, met=met, loot=loot, fates=fates)}, flags=flags)


def play(campaign, chapter, result, members=None, team=None, **how):
    sortie = send(campaign, chapter, members, team)
    return campaign.games.record(sortie, told(campaign, sortie, result, **how))


def correct(campaign, game, result, **how):
    return campaign.games.correct(game, told(campaign, campaign.games.sortie_of(game), result, **how))
