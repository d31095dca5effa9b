"""What the dashboards and the objectives say, and what they keep from a rival."""

from dataclasses import replace

from tests.core.rules.human_interface.hacking import duel, lay
from tests.core.rules.human_interface.plain_cards import weapon
from tests.core.rules.human_interface.positions import figure, position


def status(game, side="crew", *, veiled=False):
    return game.scenario.presenter(game.game.view(side)).status(veiled=veiled)


def dashboard(game, letter):
    return next(each for each in status(game).dashboards if each.piece.id == game[letter].id)


def test_action_points_are_full_before_an_activation_and_gone_after_it():
    game = position("A . . B")
    assert (dashboard(game, "A").actions.value, dashboard(game, "A").acting) == (2, False)
    game.activate("A").do("move", "B1")
    assert (dashboard(game, "A").actions.value, dashboard(game, "A").acting) == (1, True)
    game.do("end")
    assert (dashboard(game, "A").actions.value, dashboard(game, "A").condition) == (0, "Activated")


def test_a_crippled_character_shows_the_other_side_of_its_card():
    game = position("A . B", A=figure(wounds=4, crippled_wounds=2))
    assert [(side.title, side.up) for side in dashboard(game, "A").sides] == [("Healthy", True), ("Crippled", False)]
    game.set("A", crippled=True, wounds=1, cybershock=8)
    shown = dashboard(game, "A")
    assert [(side.stats[-1].value, side.up) for side in shown.sides] == [("4", False), ("2", True)]
    assert [(dial.value, dial.most, dial.alarming) for dial in shown.dials] == [(1, 2, True), (8, 10, True)]


def test_the_opfor_have_one_dial_one_face_and_nobody_to_give_them_orders():
    shown = dashboard(position("A . B . a"), "a")
    assert (len(shown.dials), shown.sides, shown.pools, shown.actions, shown.commander) == (1, (), (), None, None)


def test_equipment_says_what_is_used_up_or_switched_off():
    game = position("A . B", A=figure(equipment=["frag", "pistol"]), cards=[weapon("frag", 5, 6, grenades=3)])
    frag, pistol = game["A"].equipment
    game.set("A", equipment=(frag._replace(used=1), pistol._replace(off_until=1)))
    held = [(each.card, each.remark, each.working) for each in dashboard(game, "A").holdings]
    assert held == [("frag", "2 left", True), ("pistol", "switched off", False)]


def test_a_counted_objective_says_how_far_along_it_is():
    game = position("A . B", objectives=[{"id": "last", "kind": "survive", "turns": 4}]).finish_turn()
    (goal,) = status(game).goals
    assert (goal.progress, goal.share, goal.met) == ("1 of 4", 0.25, False)


def test_an_objective_says_who_carries_its_marker():
    game = position("A * . >", objectives=[{"id": "out", "kind": "carry", "target": "B1"}])
    assert status(game).goals[0].progress == ""
    assert status(game.do("pick-up", "B1")).goals[0].progress == "Carried by A"


def test_an_objective_says_that_a_rival_holds_its_terminal():
    game = duel("H 1 Z", objectives=[{"id": "take", "kind": "control-terminal", "target": "1"}])
    assert status(game).goals[0].progress == "1 defender"
    game.arrange(lambda state: state.world.control.update({"1": "rivals"}))
    assert status(game).goals[0].progress == "Held by rivals"


def test_the_board_shows_which_rival_holds_a_terminal():
    game = duel("H 1 Z")
    game.arrange(lambda state: state.world.control.update({"1": "rivals"}))
    assert game.scenario.presenter(game.game.view("crew")).scene().holders == {"1": 1}


def test_a_hidden_objective_is_veiled_until_it_is_met():
    secret = {"id": "last", "kind": "survive", "turns": 1, "hidden": True, "team": "crew", "optional": True}
    game = position("A . W", objectives=[secret])
    assert status(game).goals[0].sentence.startswith("Keep 1 team member standing")
    assert [goal.sentence for goal in status(game, veiled=True).goals] == ["1 objective is still hidden."]
    game.finish_turn()
    assert [goal.met for goal in status(game, veiled=True).goals] == [True]


def test_a_veiled_status_does_not_say_what_has_been_sniffed():
    def sniff(state):
        spaces = state.secrets.networks["rivals"].spaces
        spaces[0] = spaces[0]._replace(seen_by=("crew",))

    game = lay(duel(rival=["ice"] * 8), "ice", side="rivals")
    game.arrange(sniff)
    own, veiled = status(game), status(game, veiled=True)
    assert own.notes[-1].value.endswith("1 card installed (ice)")
    assert veiled.notes[-1].value.endswith("1 card installed")
    assert replace(veiled, notes=own.notes) == own


def test_initiative_is_played_only_in_a_skirmish():
    assert [step.name for step in status(position("A . B")).steps if not step.played] == ["Initiative"]
    assert all(step.played for step in status(position("A . W")).steps)
