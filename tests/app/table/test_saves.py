"""Saved games, opened through the window."""

import json
import shutil

import pytest
from PySide6.QtWidgets import QFrame

from core.content.catalogue import Catalogue
from core.mission.model import Note
from core.play.bots import bot_answer
from core.play.decisions import NEXT_CARD, Answer, Intervention
from core.play.orders import Order, Orders
from core.play.saves import write_snapshot
from core.play.sitting import Sitting
from core.play.snapshots import Snapshot
from tests.app.table.player import Player
from tests.core.play.checker import record
from tests.core.play.sittings import everything_in, play
from tests.samples import COLD_STORAGE


@pytest.fixture(scope="module")
def sitting(ruleset, cold_storage):
    """With a branch, and left in its own past."""
    sitting = Sitting.new(ruleset.prepare(cold_storage), 1)
    play(sitting, 25)
    sitting.timeline.go_to(sitting.timeline.branch.stops[8])
    play(sitting, 20, "random")
    sitting.timeline.go_to(sitting.timeline.branch.stops[-3])
    sitting.notes = (Note(text="Too quiet", at="E12", turn=1),)
    return sitting


@pytest.fixture
def save(sitting, tmp_path):
    write_snapshot(path := tmp_path / "tonight.game.json", Snapshot.of(sitting))
    return path


def edited(change):
    def damage(content):
        data = json.loads(content)
        change(data)
        return json.dumps(data).encode()

    return damage


