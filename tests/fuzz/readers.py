"""For each reader that needs no window: a case damages a sound file, offers it, and says whether it was accepted."""

from base64 import b64encode

from app.cards.photos import as_card_picture, photo_of, portrait_in, read_photo
from core.content.cards import ItemCard
from core.content.shelf import SHELF_FORMAT
from core.content.tiles import TileCard
from core.library.fields import Sort, fields_of
from core.library.pasting import with_block
from core.library.storage import Storage
from core.mission.file import mission_bytes
from core.play.save_format import Summary
from core.rules.registry import find_ruleset
from tests.fuzz import damage, foreign, originals, uses
from tests.fuzz.campaigns import use_campaign
from tests.fuzz.originals import PACK
from tests.fuzz.trees import odd


def mission(case):
    sound = mission_bytes(originals.mission(case.game, case.luck.randrange(40)))
    path = case.give("a.mission.json", damage.of_json(sound, case.luck))
    return uses.mission(case, path) or case.command("check", path, names=path)


def pack(case):
    number = case.luck.randrange(1, 12)
    content = damage.of_json(originals.pack(case.game, number), case.luck)
    path = case.give(f"my-{case.game}.pack.json", content, case.home / "packs")
    kind = case.luck.choice(list(find_ruleset(case.game).card_kinds))
    Storage(find_ruleset(case.game)).read()
    if not case.command("cards", "list", "--ruleset", case.game, "--kind", kind, names=path):
        return False
    if case.command("cards", "export", "--ruleset", case.game, "--kind", kind, "-o", out := case.out / "cards.csv"):
        case.command("cards", "import", out, "--ruleset", case.game, "--kind", kind, "--dry-run")
    return uses.mission(case, case.give("a.mission.json", mission_bytes(originals.mission(case.game, number))))


def extreme_cards(case):
    """Each number in turn, on every card that has it, at the most that a pack may give; and then at the least."""
    cards = find_ruleset(case.game).cards
    numbers = [(card, each) for card in cards for each in fields_of(type(card)) if each.sort is Sort.NUMBER]
    names = sorted({each.name for _, each in numbers})
    is_least, place = divmod(case.number % (2 * len(names)), len(names))
    chosen = ((card, each) for card, each in numbers if each.name == names[place])
    entries = [{"id": card.id, each.name: each.least if is_least else each.most} for card, each in chosen]
    case.give(f"{PACK}.pack.json", originals.as_pack(*entries))
    return uses.table(
        case, case.give("a.mission.json", mission_bytes(originals.mission(case.game, 0).but(packs=[PACK])))
    )


def shelf(case):
    sound = SHELF_FORMAT.to_bytes({"order": [PACK, "gone", f"my-{case.game}"], "off": ["gone"], "target": PACK})
    path = case.give(f"{case.game}.shelf.json", damage.of_json(sound, case.luck), case.home / "packs")
    case.give(f"{PACK}.pack.json", originals.pack(case.game, 1), path.parent)
    accepted = case.command("cards", "list", "--ruleset", case.game, names=path)
    library = (storage := Storage(find_ruleset(case.game))).read()
    if changed := case.attempt(library.changed, {library.new_key("Few", "decks"): _a_deck(library)}):
        storage.write(changed)
        assert storage.read().cards.decks.keys() == changed.cards.decks.keys(), "the edit is lost"
    return accepted


def _a_deck(library):
    return {"name": "Few", "cards": {next(iter(library.cards)).id: 1}}


def bundle(case):
    sound = originals.bundle(case.game, of_a_design=(of_a_design := case.luck.random() < 0.3))
    path = case.give("a.bundle", damage.of_zip(sound, case.luck))
    if not case.command("unpack", path, "-o", case.out, names=path):
        return False
    (document,) = case.out.glob("*/*.design.json" if of_a_design else "*/*.mission.json")
    assert (uses.design if of_a_design else uses.mission)(case, document), "it is unpacked, and then does not open"
    return True


def save(case):
    path = case.give("a.game.json", damage.of_save(originals.save(case.game, case.luck.randrange(1, 6)), case.luck))
    assert (summary := Summary.read(path)) is None or summary.progress
    return uses.save(case, path)


def design(case):
    path = case.give("a.design.json", damage.of_json(originals.design_file(case.game), case.luck))
    return uses.design(case, path) or case.command("check", path, names=path)


