"""What the log and the prompts say."""

import pytest

from core.play.presentation.lines import Tone
from tests.core.rules.human_interface.hacking import commit, duel, lay
from tests.core.rules.human_interface.plain_cards import always, weapon
from tests.core.rules.human_interface.positions import figure, position
from tests.core.rules.human_interface.special_rules import verb, when

ENDINGS = {"win": "They walk away.", "loss": "Nobody comes out.", "draw": "Both limp home."}


def log(game):
    return [game.scenario.tell(event) for event in game.game.events]


def presenter(game, side="crew"):
    return game.scenario.presenter(game.game.view(side))


def notes(game, side="crew"):
    return {note.label: note.value for note in presenter(game, side).status().notes}


@pytest.mark.parametrize(
    ("rows", "effect", "result"),
    [
        ("A .", verb("win"), "win"),
        ("A .", verb("lose"), "loss"),
        ("A W", verb("win", team="rivals"), "loss"),
        ("A W", verb("win"), "draw"),
    ],
)
def test_the_ending_for_the_first_teams_result_is_read_out_to_every_side(rows, effect, result):
    game = position(rows, endings=ENDINGS, triggers=[when("turn-end", effect)])
    assert game.scenario.statistics(game.game.state, game.game.events).story == ""
    assert [line.sentence for line in log(game.finish_turn()) if line.tone is Tone.STORY] == [ENDINGS[result]]
    assert game.scenario.statistics(game.game.state, game.game.events).story == ENDINGS[result]


def test_nothing_is_read_out_for_a_result_that_has_no_ending():
    game = position("A .", endings={"win": "They walk away."}, turn_limit=1).finish_turn()
    assert (game.game.result("crew"), game.events("story"), notes(game)) == ("loss", [], {})


def sapper(row):
    cards = [weapon("frag", 5, 6, grenades=1), weapon("trap", 0, 7, mine=True, strength=6)]
    bomber = figure(equipment=["frag", "trap", "pistol"], abilities=[always("act-after-attack")])
    return position(row, A=bomber, cards=cards).activate("A")


def asked(game):
    prompt = presenter(game, game.pending.side).prompt(game.pending)
    return prompt.title, prompt.text


@pytest.mark.parametrize(
    ("steps", "text"),
    [
        ([("move", "B1")], "A is moving in sight."),
        ([("attack", "W")], "A is about to attack W."),
        ([("mine",)], "A is about to lay trap at A1."),
        ([("grenade",), ("throw", "B1")], "A is about to throw frag at B1."),
    ],
)
def test_an_onlooker_is_told_what_it_would_be_reacting_to(steps, text):
    game = sapper("A . W X")
    for step in steps:
        game.do(*step)
    assert asked(game)[1].removesuffix(" To Take Cover, click a square.") == text


def test_the_line_of_an_attack_runs_to_its_target_whoever_is_asked():
    game = sapper("A . W X").do("attack", "W")
    prompt = presenter(game, game.pending.side).prompt(game.pending)
    assert (prompt.title, [square.name for square in prompt.threat]) == ("X may react", ["A1", "C1"])


def test_a_blast_says_where_it_came_from_and_what_gets_clear_of_it():
    game = sapper("A . . . W .").do("grenade").do("throw", "D1").do("ignore", draws=[5])
    costs = "Instinctive is free; the rest use up this turn’s reaction."
    assert asked(game) == ("W is in a blast", f"frag at D1: a total of 11 gets clear. {costs}")
    assert asked(game.do("take-cover", draws=[9]))[0] == "W gets clear"
    game = sapper("W . A . . . .").do("mine").do("ignore-all").do("move", "G1").activate("W")
    game.do("move", "C1").do("ignore")
    assert asked(game) == ("W sets off a mine", f"trap at C1: a total of 11 gets clear. {costs}")


def test_a_token_is_called_by_its_letter():
    token = {"id": "lever", "kind": "token", "tag": "B", "at": "B1"}
    board = {"markers": [{"id": "start", "kind": "start", "at": "A1"}, token]}
    game = position("A .", board=board, triggers=[when("marker-secured", verb("score"), marker="lever")])
    assert game.preview("secure", "lever").label == "Secure token B"


def test_a_rivals_programs_are_named_once_they_are_face_up():
    game = lay(duel(rival=["ice"] * 7 + ["wall"]), "ice", "wall", side="rivals")
    assert notes(game)["rivals"] == "9 SR, 5 in hand, 2 cards installed"
    commit(game.do("intrude", "rivals"), "virus")
    commit(game, "wall", verb="run").do("boost", "0").do("boost", "0", draws=[3, 8])
    assert notes(game)["rivals"] == "7 SR, 5 in hand, 2 cards installed (wall)"


def sentences(game):
    return [line.sentence for line in log(game)]


@pytest.mark.parametrize(
    ("answer", "draws", "words"),
    [
        (("dodge",), [2, 9], ". W Dodges, and A misses, 8 to 16."),
        (("take-cover",), [10, 1], ". W Takes Cover, but A hits, 16 to 8."),
        (("fast-attack", "A"), [2, 9], ". W answers with a Fast Attack, and A is beaten to it, 8 to 12."),
        (("instinctive",), [2, 9], " and misses, 8 to 13."),
    ],
)
def test_the_log_says_how_the_target_reacted(answer, draws, words):
    game = position("A . W").activate("A").do("attack", "W").do(*answer, draws=draws)
    assert f"A attacks W with pistol{words}" in sentences(game)


@pytest.mark.parametrize(
    ("lasts", "words"),
    [
        ("turn", "until the end of turn 1"),
        ("next-turn", "until the end of turn 2"),
        ("game", "for the rest of the game"),
        ("attack", "for one attack"),
    ],
)
def test_a_modifier_says_how_long_it_lasts(lasts, words):
    game = position(
        "A .", triggers=[when("game-start", verb("modify", what="speed", amount=1, lasts=lasts), name="Go!")]
    )
    assert {"Special rule: Go!", f"A: +1 Speed {words} (Go!)."} <= set(sentences(game))
    assert presenter(game).status().dashboards[0].effects[-1].endswith("this turn" if lasts == "turn" else words)


def test_a_trigger_with_no_name_is_told_by_what_it_does():
    triggers = [when("game-start", verb("score", count=-2)), when("game-start", verb("story", text="Well!."))]
    assert sentences(position("A .", triggers=triggers))[1:] == [
        "Special rule 1. When the game begins: score −2 points.",
        "crew score −2 for Special rule 1, making −2.",
        "Special rule 2. When the game begins…",
        "Well!.",
    ]


def test_no_two_pieces_wear_the_same_tag():
    members = [{"card": "hero", "name": name} for name in ("Black Site Hacker", "Black Site Agent", "Morgan", "Morgan")]
    opposition = [{"card": "guard", "count": 2}, {"card": "tanken-n1"}]
    game = position("A . . .|< . . .", teams=[{"id": "crew", "members": members}], opposition=opposition)
    pieces = presenter(game).scene().pieces
    assert [piece.tag for piece in pieces] == ["BH", "BA", "Mo", "Mo2", "A#1", "A#2", "B#1"]
    assert pieces[-1].name.endswith(" #1")


def test_a_network_that_is_not_defended_has_no_strength_to_show():
    game = duel(Z=figure(mental=13, abilities=[always("strength", -1)]))
    commit(game.do("intrude", "rivals"), "virus")
    assert game.preview("none").summary == "your draw alone, at −1"
