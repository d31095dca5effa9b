"""Measures the starter campaign with the scripted bot: `python -m tests.campaign_trials [TRIAL]`.

`missions` plays each mission with the team that it lists. `campaigns` plays the whole story through a real campaign
file, so that money, loot, wounds and deaths carry over. Both teams are kept by `tests.campaign.quartermaster`.
"""

import argparse
from collections import Counter, defaultdict
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from campaign.design.file import read_design
from campaign.format import STARTER
from core.play.bots import play_on
from core.play.game import Game
from core.rules.registry import find_ruleset
from tests.bot_trials import rate
from tests.campaign.quartermaster import founded, prepare, send_out

FIRST_SEED = 50_000
"""Well past any that the missions were tuned on. Whole campaigns begin at twice this."""


def played(scenario, seed):
    game = Game.new(scenario, seed)
    play_on(game, dict.fromkeys(game.scenario.sides, "scripted"))
    return game


def is_won(game):
    return game.result(game.scenario.sides[0]) == "win"


def play_through(design, path, seeds):
    """Returns whether each mission that was played was won, by its id, and the campaign as it ends."""
    rules, campaign, won = find_ruleset(design.ruleset), founded(design, path), {}
    while opened := campaign.games.history().progress.open:
        (chapter,) = opened
        if won:
            prepare(campaign.team())
        sortie = send_out(campaign, chapter)
        game = played(rules.prepare(sortie.mission), next(seeds))
        campaign.games.record(sortie, campaign.charter().steps.debrief(game))
        won[chapter] = is_won(game)
    return won, campaign


def missions(design, games=250):
    for chapter in design.chapters:
        scenario = find_ruleset(design.ruleset).prepare(chapter.mission)
        yield f"{chapter.title}: {rate([is_won(played(scenario, FIRST_SEED + n)) for n in range(games)])}"


def campaigns(design, games=60):
    results, endings, whole, deaths, seeds = defaultdict(list), Counter(), [], [], count(2 * FIRST_SEED)
    for _ in range(games):
        with TemporaryDirectory() as folder:
            won, campaign = play_through(design, Path(folder) / "trial.campaign", seeds)
            endings[campaign.games.history().progress.ending] += 1
            roster = campaign.team().roster()
        for chapter, result in won.items():
            results[chapter].append(result)
        whole.append(len(won) == len(design.chapters))
        deaths.append(any(member.fitness.lost for member in (*roster.members, *roster.former)))
    yield from (f"{chapter.title}: {rate(results[chapter.id])}" for chapter in design.chapters if results[chapter.id])
    yield f"Played every mission: {rate(whole)}"
    yield f"Lost someone for good: {rate(deaths)}"
    yield "Endings: " + ", ".join(f"{ending.title} {endings[ending.id]}" for ending in design.endings)


TRIALS = {trial.__name__: trial for trial in (missions, campaigns)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trial", nargs="?", choices=TRIALS, help="by default, both")
    parser.add_argument("--games", type=int, help="of each mission, or whole campaigns")
    given = parser.parse_args()
    for name in [given.trial] if given.trial else TRIALS:
        print(f"{name.capitalize()}:")
        for line in TRIALS[name](read_design(STARTER), *filter(None, [given.games])):
            print(f"  {line}", flush=True)
