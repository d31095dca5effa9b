import pickle
from collections import Counter
from contextlib import closing

import pytest

from core.board.squares import Square
from core.content.catalogue import Catalogue
from core.files.errors import BreachplanError, RefusedError
from core.lab import games
from core.lab.batch import Bench
from core.lab.findings import findings, verdict
from core.lab.games import seeds_of
from core.lab.simulation import Simulation
from core.lab.study import Subject
from core.lab.tally import ERRORS_KEPT, Ending, Tally
from core.lab.workers import InProcess
from core.play.bots import play_on
from core.play.game import Game
from core.play.observation import Cause, Deed, Heat, Topic
from tests.campaign.heist import shipped
from tests.core.lab.missions import errand, finish, sealed, stroll, subject
from tests.core.mission.drafts import marker


@pytest.fixture(scope="module")
def study():
    return finish(Simulation(subject(), 40, seed=3))


def alone(study, seed):
    """The game as the Table or `play` would have it."""
    game = Game.new(study.subject.rules.prepare(study.subject.mission), seed)
    play_on(game, study.subject.variant.seats(game.scenario))
    return game


def alone_all(study):
    return [alone(study, seed) for seed in study.seeds]


@pytest.fixture(scope="module")
def played(study):
    return alone_all(study)


def facts(played, kind):
    return [event.facts for game in played for event in game.events if event.kind == kind]


def test_the_counts_are_those_of_the_games_played_one_by_one(study, played):
    results, figures = Counter(game.result("crew") for game in played), study.as_json()
    assert 0 < results["win"] < 40
    assert [figures[name] for name in ("games", "wins", "losses", "errors")] == [40, results["win"], results["loss"], 0]
    assert figures["win_rate"] == results["win"] / 40
    assert study.tally.lengths("win") == Counter(game.state.turn for game in played if game.result("crew") == "win")


def test_wounds_hacks_and_steps_add_up_to_what_happened(study, played):
    figures, me = study.as_json(), played[0].scenario.setup.recruits
    wounds = sum(hit["wounds"] for hit in facts(played, "hit") if hit["attacker"] in me)
    steps = sum(len(move["path"]) - 1 for move in facts(played, "move") + facts(played, "cover") if move["model"] in me)
    (hacker,) = (row for row in figures["models"] if row["model"] == "Len.Ka")
    (terminal,) = figures["terminals"]
    assert hacker["dealt"] * 40 == pytest.approx(wounds) != 0
    assert sum(study.heat(Heat.TRAFFIC).values()) * 40 == pytest.approx(steps) != 0
    assert sum(study.heat(Heat.WOUNDS).values()) == pytest.approx(hacker["taken"])
    assert terminal["succeed"] == len(facts(played, "terminal-taken")) / len(facts(played, "hack"))


def test_fights_alarms_and_casualties_add_up_to_what_happened(study, played):
    figures = study.as_json()
    alarms = sum(max(0, alarm["change"]) for alarm in facts(played, "alarm"))
    falls = sum(len({e.facts["model"] for e in game.events if e.kind in ("removed", "unconscious")}) for game in played)
    assert sum(study.heat(Heat.FIGHTS).values()) * 40 == pytest.approx(2 * len(facts(played, "attack"))) != 0
    hits = sum(attack["hit"] for attack in facts(played, "attack"))
    assert sum(row["attacks"] * row["hit"] for row in figures["weapons"]) * 40 == pytest.approx(hits) != 0
    assert sum(room["alarms"] for room in figures["rooms"]) * 40 == pytest.approx(alarms) != 0
    assert sum(row["fall"] * row["fielded"] for row in figures["models"]) * 40 == pytest.approx(falls) != 0


def test_the_cards_in_force_are_the_ones_that_are_played(ruleset):
    lame = ruleset.with_cards(
        Catalogue([*ruleset.cards, ruleset.cards["len-ka"].but(speed=1)], ruleset.cards.decks.values())
    )
    wins = [finish(Simulation(Subject(stroll(turn_limit=3), rules), 5)).tally.rate.count for rules in (ruleset, lame)]
    assert wins == [5, 0]


