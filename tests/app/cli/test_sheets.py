"""cards export and cards import."""

import csv
import json

import pytest


@pytest.fixture
def importing(breachplan, tmp_path):
    def command(text, *options, name="sheet.csv"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return breachplan("cards", "import", tmp_path / name, "--kind", "weapon", *options)

    return command


def entries(path):
    return json.loads(path.read_bytes()).get("cards", [])


def cost_of(breachplan, card_id):
    return next(card["cost"] for card in breachplan("cards", "list", "--json").json if card["id"] == card_id)


def test_a_script_finds_the_names_whatever_their_letters(breachplan, importing, tmp_path):
    importing("id,name\nkruger-r7,Łucznik")
    outcome = breachplan("cards", "export", "--kind", "weapon", "-o", path := tmp_path / "weapons.csv", "--json")
    with path.open(encoding="utf-8", newline="") as file:
        names = [row["name"] for row in csv.DictReader(file)]
    assert (names[:2], outcome.json) == (["Łucznik", "Archer AR-15"], {"file": str(path), "cards": len(names)})


def test_the_same_sheet_gives_the_same_bytes_under_any_name(breachplan, importing, tmp_path):
    first, second = tmp_path / "a.pack.json", tmp_path / "b.pack.json"
    assert "Kruger R7, cost: 20* → 25" in importing("name,cost\nKruger R7,25", "-o", first).out
    outcome = importing("name,cost\nKruger R7,25", "-o", second, "--json", name="other.txt")
    assert outcome.json["changed"] == [{"id": "kruger-r7", "field": "cost", "old": 20, "new": 25}]
    assert (first.read_bytes(), entries(first)) == (second.read_bytes(), [{"id": "kruger-r7", "cost": 25}])
    assert cost_of(breachplan, "kruger-r7") == 20


def test_a_pack_that_exists_is_updated(importing, tmp_path):
    out = tmp_path / "mine.pack.json"
    assert (importing("name\nKruger R7", "-o", out).status, entries(out)) == (0, [])
    importing("name,cost,effective_range\nKruger R7,25,9", "-o", out)
    importing("name,effective_range\nKruger R7,4\nArcher AR-15,1", "-o", out)
    assert entries(out) == [{"id": "kruger-r7", "cost": 25}, {"id": "archer-ar-15", "effective_range": 1}]


def test_with_no_output_it_goes_to_the_library_unless_it_is_a_dry_run(breachplan, importing, home):
    assert "20* → 25" in importing("name,cost\nKruger R7,25", "--dry-run").out
    assert cost_of(breachplan, "kruger-r7") == 20
    importing("name,cost\nKruger R7,25")
    assert cost_of(breachplan, "kruger-r7") == 25
    importing("name,cost\nKruger R7,30", "-o", home / "packs" / "my-human-interface.pack.json")
    assert cost_of(breachplan, "kruger-r7") == 30


@pytest.mark.parametrize("name", ["notes.pack.json", "notes.txt"])
def test_a_file_that_is_no_pack_is_left_alone(importing, tmp_path, name):
    (out := tmp_path / name).write_text("{}", encoding="utf-8")
    outcome = importing("name,cost\nKruger R7,25", "-o", out)
    assert (outcome.status, "pack" in outcome.err, out.read_text(encoding="utf-8")) == (2, True, "{}")


def test_faults_name_the_file_and_nothing_is_written(importing, tmp_path):
    outcome = importing("name,cost\nKruger R7,25\nArcher AR-15,lots", "-o", out := tmp_path / "a.pack.json", "--json")
    assert (outcome.status, outcome.out, out.exists()) == (2, "", False)
    assert "sheet.csv: row 3, column B (cost): “lots” should be a whole number." in outcome.err


def test_a_guess_at_the_letters_is_told_and_can_be_overruled(importing):
    sheet = "id,name\nkruger-r7,Koń".encode("cp1250")
    assert "read as Western European, as in “Koñ”" in importing(sheet, "--dry-run").out
    assert "Kruger R7 → Koń" in importing(sheet, "--encoding", "cp1250").out
    assert "not an encoding" in importing(sheet, "--encoding", "polish").err


def test_an_export_needs_a_known_kind_and_format(breachplan, tmp_path):
    assert "Choose character" in breachplan("cards", "export", "--kind", "spell", "-o", tmp_path / "a.csv").err
    assert ".csv or .xlsx" in breachplan("cards", "export", "--kind", "gear", "-o", tmp_path / "a.ods").err
    assert list(tmp_path.iterdir()) == []
