import json
from base64 import b64decode, b64encode
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.bundling import open_bundle, share_mission
from app.cards.photos import as_card_picture, compressed, photo_of
from app.cards.widget import CardButton, CardStrip, CardWidget
from app.missions import rules_in_force
from app.printing.cards import card_sheets, of_models
from app.printing.dashboards import dashboards
from app.printing.paper import Order
from app.printing.press import picture_of
from app.roster.team.portraits import paint_portrait
from app.shell.views import View
from campaign.differences import card_differences
from core.content.catalogue import Catalogue, Key
from core.content.pack import PACK_FORMAT
from core.content.tiles import TileCard
from core.lab.games import Variant
from core.library.storage import Storage
from core.mission.model import Member
from core.mission.packs import read_custom_pack
from core.play.game import Game
from core.play.saves import read_save
from core.rules.registry import find_ruleset
from tests.app.roster.test_team import drop, file_cargo
from tests.app.table.player import Player
from tests.core.play.checker import write_save
from tests.ui import LEFT

pytestmark = pytest.mark.usefixtures("qapp")

LEN_KA = Key("cards", "len-ka")
RED, BLUE = QColor(255, 0, 0), QColor(0, 0, 255)
TURNED_RIGHT = b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"


def halves(width=1600, height=800):
    """Red at the left, and blue at the right."""
    photo = QImage(width, height, QImage.Format_RGB32)
    photo.fill(BLUE)
    with QPainter(photo) as painter:
        painter.fillRect(0, 0, width // 2, height, RED)
    return photo


def is_near(colour, other):
    return all(abs(a - b) < 24 for a, b in zip(colour.getRgb(), other.getRgb(), strict=True))


def has_red(image):
    return any(
        is_near(image.pixelColor(x, y), RED)
        for x in range(0, image.width(), 3)
        for y in range(0, min(image.height(), 200), 3)
    )


def corners(card):
    """Top right and bottom left."""
    photo = photo_of(card)
    return ["red" if is_near(photo.pixelColor(*at), RED) else "blue" for at in ((340, 20), (20, 340))]


@pytest.fixture
def photo():
    return as_card_picture(halves(400, 400))


@pytest.fixture
def pictured(ruleset):
    """The rules, with these pictures in the owner's pack."""
    library = Storage(ruleset).read()
    return lambda picture, *cards: library.changed({Key("cards", card): {"picture": picture} for card in cards}).rules


def test_a_photograph_is_chosen_turned_upright_kept_small_and_removed(user, librarian, ruleset, tmp_path):
    (path := tmp_path / "zdjęcie.jpg").write_bytes(b"\xff\xd8" + TURNED_RIGHT + compressed(halves())[2:])
    user.will_pick(path)
    user.will_press("Use it")
    user.press("Add a picture")
    librarian.save()
    card = rules_in_force(ruleset.id).cards["len-ka"]
    kept = b64decode(card.picture)
    assert (kept[:2], b"Exif" in kept, QImage.fromData(kept).size().toTuple()) == (b"\xff\xd8", False, (360, 360))
    assert corners(card) == ["red", "blue"]
    assert user.find("Replace the picture")
    user.press("Remove the picture")
    assert librarian.library.pack(librarian.library.owners).keys == []
    user.keys("Ctrl+Z")
    assert librarian.library[LEN_KA] == card


def test_a_pasted_picture_is_framed_by_mouse_or_keys(user, librarian):
    def paste(frame):
        user.will(lambda dialog: (frame(dialog, user.find("Frame", within=dialog)), user.press("Use it", dialog)))
        user.keys("Ctrl+V")
        return corners(librarian.library[LEN_KA])

    def zoom_and_step(dialog, frame):
        user.find("Zoom", within=dialog).setValue(400)
        for _ in range(11):
            QTest.keyClick(frame, Qt.Key_Right)

    QApplication.clipboard().setImage(halves())
    user.find("Cards").setFocus()
    assert paste(lambda dialog, frame: None) == ["blue", "red"]
    assert paste(lambda dialog, frame: QTest.mouseClick(frame, LEFT, pos=QPoint(2, 2))) == ["red", "red"]
    assert paste(zoom_and_step) == ["blue", "blue"]
    assert paste(lambda dialog, frame: user.press("Turn", dialog)) == ["red", "blue"]
    QApplication.clipboard().setText("Only words")
    user.will_press("OK")
    user.press("Paste a picture")
    assert "There is no picture to paste" in user.read[-1]


def test_a_dropped_file_is_used_or_explained(user, librarian, tmp_path, monkeypatch):
    def drop_on_the_form(name):
        drop(user, file_cargo(tmp_path / name), user.find("The card"))

    (tmp_path / "words.png").write_text("Not a picture", encoding="utf-8")
    with (tmp_path / "heavy.png").open("wb") as file:
        file.truncate(50_000_000)
    QImage(9000, 9000, QImage.Format_Mono).save(str(tmp_path / "vast.bmp"))
    halves(2, 1).save(str(tmp_path / "tiny.png"))
    for name, fault in {"words.png": "not a picture", "heavy.png": "50 MB", "vast.bmp": "9,000 by"}.items():
        user.will_press("OK")
        drop_on_the_form(name)
        assert fault in user.read[-1]
    user.will_cancel()
    drop_on_the_form("tiny.png")
    with monkeypatch.context() as patch:
        patch.setattr("core.content.custom.PACK_FORMAT", replace(PACK_FORMAT, max_megabytes=0))
        user.will_press("Use it")
        user.will_press("OK")
        drop_on_the_form("tiny.png")
    assert "“My box” would be past the limit" in user.read[-1]
    assert librarian.history.count() == 0
    user.will_press("Use it")
    drop_on_the_form("tiny.png")
    assert photo_of(librarian.library[LEN_KA])


def drawings(rules, order):
    """Of Len.Ka: on screen at each size, as a campaign's member, and on paper."""
    card, members = rules.cards["len-ka"], [Member(card="len-ka", equipment=[])]
    for widget in (CardWidget(card), CardWidget(card, art=False), CardButton(card), CardStrip(card)):
        widget.resize(widget.sizeHint())
        yield widget.grab().toImage()
    plate = QImage(64, 64, QImage.Format_RGB32)
    plate.fill(Qt.black)
    with QPainter(plate) as painter:
        paint_portrait(painter, QRectF(plate.rect()), card, None, "#00ffff")
    yield plate
    wordy = rules.with_cards(Catalogue([card.but(abilities=card.abilities * 3)]))
    for each in (rules, wordy):
        yield picture_of(card_sheets("Cards", list(of_models(members, each.cards)), each, order), 0, 400)
    yield picture_of(dashboards("Team", [("Crew", members)], rules, order), 0, 400)


def test_a_picture_is_drawn_wherever_its_card_is(pictured, photo):
    rules = pictured(photo, "len-ka")
    assert list(map(has_red, drawings(rules, Order()))) == [True] * 8
    assert list(map(has_red, drawings(rules, Order(greyscale=True))))[5:] == [False] * 3


def test_a_picture_is_on_a_models_sheet_at_the_table(user, pictured, photo, cold_storage):
    user.window.show_view(View.TABLE)
    user.window.table.start(cold_storage, pictured(photo, "len-ka"), seed=0)
    Player(user).at_morgans_move()
    user.press("Len.Ka’s sheet")
    assert has_red(user.find("Len.Ka: Healthy · face up").grab().toImage())


@pytest.mark.parametrize("damage", ["żółć", "abc", "bm90IGEgcGljdHVyZQ==", "cut short"])
def test_a_damaged_picture_is_drawn_as_none(pictured, photo, ruleset, damage):
    picture = b64encode(b64decode(photo)[:100]).decode() if damage == "cut short" else damage
    assert list(drawings(pictured(picture, "len-ka"), Order())) == list(drawings(ruleset, Order()))


def test_the_library_says_that_a_picture_is_damaged(user, librarian):
    librarian.do("Spoil it", lambda library: library.changed({LEN_KA: {"picture": "???"}}))
    assert "Its picture is damaged" in user.sees


def test_the_lab_is_sent_no_picture_and_a_save_keeps_those_of_its_game(ruleset, cold_storage, photo, tmp_path):
    laid, boxed = ruleset.cards.of(TileCard)[:2]
    unused = ["hyena", next(iter(ruleset.cards.decks["secret-agenda"].cards))]
    used = ["len-ka", "kruger-r7", "black-site-agent", next(iter(ruleset.cards.decks["adrenaline"].cards))]
    changes = {Key("cards", card): {"picture": photo} for card in (*used, *unused)}
    changes |= {Key.of(t): {"sides": [side.but(art=photo).to_json() for side in t.sides]} for t in (laid, boxed)}
    rules = Storage(ruleset).read().changed(changes).rules
    first, *others = cold_storage.board.tiles
    mission = cold_storage.but(board=cold_storage.board.but(tiles=[first.but(source={"tile": laid.id}), *others]))

    assert photo not in Variant.of(mission, rules).cards
    write_save(path := tmp_path / "a.game.json", Game.new(rules.prepare(mission), 1))
    assert {card["id"] for card in json.loads(path.read_bytes())["cards"]["cards"] if photo in str(card)} == {
        laid.id,
        *used,
    }
    assert read_save(path, find_ruleset).sitting.game.scenario.cards["len-ka"].picture == photo


def test_a_bundle_carries_the_pictures_of_its_cards(pictured, cold_storage, photo, tmp_path):
    share_mission(cold_storage, pictured(photo, "len-ka", "hyena"), path := tmp_path / "a.bundle")
    (pack,) = map(read_custom_pack, open_bundle(path).parent.glob("*.pack.json"))
    assert {key.id: pack.entry(key).given for key in pack.keys} == {"len-ka": {"picture": photo}}


def test_a_campaign_is_told_of_a_picture_in_words(pictured, ruleset):
    none, one, another = ruleset.cards, pictured("AAAA", "len-ka").cards, pictured("BBBB", "len-ka").cards
    for old, new, verb in ((none, one, "added"), (one, another, "changed"), (one, none, "removed")):
        assert list(card_differences(old, new)) == [f"Len.Ka: its picture has been {verb}."]