def campaign(case):
    sound = originals.oldest_campaign() if case.luck.random() < 0.1 else originals.campaign(case.game)[0]
    content = damage.of_database(sound, case.luck)
    return use_campaign(case, case.give("a.campaign", content, case.out))


def campaign_export(case):
    path = case.give("a.campaign.json", damage.of_json(originals.campaign(case.game)[1], case.luck))
    if not case.command("campaign", "import", path, "-o", new := case.out / "a.campaign", names=path):
        return False
    assert use_campaign(case, new), "it is imported, and then does not open"
    return True


def csv(case):
    return _sheet(case, ".csv", damage.of_csv)


def xlsx(case):
    return _sheet(case, ".xlsx", damage.of_zip)


def _sheet(case, suffix, spoil):
    kind = case.luck.choice(list(find_ruleset(case.game).cards)).kind
    path, cards = (
        case.give(f"a{suffix}", spoil(originals.sheet(case.game, kind, suffix), case.luck)),
        ("--ruleset", case.game, "--kind", kind),
    )
    if not case.command("cards", "import", path, *cards, names=path):
        return False
    assert case.command("cards", "list", *cards), "the pack that is made of it does not open"
    case.command("cards", "export", *cards, "-o", case.out / f"again{suffix}")
    return True


def pasted_cells(case):
    library = Storage(find_ruleset(case.game)).read()
    card = case.luck.choice(list(library.cards))
    fields = fields_of(type(card))[case.luck.randrange(3) :]
    field = case.luck.choice(fields)
    rows = [[str(odd(case.luck.choice((field.of(card), "1", "[]")), case.luck))]] * case.luck.choice((1, 2))
    if changed := case.attempt(with_block, library, card.kind, [card], [field], rows):
        Storage(find_ruleset(case.game)).write(changed)
        assert case.command("cards", "list", "--ruleset", case.game, "--kind", card.kind), "the pack does not open"
    return bool(changed)


def uvtt(case):
    return _map(case, "a.dd2vtt", damage.of_json, foreign.furnished(originals.exported_map(case.game, 1, ".dd2vtt")))


def tmx(case):
    ours = originals.exported_map(case.game, case.luck.randrange(1, 4), ".tmx")
    return _map(case, "a.tmx", damage.of_xml, case.luck.choices((ours, foreign.TMX, foreign.TILESET), (10, 10, 1))[0])


def tmj(case):
    return _map(case, "a.tmj", damage.of_json, foreign.TMJ)


def one_page_dungeon(case):
    return _map(case, "a.json", damage.of_json, foreign.DUNGEON)


def _map(case, name, spoil, sound):
    path, new = case.give(name, spoil(sound, case.luck)), case.out / "a.mission.json"
    if not case.command("import", path, "-o", new, "--ruleset", case.game, "--json", names=path):
        return False
    if case.luck.random() < 0.3:
        assert uses.mission(case, new), "the mission that is made of it does not open"
    else:
        assert case.command("inspect", new), "the mission that is made of it does not open"
    return True


def picture(case):
    """As a file that is chosen, a card's picture, a portrait, a tile's art and a backdrop."""
    content = damage.of_picture(originals.picture(case.luck.choice(("png", "jpeg"))), case.luck)
    text, rules = b64encode(content).decode(), find_ruleset(case.game)
    if photo := case.attempt(read_photo, case.give("a.png", content), 64):
        as_card_picture(photo)
    photo_of(rules.cards.of(ItemCard)[0].but(picture=text), 32)
    portrait_in(content)
    shown = originals.mission(case.game, 1)
    board = shown.board.but(backdrop=shown.board.backdrop.but(picture=text))
    for tile in rules.cards.of(TileCard)[:1]:
        sides = [side.but(art=text).to_json() for side in tile.sides]
        case.give(f"{PACK}.pack.json", originals.as_pack({"id": tile.id, "sides": sides}))
        laid = tile.sides[0].placed("laid", board.tiles[0].at).but(source={"tile": tile.id, "side": "A"})
        shown, board = shown.but(packs=[PACK]), board.but(tiles=[laid])
    path = case.give("a.mission.json", mission_bytes(shown.but(board=board)))
    assert case.command("export", path, "-o", case.out / "a.png", "--dark", "--pixels", 8), "the map is not drawn"
    return photo is not None
