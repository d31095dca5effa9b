from tests.core.rules.human_interface.positions import figure, position, rule

FAR = "A . . . . . . . . a"


@rule("HI-REACT-1", "HI-REACT-2", "HI-REACT-4", "HI-CLEAN-4")
def test_there_is_one_dynamic_reaction_a_turn():
    game = position("A . a b").until("defend")
    assert [offer.verb for offer in game.pending.offers] == ["dodge", "take-cover", "fast-attack", "instinctive"]
    game.do("dodge", draws=[2, 9, 3, 8])
    assert [attack.reaction for attack in game.events("attack")] == ["dodge", "instinctive"]
    assert (game.world.turn, game["A"].reacted) == (2, False)


@rule("HI-REACT-5")
def test_instinctive_keeps_the_reaction_for_later():
    game = position("A . a b").until("defend").do("instinctive", draws=[2, 9])
    assert (game.pending.kind, game.pending.about["enemy"]) == ("defend", game.ids["b"])


@rule("HI-REACT-8", "HI-REACT-9", "X-22")
def test_take_cover_wins_a_tie_and_then_steps_away():
    game = position(". A m", ". . .", m=figure(physical=6, equipment=["baseball-bat"])).until("defend")
    game.do("take-cover", draws=[4, 3])
    assert (game.last("attack").totals, game.last("attack").hit) == ([10, 10], False)
    assert game.offered("step") == {"A1", "A2"}
    assert game.do("step", "A1").at("A") == "A1"


@rule("HI-REACT-9")
def test_a_model_that_is_hit_does_not_get_its_step():
    game = position(". A . a").until("defend").do("take-cover", draws=[9, 2, 5, 2, 9])
    assert (game.at("A"), game.world.turn) == ("B1", 2)


@rule("X-16", "HI-REACT-14", "HI-REACT-12")
def test_bombshell_answers_a_shot_with_a_fast_attack_and_hits():
    bombshell, agent = (
        figure("bombshell", equipment=["kruger-r7"]),
        figure("black-site-agent", equipment=["stressmayer-sg4"]),
    )
    game = position("B . . a", B=bombshell, a=agent, tac=3).until("defend").do("fast-attack", "a", draws=[4, 6, 5])
    assert game.last("attack").totals == [10, 14]
    assert ("a" in game, game["B"].crippled, game.last("hit").target) == (False, False, game.ids["a"])


@rule("HI-REACT-14")
def test_a_fast_attack_that_loses_the_exchange_does_not_hit():
    game = position("A . . a").until("defend").do("fast-attack", "a", draws=[5, 6, 5, 2, 9])
    assert [(hit.target, hit.wounds) for hit in game.events("hit")] == [(game.ids["A"], 2)]


@rule("HI-REACT-11", "HI-REACT-6")
def test_a_mover_is_watched_at_every_step_until_the_watcher_has_had_enough():
    game = position(". " + FAR).until("watch")
    assert game.at("a") == "J1"
    assert game.do("wait").at("a") == "I1"
    assert game.do("ignore").pending.kind == "defend"


@rule("HI-REACT-13", "HI-REACT-12", "HI-OPFOR-12")
def test_a_mover_meets_a_fast_attack_instinctively_and_carries_on():
    game = position(FAR).until("watch").do("fast-attack", "a", draws=[3, 8, 2, 9])
    shot = game.events("attack")[0]
    assert (shot.reaction, shot.totals, shot.line) == ("instinctive", [6, 12], ["A1", "I1"])
    assert game.at("a") == "F1"


@rule("HI-REACT-13")
def test_a_mover_that_is_dropped_goes_no_further():
    game = position(FAR).until("watch").do("fast-attack", "a", draws=[9, 2, 5])
    assert ("a" in game, [move.path for move in game.events("move")]) == (False, [["J1", "I1"]])


@rule("HI-REACT-10")
def test_taking_cover_from_a_mover_needs_no_test():
    game = position(". " + FAR, ". . . _").until("watch")
    assert game.offered("take-cover") == {"A1", "A2", "B2", "C2"}
    game.do("take-cover", "C2")
    assert (game.events("cover")[0].path, game.events("attack")) == (["B1", "C2"], [])


@rule("HI-REACT-6", "HI-REACT-11")
def test_an_onlooker_can_stop_an_attack_on_a_friend():
    game = position("B . . a . A").until("watch")
    assert (game.pending.actor, game.pending.about["target"]) == (game.ids["B"], game.ids["A"])
    game.do("fast-attack", "a", draws=[9, 2, 5])
    assert [attack.attacker for attack in game.events("attack")] == [game.ids["B"]]


def test_an_onlooker_who_steps_into_the_line_makes_the_attack_lapse():
    tiles = [
        {"id": "cover", "at": "A1", "size": [4, 1], "tac": 2, "area": "room"},
        {"id": "room", "at": "A2", "size": [4, 1]},
    ]
    game = position("a . . A", ". . . B", board={"tiles": tiles}).until("watch", draws=[8, 3]).do("take-cover", "C1")
    assert (len(game.events("attack-lapses")), game.events("attack")) == (1, [])


def test_a_side_can_ask_to_react_only_when_attacked_until_the_turn_ends():
    game = position("A . . . . . . . . . . . . . . . . a", "B .").until("watch").do("ignore-all")
    assert (game.world.turn, game.events("attack")) == (2, [])
    assert game.until("watch").world.turn == 2
