"""A whole campaign out to JSON, and back."""

import json

import pytest

from campaign.exchange import export_campaign, import_campaign
from campaign.format import EXPORT_FORMAT
from core.files.errors import RefusedError, UnreadableError, UnwritableError
from tests.campaign.files import contents, first_version, rows
from tests.campaign.heist import correct
from tests.samples import COLD_STORAGE


@pytest.fixture
def exported(seasoned, tmp_path):
    export_campaign(seasoned, path := tmp_path / "crew.campaign.json")
    return path


@pytest.fixture
def new(tmp_path):
    return tmp_path / "new.campaign"


def refusal(exported, new):
    before = contents(new.parent)
    with pytest.raises(UnreadableError) as error:
        import_campaign(exported, new)
    assert contents(new.parent) == before
    assert str(error.value).startswith(f"{exported}: ")
    assert new.name not in str(error.value)
    return str(error.value)


def test_an_import_has_every_row_and_carries_on_where_the_export_left_off(seasoned, exported, new):
    imported = import_campaign(exported, new)
    assert rows(new) == rows(seasoned.path)
    assert imported.games.replay(1) == b"replay"
    assert imported.portrait(imported.team().roster().members[0].portrait) == b"\x89PNG\0"
    assert correct(imported, 1, "win").accounts == correct(seasoned, 1, "win").accounts


@pytest.mark.slow
@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: f"\ufeff{text}".encode("utf-16-be"),
        lambda text: json.dumps(json.loads(text), sort_keys=True, indent="\t").encode(),
        lambda text: json.dumps(json.loads(text, parse_int=float)).encode(),
    ],
    ids=["BOM", "CRLF", "UTF-16", "UTF-16 BE", "sorted and escaped", "1.0 for 1"],
)
def test_an_export_that_another_program_has_saved_gives_the_same_campaign(seasoned, exported, new, resave):
    exported.write_bytes(resave(exported.read_text(encoding="utf-8")))
    imported, expected = import_campaign(exported, new).overview(), seasoned.overview()
    assert (imported.ledgers, imported.history) == (expected.ledgers, expected.history)
    assert list(imported.charter.cards) == list(expected.charter.cards)
    assert imported.rosters[1].members == expected.rosters[1].members


def test_an_export_of_an_older_version_is_upgraded(tmp_path, new):
    tables = rows(first_version(tmp_path / "old.campaign"))
    del tables["alembic_version"]
    for row in (row for table in tables.values() for row in table):
        row |= {name: bool(row[name]) for name in ("owned", "in_team") if name in row}
        row |= {name: json.loads(str(row[name])) for name in ("before", "after") if name in row}
    EXPORT_FORMAT.write(tmp_path / "old.json", {"schema": "0001", "tables": tables})
    team = import_campaign(tmp_path / "old.json", new).team()
    team.undo()
    assert (team.roster().name, team.roster().balance) == ("Night Shift", 205)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.unlink(), "there is no such file"),
        (lambda path: path.write_bytes(b""), "the file is empty"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "may have been cut off"),
        (lambda path: path.write_bytes(b"team,entry\r\n"), "not valid JSON"),
        (lambda path: path.write_bytes(b"[]"), "not a campaign export"),
        (lambda path: path.write_bytes(COLD_STORAGE.read_bytes()), "but a Breachplan mission file"),
        (lambda path: path.write_bytes(path.with_suffix("").read_bytes()), "is a campaign already"),
    ],
)
def test_a_file_that_is_no_export_is_refused(exported, new, spoil, message):
    spoil(exported)
    assert message in refusal(exported, new)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("place", "value", "message"),
    [
        ("version", 2, "Update Breachplan"),
        ("schema", "9000", "schema: is newer"),
        ("schema", [], "schema: should be such as"),
        ("tables", [], "tables: should be an object"),
        ("tables.pets", [], "tables.pets: is not known"),
        ("tables.item", ..., "tables.item: is missing"),
        ("tables.item", [1], "tables.item: should be a list of objects"),
        ("tables.campaign", [], "it has no game"),
        ("tables.campaign.0.ruleset", "chess", "does not know the game “chess”"),
        ("tables.entry.1.amount", "-90", "tables.entry[1].amount: should be a whole number"),
        ("tables.entry.1.amount", 10**30, "tables.entry[1].amount: is past the limit"),
        ("tables.entry.1.text", ..., "tables.entry[1].text: is missing"),
        ("tables.entry.1.time", "noon", "tables.entry[1].time: should be a time such as"),
        ("tables.entry.1.id", 1, "tables.entry[1]: its id is the same as that of an earlier one"),
        ("tables.item.0.team_id", 9, "item 1 refers to a missing team"),
        ("tables.member.0.card", "nobody", "lacks the card “nobody”"),
        ("tables.game.0.debrief", {}, "the record of game 1 is garbled"),
        ("tables.document.0", {"id": 1, "zlib": "AAAA"}, "tables.document[0]: should have"),
    ],
)
def test_a_faulty_export_is_refused_with_the_place_and_the_cause(exported, new, place, value, message):
    data = json.loads(exported.read_bytes())
    put(data, [int(step) if step.isdecimal() else step for step in place.split(".")], value)
    exported.write_text(json.dumps(data), encoding="utf-8")
    assert message in refusal(exported, new)


def put(data, place, value):
    """With `...`, takes away what is there."""
    for step in place[:-1]:
        data = data[step]
    if value is ...:
        del data[place[-1]]
    else:
        data[place[-1]] = value


def test_neither_an_import_nor_an_export_replaces_a_campaign(seasoned, exported, path):
    before = contents(path.parent)
    with pytest.raises(RefusedError, match="already exists"):
        import_campaign(exported, path)
    with pytest.raises(RefusedError, match="never replaces"):
        export_campaign(seasoned, path)
    assert contents(path.parent) == before


def test_a_folder_that_is_not_there_is_named(seasoned, exported, tmp_path):
    with pytest.raises(UnwritableError, match="there is no folder"):
        import_campaign(exported, tmp_path / "nowhere" / "new.campaign")
    with pytest.raises(UnwritableError, match="there is no folder"):
        export_campaign(seasoned, tmp_path / "nowhere" / "out.json")