def test_a_lock_that_can_be_walked_round_is_not_blamed():
    doors = [{"id": "lock", "edges": [["C1", "D1"]], "locked": True}, {"id": "door", "edges": [["C3", "D3"]]}]
    (cause,) = dict(finish(Simulation(subject(stroll(doors=doors, turn_limit=1)), 2)).tally.causes())
    assert cause.detail.endswith("still to do")


def test_a_lock_on_the_way_out_is_blamed():
    markers = [marker("start", "A1"), marker("objective", "B1"), marker("exit", "F1")]
    mission = sealed(markers=markers, objectives=[{"id": "steal", "kind": "carry", "target": "objective"}])
    assert "at the locked door at C2–D2" in finish(Simulation(subject(mission), 2)).remarks()[0]


def test_a_room_that_is_reached_by_a_lift_is_entered():
    lifts = [marker("lift", at) | {"id": at} for at in ("B1", "E5")]
    reach = [{"id": "go", "kind": "reach", "target": "shed"}]
    study = finish(Simulation(subject(stroll(doors=[], markers=[marker("start", "A1"), *lifts], objectives=reach)), 2))
    assert {room["room"]: room["entered"] for room in study.as_json()["rooms"]} == {"Hall": 1, "Vault": 0, "Shed": 1}


def test_a_stalemate_is_explained(monkeypatch):
    monkeypatch.setattr("core.rules.human_interface.logic.endings.TURNS_WITHOUT_A_LIMIT", 3)
    drawn, why, *_ = finish(Simulation(subject(sealed(turn_limit=None)), 2)).remarks()
    assert (drawn, why[:50]) == ("100% of games are drawn.", "100% of draws run out of turns at the locked door ")


def test_one_cause_in_several_places_is_one_finding(study):
    tally = Tally()
    for seed, (words, detail) in enumerate([("fall", "here"), ("fall", "here"), ("fall", "there"), ("dawdle", "")]):
        tally.note(seed, Ending("loss", 3, Cause(words, detail)))
    said = [finding.words for finding in findings(tally, study.subject, study.board, {})]
    assert said == ["75% of losses fall, most often here.", "25% of losses dawdle."]


@pytest.mark.parametrize(
    ("harmless", "sentence"),
    [("A", "A hardly ever wounds anyone."), ("ABCDEFG", "A, B, C, D, E and 2 others hardly ever wound anyone.")],
)
def test_all_who_do_no_harm_are_one_finding(study, harmless, sentence):
    tally = Tally(endings=Counter({Ending("win", 1): 100}))
    tally.counts.update({(Topic.MODEL, "Reds", name, Deed.FIELDED): 100 for name in harmless})
    tally.counts.update({(Topic.MODEL, "Blues", "Z", deed): 100 for deed in (Deed.FIELDED, Deed.DEALT)})
    tally.examples[Ending("win", 1)] = 0
    assert [each.words for each in findings(tally, study.subject, study.board, {}) if "wound" in each.words] == [
        sentence
    ]


@pytest.mark.parametrize(
    ("first_wins", "words"),
    [(60, "Even, so far as this shows"), (99, "Decided by who begins"), (1, "Decided by who begins")],
)
def test_a_skirmish_that_the_first_move_decides_is_not_called_even(first_wins, words):
    tally = Tally(endings=Counter({Ending("win", 1): 50, Ending("loss", 1): 50}))
    tally.counts.update({(Topic.FIRST_MOVER, "win"): first_wins, (Topic.FIRST_MOVER, "loss"): 100 - first_wins})
    assert verdict(tally, shipped("closing-bell")) == words


@pytest.mark.parametrize("result", ["win", "loss"])
def test_a_typical_game_ends_as_it_says(study, result):
    assert alone(study, study.tally.typical(result)).result("crew") == result


def test_batches_with_other_seeds_share_no_game():
    assert seeds_of(1, games.MOST_GAMES)[-1] < seeds_of(2, 1)[0]


