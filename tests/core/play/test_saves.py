import json

import pytest

from core.files.errors import UnreadableError
from core.play.bots import bot_answer, play_on
from core.play.game import Game
from core.play.saves import read_save
from core.rules.registry import find_ruleset
from tests.core.play.checker import decisions, question, record, reloaded, write_save


@pytest.mark.slow
@pytest.mark.parametrize(("bot", "seed"), [("scripted", 1), ("random", 2)])
def test_a_game_saved_and_loaded_at_every_decision_is_the_unbroken_game(scenario, tmp_path, bot, seed):
    unbroken, game = Game.new(scenario, seed), Game.new(scenario, seed)
    for _ in decisions(unbroken, bot):
        game = reloaded(game, tmp_path)
        assert (question(game), game.state) == (question(unbroken), unbroken.state)
        # The loaded scenario is the same but has worked nothing out yet, which would make this slow.
        game = Game(scenario, game.history())
        game.answer(bot_answer(game, bot))
    assert record(reloaded(game, tmp_path)) == record(unbroken)


def test_a_loaded_game_plays_on_with_its_own_copy_of_the_mission_and_cards(scenario, tmp_path):
    game = Game.new(scenario, 3)
    play_on(game, {"crew": "scripted"}, last_turn=3)
    loaded, unbroken = reloaded(game, tmp_path), Game.new(scenario, 3)
    for each in (loaded, unbroken):
        play_on(each, {"crew": "scripted"})
    assert loaded.scenario.cards is not scenario.cards
    assert record(loaded) == record(unbroken)


@pytest.fixture
def spoil(scenario, tmp_path):
    """Saves a game in the middle of an action, changes the file and loads it."""
    game, path = Game.new(scenario, 1), tmp_path / "spoilt.game.json"
    next(decision for decision in decisions(game, "scripted") if decision.kind == "boost")
    write_save(path, game)

    def load(change):
        data = json.loads(path.read_bytes())
        change(data, data["checkpoints"][-1])
        path.write_text(json.dumps(data), encoding="utf-8")
        return read_save(path, find_ruleset)

    return load


def test_answers_that_the_rules_no_longer_allow_cost_only_that_action(spoil):
    def outdate(data, checkpoint):
        data["replies"][-1] = ["overclock", "", ""]

    saved = spoil(outdate)
    assert "resumes at its start" in saved.notice
    assert (saved.game.pending.kind, saved.game.state.turn) == ("cyberwarfare", 1)


def world(checkpoint):
    return checkpoint["state"]["world"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data, last: data.update(version=2), "version 2 is newer"),
        (lambda data, last: data.pop("mission"), "mission: is missing"),
        (lambda data, last: data["mission"]["board"]["tiles"][0].update(at="?"), r"mission: board\.tiles\[0\]"),
        (lambda data, last: data["mission"].update(teams=[]), "damaged"),
        (lambda data, last: data["cards"].update(decks=[]), "damaged"),
        (lambda data, last: data.update(checkpoints=[]), "checkpoints: should list at least 1"),
        (lambda data, last: data["checkpoints"].pop(0), "do not run in order from the start"),
        (lambda data, last: data["mission"]["opposition"][0].update(card="dragon"), "no card “dragon”"),
        (lambda data, last: data["cards"]["decks"][0].update(cards={"cando-5": 40}), "CanDo deck"),
        (lambda data, last: data.update(replies=[]), "more answers than the file holds"),
        (lambda data, last: data["events"][0].update(facts={}), r"events\[0\]: .* damaged: its “deploy” event"),
        (lambda data, last: last["positions"].update(cando=10**12), "more answers than the file holds"),
        (lambda data, last: world(last).update(step="tea"), r"world\.step: should be"),
        (lambda data, last: dict(world(last)["models"])["morgan"].update(cell=0), "morgan is off the board"),
        (lambda data, last: world(last)["cando"].append("styx"), "CanDo deck"),
        (lambda data, last: world(last)["alarms"].append(["attic", 1]), "no area “attic”"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_save_is_refused(spoil, change, message):
    with pytest.raises(UnreadableError, match=rf"spoilt\.game\.json: .*{message}"):
        spoil(change)


@pytest.mark.parametrize("backwards", [False, True])
def test_the_order_of_a_saves_keys_changes_nothing(scenario, tmp_path, backwards):
    game, path = Game.new(scenario, 3), tmp_path / "sorted.game.json"
    play_on(game, {"crew": "scripted"}, last_turn=3)
    write_save(path, game)
    data = json.loads(path.read_bytes(), object_hook=lambda fields: dict(sorted(fields.items(), reverse=backwards)))
    path.write_text(json.dumps(data), encoding="utf-8")
    loaded = read_save(path, find_ruleset).game
    for each in (game, loaded):
        play_on(each, {"crew": "scripted"})
    assert (loaded.replies, loaded.state) == (game.replies, game.state)


def test_whole_numbers_may_be_written_with_a_point(scenario, tmp_path):
    game, path = Game.new(scenario, 3), tmp_path / "points.game.json"
    play_on(game, {"crew": "scripted"}, last_turn=3)
    write_save(path, game)
    path.write_text(json.dumps(json.loads(path.read_bytes(), parse_int=float)), encoding="utf-8")
    loaded = read_save(path, find_ruleset).game
    assert list(map(scenario.tell, loaded.events)) == list(map(scenario.tell, game.events))
    assert loaded.state == game.state
