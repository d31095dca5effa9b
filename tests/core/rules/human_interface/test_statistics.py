"""The end screen's figures, held against short games and against the events of whole ones."""

from statistics import fmean

import pytest

from core.play.bots import play_on
from core.play.game import Game
from tests.core.rules.human_interface.positions import figure, position
from tests.soak.missions import mission


def table(game):
    """By name, and then by measure."""
    statistics = game.scenario.statistics(game.state, game.events)
    labels = [measure.label for measure in statistics.measures]
    rows = (row for force in statistics.forces for row in (force.total, *force.models))
    return {row.name: dict(zip(labels, row.values, strict=True)) for row in rows}


def played(ruleset, mission, seed):
    game = Game.new(ruleset.prepare(mission), seed)
    play_on(game, dict.fromkeys(game.scenario.sides, "scripted"))
    return game


def facts(game, *kinds):
    return [event.facts for event in game.events if event.kind in kinds]


def test_a_move_and_a_killing_shot_are_counted_for_both_models():
    game = position("A . . . a").activate("A").do("move", "C1")
    game.attack("a", draws=[9, 2, 7])
    figures, wounds = table(game.game), game.last("hit").wounds
    average = fmean(game.scenario.cards[card].value for card in game.scenario.setup.cando_deck)
    assert figures["A"] == {
        "Attacks": 1,
        "Hits": 1,
        "Wounds dealt": wounds,
        "Wounds taken": 0,
        "Models downed": 1,
        "Squares moved": 2,
        "Network attacks": 0,
        "Battles won": 0,
        "Luck": 9 - average,
    }
    assert (figures["OPFOR"]["Wounds taken"], figures["OPFOR"]["Luck"]) == (wounds, 2 - average)


def test_a_model_that_has_drawn_nothing_has_no_luck_either_way():
    assert table(position("A . a").game)["A"]["Luck"] is None


def test_a_low_card_is_lucky_in_a_standard_test():
    jolt = {"when": "attacking", "do": [{"verb": "shock-test"}]}
    game = position("A . a", A=figure(abilities=[jolt])).activate("A")
    game.attack("a", draws=[2, 3, 9])
    assert table(game.game)["A"]["Luck"] == (3 - 2) / 2


@pytest.mark.parametrize("seed", range(4))
def test_the_figures_of_cold_storage_agree_with_its_events_and_its_state(ruleset, cold_storage, seed):
    game = played(ruleset, cold_storage, seed)
    figures, recruits = table(game), game.scenario.setup.recruits
    for model, recruit in recruits.items():
        own, hits = figures[recruit.name], [hit for hit in facts(game, "hit") if hit["attacker"] == model]
        harm = [each for each in facts(game, "hit", "suffer") if each.get("target", each.get("model")) == model]
        paths = [move["path"] for move in facts(game, "move", "cover") if move["model"] == model]
        assert (own["Hits"], own["Wounds dealt"]) == (len(hits), sum(hit["wounds"] for hit in hits))
        assert own["Wounds taken"] == sum(each["wounds"] for each in harm)
        assert own["Squares moved"] == sum(len(path[1:]) for path in paths) > 0
        assert own["Network attacks"] == sum(hack["hacker"] == model for hack in facts(game, "hack"))
    assert figures["Borg Squad"]["Models downed"] == game.state.world.progress["crew"].eliminated > 0
    assert figures["Len.Ka"]["Battles won"] == figures["Borg Squad"]["Battles won"]
    assert f"Black Site Agent × {game.state.world.arrivals['black-site-agent']}" in figures


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(25))
def test_in_any_mission_the_forces_account_for_every_attack_hit_and_battle(ruleset, seed):
    game = played(ruleset, mission(seed), seed)
    statistics = game.scenario.statistics(game.state, game.events)
    totals = {
        m.label: sum(f.total.values[n] or 0 for f in statistics.forces) for n, m in enumerate(statistics.measures)
    }
    replies = sum(attack["reaction"] == "fast-attack" for attack in facts(game, "attack"))
    assert totals["Attacks"] == len(facts(game, "attack", "throw")) + replies
    assert totals["Hits"] == len(facts(game, "hit"))
    assert totals["Battles won"] == len(facts(game, "battle"))
    assert totals["Network attacks"] == len(facts(game, "hack", "intrude"))
    assert statistics.verdict == game.scenario.tell(game.events[-1]).sentence
    assert [each.score for each in statistics.standings] == list(facts(game, "end")[0]["scores"].values())