def test_it_says_which_door_stops_the_team_and_which_rooms_go_unused():
    found = {finding.words: finding for finding in finish(Simulation(subject(sealed()), 60)).findings()}
    door = found["100% of losses run out of turns at the locked door at C2–D2, for want of Terminal 1."]
    assert door.squares == (Square.named("C2"),)
    assert len(found["Nobody enters Vault or Shed."].squares) == 15
    assert "“Secure the objective at F1 (Vault)” is never met." in found
    assert "No attacks on Terminal 1 at A3 (Hall) succeed." in found


def test_a_few_games_are_no_proof_that_nobody_goes_somewhere():
    assert not any("enters" in remark for remark in finish(Simulation(subject(sealed()), 5)).remarks())


def test_it_says_when_the_clock_is_generous():
    study = finish(Simulation(subject(stroll()), 20))
    assert study.verdict == "A walkover"
    assert any("turns to spare" in remark for remark in study.remarks())


def test_a_skirmish_tells_of_the_first_player():
    study = finish(Simulation(subject(shipped("closing-bell"), rival_bot="random"), 10))
    figures = study.as_json()
    assert figures["first_player"][0]["games"] == figures["wins"] + figures["losses"] > 0
    starts = [(game, next(e.facts["model"] for e in game.events if e.kind == "activate")) for game in alone_all(study)]
    results = Counter(game.result(game.scenario.setup.recruits[model].side) for game, model in starts)
    assert figures["first_player"][0]["win_rate"] == results["win"] / (results["win"] + results["loss"])
    assert figures["first_player"][0]["win_rate"] != figures["win_rate"]
    assert any(remark.startswith("Activating first is") for remark in study.remarks())


def test_it_stops_at_the_first_lot_that_is_precise_enough():
    study = finish(Simulation(subject(), 10_000, margin=0.14))
    assert study.tally.rate.margin <= 0.14 < finish(Simulation(subject(), study.games - 10)).tally.rate.margin


def test_stopping_keeps_what_is_in():
    study = Simulation(subject(), 1000)
    with closing(study.run(Bench(InProcess()))) as going:
        next(going), next(going)
    assert study.tally == finish(Simulation(subject(), 20)).tally


def test_an_error_is_no_loss_and_its_seed_is_given(monkeypatch):
    answer = games.bot_answer
    monkeypatch.setattr(games, "bot_answer", lambda game, bot: 1 / 0 if game.seed % 5 == 3 else answer(game, bot))
    study = finish(Simulation(subject(stroll()), 10))
    figures = study.as_json()
    assert [figures[name] for name in ("games", "wins", "losses", "errors", "win_rate")] == [10, 8, 0, 2, 0.8]
    assert [fault["seed"] for fault in figures["error_seeds"]] == [3, 8]
    assert study.remarks()[0].endswith("Seed 3: ZeroDivisionError: division by zero")


def test_a_turn_that_never_ends_is_an_error(monkeypatch):
    monkeypatch.setattr(games, "_MOST_DECISIONS_A_TURN", 1)
    assert "had not ended after" in finish(Simulation(subject(), 1)).tally.faults[0]


def test_what_is_kept_does_not_grow_with_the_games(study):
    tally = Tally()
    for seed in range(3 * ERRORS_KEPT):
        tally.add(study.tally)
        tally.note_error(seed, "Broken.")
    assert (tally.errors, len(tally.faults)) == (3 * ERRORS_KEPT, ERRORS_KEPT)
    assert len(pickle.dumps(tally)) < 2 * len(pickle.dumps(study.tally))


def test_a_mission_with_errors_is_refused_with_them():
    with pytest.raises(RefusedError, match=r"“The Errand” cannot be played until this is put right:\n.*start"):
        finish(Simulation(subject(errand(markers=[])), 1000))


def test_an_unknown_bot_is_named():
    with pytest.raises(BreachplanError, match="no “clever” bot"):
        Simulation(subject(bot="clever"), 1)