DAMAGE = [
    (lambda content: b"", "the file is empty"),
    (lambda content: content[: len(content) // 2], "may have been cut off"),
    (lambda content: bytes(len(content)), "not valid JSON"),
    (lambda content: content[:5000] + b"\xff\xfe" + content[5002:], "not UTF-8"),
    (lambda content: content + content, "not valid JSON"),
    (lambda content: b"[" * 500, "nested past the limit"),
    (lambda content: b'{"shopping": []}', "not a saved game"),
    (edited(lambda data: data.update(version=2)), "Update Breachplan"),
    (edited(lambda data: data.pop("cards")), "cards: is missing"),
    (edited(lambda data: data["mission"].update(ruleset="chess")), "chess"),
    (edited(lambda data: data["mission"]["board"].update(tiles=[])), "damaged"),
    (edited(lambda data: data["cards"].update(cards=[])), "cards"),
    (edited(lambda data: data.update(seed="lucky")), "seed: should be a whole number"),
    (edited(lambda data: data.update(typed="no")), "typed: should be true or false"),
    (edited(lambda data: data.update(bots={"crew": "oracle"})), "no “oracle” bot"),
    (edited(lambda data: data.update(bots={"ghosts": "random"})), "team “ghosts”"),
    (edited(lambda data: data.update(orders={"reactions": {"morgan": "panic"}})), "orders.reactions.morgan"),
    (edited(lambda data: data["notes"][0].update(at="nowhere")), "notes[0].at"),
    (edited(lambda data: data.update(place=10**6)), "place: the saved game is damaged"),
    (edited(lambda data: data["stops"].append(10**6)), "stops: the saved game is damaged"),
    (edited(lambda data: data.update(events=[])), "more events than the file holds"),
    (edited(lambda data: data["checkpoints"].reverse()), "do not run in order"),
    (edited(lambda data: data["branches"][0]["shared"].update(replies=10**6)), "branches[0].shared"),
    (edited(lambda data: data["branches"][0].update(replies=[])), "branches[0].checkpoints"),
    (edited(lambda data: data["branches"][0]["events"][0].update(kind="picnic")), "branches[0].events[0]"),
]


@pytest.mark.slow
def test_a_damaged_save_is_explained_and_costs_neither_it_nor_the_game_on_the_table(sit, user, save):
    player, whole = sit().at_morgans_move(), save.read_bytes()
    playing = record(player.table.game)
    for damage, words in DAMAGE:
        save.write_bytes(damaged := damage(whole))
        user.will_pick(save)
        user.will_press("OK")
        user.choose("File > Open")
        assert f"“{save.name}” could not be opened" in user.read[-1]
        assert words in user.read[-1]
        assert (save.read_bytes(), record(player.table.game)) == (damaged, playing)
    player.give(Answer("end"))


def test_a_damaged_kept_game_is_listed_explained_and_left(user, home):
    (home / "games").mkdir()
    (path := home / "games" / "torn.game.json").write_text('{"format": "breachplan-game", "summ', encoding="utf-8")
    user.press("Table")
    user.will_press("OK")
    user.press("Open", user.find("torn.game.json: Damaged", QFrame))
    assert "may have been cut off" in user.read[-1]
    user.keys("Ctrl+Q")
    assert [each.read_text(encoding="utf-8") for each in path.parent.iterdir()] == [
        '{"format": "breachplan-game", "summ'
    ]


def test_a_kept_game_that_does_not_open_whole_says_so_and_is_not_written_over(sit, user, home):
    sit().at_morgans_move()
    player = sit(5)
    (path,) = home.glob("games/*.game.json")
    path.write_bytes(outdated := edited(lambda data: data["replies"].append(["overclock", "", ""]))(path.read_bytes()))
    user.window.offer_game(path)
    assert "resumes at its start" in user.sees
    player.wait()
    player.give(Answer("end"))
    user.keys("Ctrl+Q")
    assert (path.read_bytes(), len(list(path.parent.iterdir()))) == (outdated, 2)


@pytest.mark.parametrize("kind", [str, list])
def test_a_game_with_a_damaged_past_says_so_and_its_replay_stops_there(user, save, kind):
    data = json.loads(save.read_bytes())
    place = next(n for n, reply in enumerate(data["replies"]) if isinstance(reply, kind))
    data["replies"][place] = "joker" if kind is str else ["juggle", "", ""]
    save.write_text(json.dumps(data), encoding="utf-8")
    user.window.offer_game(save, replay=True)
    Player(user).wait()
    assert "Part of this game is damaged" in user.sees
    assert "The replay stops here" in user.status
    user.window.table.host.pause()
    assert user.window.table.host.sitting.timeline.place == place


def test_a_save_opens_where_it_was_left_with_its_branches(user, save, sitting):
    user.window.offer_file(save)
    assert everything_in(user.window.table.host.sitting) == everything_in(sitting)
    assert user.menu_item("Edit > Redo").isEnabled()
    assert user.find("Branches").text() == "2"


def test_orders_typed_draws_and_a_designers_card_are_saved(sit, user, tmp_path):
    player = sit().at_morgans_move()
    host = player.table.host
    host.give_orders(Orders(reactions={"morgan": Order.AUTOMATIC}))
    host.reply(Intervention(NEXT_CARD, "cando", "cando-5"))
    player.wait()
    host.sitting.typed = True
    left = everything_in(host.sitting)
    user.will_pick(path := tmp_path / "designed.game.json")
    user.keys("Ctrl+S")
    user.window.offer_file(path)
    assert (everything_in(host.sitting), host.sitting.game.next_cards) == (left, {"cando": "cando-5"})


@pytest.mark.slow
@pytest.mark.parametrize("fate", ["changed", "gone"])
def test_a_save_opens_whole_whatever_has_become_of_its_mission_and_cards(user, tmp_path, ruleset, monkeypatch, fate):
    user.window.offer_file(mine := shutil.copy(COLD_STORAGE, tmp_path / "mine.mission.json"))
    user.keys("F5")
    player = Player(user)
    player.wait()
    player.give(bot_answer(player.table.game, "scripted"))
    user.will_pick(save := tmp_path / "tonight.game.json")
    user.keys("Ctrl+S")
    unbroken, log = player.table.host.sitting, player.log
    user.keys("F4")
    user.keys("Ctrl+W")

    if fate == "gone":
        mine.unlink()
        cards = Catalogue([], [])
    else:
        mine.write_bytes(edited(lambda data: data.update(opposition=[], turn_limit=1))(mine.read_bytes()))
        cards = Catalogue([card.but(name="Reprinted") for card in ruleset.cards], ruleset.cards.decks.values())
    monkeypatch.setattr(type(ruleset), "cards", cards)
    monkeypatch.setitem(vars(ruleset), "cards", cards)
    user.window.offer_file(save)
    resumed = player.table.host.sitting
    assert (resumed is unbroken, everything_in(resumed), player.log) == (False, everything_in(unbroken), log)
    assert "Reprinted" not in user.sees
    for each in (resumed, unbroken):
        play(each, 10_000)
    assert (resumed.game.over, record(resumed.game)) == (True, record(unbroken.game))


def test_the_advice_about_a_damaged_save_comes_before_the_place_of_the_damage(user, save):
    save.write_bytes(edited(lambda data: data.update(seed="lucky"))(save.read_bytes()))
    user.will_press("OK")
    user.window.offer_file(save)
    assert user.read[-1].index("Recent games") < user.read[-1].index("seed: should be")
