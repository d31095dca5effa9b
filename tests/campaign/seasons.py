"""A long campaign of any game that has an interlude, with every result and choice made at random.

`python -m tests.campaign.seasons GAME SEASONS` plays more of them than the tests do.
"""

import sys
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from campaign.quotes import Override
from campaign.store import Campaign
from core.mission.file import read_mission, shipped_missions
from core.play.debrief import Debrief, Fate, TeamDebrief
from core.rules.registry import RULESETS
from tests.campaign.heist import send


def play_a_season(path, rules, seed, games):
    luck, campaign = Random(seed), Campaign.create(path, rules, rules.starting_budget)
    team, jobs = campaign.team(), [campaign.add_side_job(read_mission(each)) for each in shipped_missions(rules.id)]
    for member in rules.standard_team:
        hired = team.hire(member.card, override=Override(break_rules=True))
        if member.equipment:
            team.refit(hired, "Standard", member.equipment)
    for _ in range(games):
        if not (fit := [member.id for member in team.roster().members if not member.fitness.bar]):
            return campaign
        sortie = send(campaign, luck.choice(jobs), fit)
        game = campaign.games.record(sortie, _any_result(sortie, campaign.charter().steps, luck)).game
        interlude = campaign.interludes.begin(team.id, typed=True)
        while interlude.question:
            interlude = interlude.after(luck.choice(list(interlude.options)))
        campaign.interludes.keep(interlude)
        _hold_to_the_camp(team, interlude.camp)
        again = campaign.games.correct(game.id, game.debrief.but(note="Again"))
        assert again.accounts[0].amount == 0
        _hold_to_the_camp(team, interlude.camp)
    return campaign


def _any_result(sortie, steps, luck):
    def read(gauges):
        return {gauge.id: luck.choice([gauge.start, luck.randint(0, min(gauge.most, 9))]) for gauge in gauges}

    (squad,) = sortie.squads()
    fates = [Fate(readings=read(steps.gauges(member))) for member in squad.members]
    told = TeamDebrief(result=luck.choice(["win", "draw", "loss"]), fates=fates, tallies=read(steps.tallies(squad)))
    return Debrief(teams={squad.id: told})


def _hold_to_the_camp(team, camp):
    roster, entries = team.statement()
    assert roster.balance == camp.money == sum(entry.amount for entry in entries)
    assert (roster.stores, Counter(item.card for item in roster.armoury)) == (+camp.stores, Counter(camp.armoury))
    for kept, left in zip(roster.members, (*camp.members.values(), *camp.recruits), strict=True):
        carried = Counter(item.id for item in roster.cards.loadout(left.card, left.equipment))
        assert (kept.card, kept.condition, Counter(kept.carried)) == (left.card, left.condition, carried)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        for number in range(int(sys.argv[2])):
            play_a_season(Path(folder) / f"{number}.campaign", RULESETS[sys.argv[1]], number, games=12)
