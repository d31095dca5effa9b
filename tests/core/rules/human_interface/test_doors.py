from tests.core.rules.human_interface.positions import position, rule


@rule("HI-DOOR-1", "HI-DOOR-2", "HI-DOOR-3", "HI-SETUP-2")
def test_a_door_starts_locked_only_if_its_terminal_is_on_the_board():
    game = position("A 11.2.")
    assert (game.door("B1"), game.door("C1")) == (("shut", "locked"), ("shut", "unlocked"))
    door = {"id": "B1", "edges": [["B1", "C1"]], "terminal": 1, "locked": False, "open": True}
    assert position("A 1|.", board={"doors": [door]}).door("B1") == ("open", "unlocked")


@rule("HI-DOOR-4", "HI-ACT-7", "HI-DOOR-8")
def test_an_unlocked_door_is_opened_and_shut_for_nothing_once_each():
    game = position(". A/a").do("open", "B1")
    assert game.door("B1") == ("open", "unlocked")
    game.do("shut", "B1")
    assert (game.door("B1"), game.world.activation.action_points) == (("shut", "unlocked"), 2)
    assert game.offered("open") == set()


@rule("HI-DOOR-6", "HI-TERM-4")
def test_a_locked_door_opens_only_for_the_team_that_holds_its_terminal():
    game = position("1 2 A1.2.")
    assert (game.offered("open"), game.offered("move")) == (set(), {"A1", "B1"})
    game.hold("1")
    assert game.offered("move") == {"A1", "B1", "D1"}
    game.do("move", "D1")
    assert game.door("C1") == ("open", "unlocked")


@rule("HI-DOOR-7", "HI-CLEAN-2")
def test_the_master_key_opens_a_locked_door_which_then_shuts_still_locked():
    game = position("1 A . . . . . .1a").hold("1").finish_turn()
    assert [(event.door, event.change) for event in game.events("door")] == [("H1", "open")]
    assert game.door("H1") == ("shut", "locked")


@rule("HI-DOOR-10", "HI-DOOR-11", "HI-TERM-2")
def test_doors_are_worked_from_a_terminal_once_each_before_and_after_the_activations():
    game = position("A B 11./.1./.").hold("1")
    game.arrange(lambda state: setattr(state.world, "open_doors", game.scenario.grid.doors(["D1", "F1"])))
    assert (game.offered("shut"), game.offered("unlock"), game.offered("lock")) == ({"D1"}, {"C1", "E1"}, set())
    game.do("unlock", "E1").do("shut", "D1")
    assert (game.door("E1"), game.door("D1")) == (("shut", "unlocked"), ("shut", "unlocked"))
    assert game.offered("lock") == set()
    game.do("activate", "A").do("end")
    assert (game.pending.kind, game.pending.actor) == ("act", game.ids["B"])
    game.do("end").do("lock", "E1")
    assert game.door("E1") == ("shut", "locked")


@rule("HI-DOOR-12")
def test_an_occupied_narrow_doorway_lets_only_friends_through():
    assert "D1" in position("A B/. .").activate("A").offered("move")
    assert position("A . a/. .", ". . .|. .").offered("move").isdisjoint({"D1", "D2", "E1", "E2"})


@rule("X-12", "HI-ACT-11")
def test_bombshell_opens_moves_attacks_and_may_still_shut_the_door():
    game = position(". B/. . . a", ". .|. . . .").do("open", "B1").do("move", "C1").do("attack", "a", draws=[2, 9])
    assert [offer.verb for offer in game.pending.offers] == ["shut", "end"]
    game.do("shut", "B1")
    assert game.last("door").change == "shut"
