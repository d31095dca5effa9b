"""What a sheet's rows do to the cards."""

import json

import openpyxl
import pytest

from core.content.cards import Origin
from core.content.catalogue import Key
from core.library.placeholders import placeholders
from core.library.sheets.exporting import export_cards
from tests.core.library.sheeting import as_csv, exported, import_file, import_text, pack_of

KRUGER, BAY = Key("cards", "kruger-r7"), Key("cards", "tile-loading-bay")
AWKWARD = [
    *("=1+1", "+1", "-x", "@SUM(A1)", "'", "'=1", "''+1", "'Tis", " =1", "\t=1", "007", "'007", "1/2", "TRUE", "1e5"),
    *("two\nlines", "two\r\nlines", 'a, "b"; c', "Zażółć gęślą", "Нож", "<b>&", "bell\a", "_x000B_", "#N/A", "-"),
]


@pytest.fixture
def awkward(library):
    weapons = [Key.of(card) for card in library.cards if card.kind == "weapon"]
    return library.changed({key: {"name": text, "type": text} for key, text in zip(weapons, AWKWARD, strict=False)})


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_export_then_import_changes_nothing_for_any_kind(awkward, tmp_path, suffix):
    path = tmp_path / f"cards{suffix}"
    for kind in awkward.rules.card_kinds:
        assert export_cards(awkward.rules, kind, path) > 0
        outcome = import_file(awkward, kind, path)
        assert (outcome.faults, outcome.summary, outcome.ignored) == ((), "", []), kind
        assert outcome.library is awkward


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_awkward_text_reaches_another_owner_as_it_was_typed(awkward, library, tmp_path, suffix):
    export_cards(awkward.rules, "weapon", path := tmp_path / f"cards{suffix}")
    pack = pack_of(import_file(library, "weapon", path))
    assert [entry["type"] for entry in pack] == [text.strip().replace("\r", "") for text in AWKWARD]


def test_exported_text_never_runs(awkward, tmp_path):
    cells = [cell for row in exported(awkward, "weapon", tmp_path).values() for cell in row.values()]
    assert [cell for cell in cells if cell.lstrip().startswith(("=", "+", "-", "@"))] == []
    export_cards(awkward.rules, "weapon", path := tmp_path / "cards.xlsx")
    names = openpyxl.load_workbook(path).active["B"]
    assert ({cell.data_type for cell in names}, names[1].value) == ({"s"}, "=1+1")


def test_every_kind_can_be_made_anew_from_its_rows(library, tmp_path):
    for kind in library.rules.card_kinds:
        card_id, row = next(iter(exported(library, kind, tmp_path).items()))
        (new,) = import_text(library, kind, as_csv(row, row | {"name": "Copy"}), tmp_path).added
        old, own = library.cards[card_id], {"id", "name", "origins", "sources"}
        assert (new.id, new.model_dump(exclude=own)) == ("my-copy", old.model_dump(exclude=own))
        assert placeholders(new) == placeholders(old)


def test_a_changed_or_unmarked_value_becomes_the_owners_once(library, tmp_path):
    row = exported(library, "weapon", tmp_path)["kruger-r7"]
    sheet = as_csv(row | {"cost": "25", "placeholders": "cost, Maximum damage"})
    outcome = import_text(library, "weapon", sheet, tmp_path)
    assert pack_of(outcome) == [{"id": "kruger-r7", "cost": 25, "maximum_range": 8}]
    assert outcome.summary == "1 value changed and 1 placeholder confirmed"
    assert import_text(outcome.library, "weapon", sheet, tmp_path).library is outcome.library


def test_an_old_export_does_not_pass_a_placeholder_off_as_the_owners(library, tmp_path):
    old = as_csv(*exported(library, "weapon", tmp_path).values())
    corrected = library.changed({KRUGER: {"cost": 25, "effective_range": 9}})
    outcome = import_text(corrected, "weapon", old, tmp_path)
    assert (pack_of(outcome), outcome.library[KRUGER].origin("cost")) == ([], Origin.PLACEHOLDER)


def test_what_a_sheet_leaves_out_stays_as_it_is(library, tmp_path):
    sheet = "name,cost,placeholders,My notes\nkruger  r7,25,,heavy?\n"
    outcome = import_text(library, "weapon", sheet, tmp_path)
    assert (pack_of(outcome), outcome.ignored) == ([{"id": "kruger-r7", "cost": 25}], ["My notes"])


def test_stray_spaces_inside_a_name_do_not_rename_a_card(library, tmp_path):
    assert pack_of(import_text(library, "weapon", "id,name\nkruger-r7,Kruger \xa0R7", tmp_path)) == []


def test_a_new_card_is_added_once_and_keeps_its_id_between_owners(library, tmp_path):
    sheet = "id,name,type,effective damage,grenades,icon\nmy-rivet,Rivet Gun,Tool,4*,,\n"
    outcome = import_text(library, "weapon", sheet, tmp_path)
    (new,) = outcome.added
    assert (new.id, new.effective_damage, new.grenades, new.icon) == ("my-rivet", 4, 0, "pistol")
    assert [each.name for each in placeholders(new)] == ["effective_damage"]
    assert import_text(outcome.library, "weapon", sheet, tmp_path).library is outcome.library


def test_pictures_stay_out_of_the_sheet_and_are_kept(library, tmp_path):
    front, back = library[BAY].to_json()["sides"]
    library = library.changed({BAY: {"picture": "UE9SVFJBSVQ=", "sides": [front | {"art": "QVJU"}, back]}})
    row = exported(library, "tile", tmp_path)[BAY.id]
    assert (json.loads(row["sides"]), "picture" in row) == ([front, back], False)
    sheet = as_csv(row | {"sides": json.dumps([back, front | {"tac": 2}])})
    tile = import_text(library, "tile", sheet, tmp_path).library[BAY]
    assert (tile.picture, [(side.tac, side.art) for side in tile.sides]) == ("UE9SVFJBSVQ=", [(3, ""), (2, "QVJU")])


@pytest.mark.parametrize(
    ("sheet", "fault"),
    [
        ('name,cost\nKruger R7,"1,200"', "row 2, column B (cost): “1,200” should be a whole number."),
        ("name;cost\nKruger R7;1.000", "row 2, column B (cost): “1.000” should be a whole number."),
        ("Title\n\nname,cost\n\nKruger R7,2.5", "row 5, column B (cost): “2.5” should be a whole number."),
        ("name,cost\nKruger R7,1.25E+01", "row 2, column B (cost): “1.25E+01” should be a whole number."),
        ("name,cost\nKruger R7,-1", "row 2, column B (cost): -1 should be from 0 to 9999."),
        ("name,effective_range\nKruger R7,", "row 2, column B (effective_range): it needs a number."),
        ("name,heavy\nKruger R7,maybe", "row 2, column B (heavy): “maybe” should be yes or no."),
        ("name,cost\nKruger R7,1\nKRUGER R7,2", "row 3, column A (name): row 2 is for the same card."),
        ("name,cost,Cost\nKruger R7,1,2", "row 1, column C (Cost): column B has this heading too."),
        ("name,cots\nKruger R7,1", "row 1, column B (cots): these cards have no such value. Did you mean “cost”?"),
        ("name,cost\nKruger R7,1,200", "row 2, column C: this column has no heading."),
        ("name,cost\nKrugger R7,1", "new card, which also needs type and effective_damage. Did you mean “Kruger R7”?"),
        ("name,type,effective_damage\nNew,Tool,", "row 2, column C (effective_damage): it needs a number."),
        ("id,cost\nnobody,1", "row 2: no card has the id “nobody”, and a new card needs a name."),
        ("id,cost\nlen-ka,1", "row 2, column A (id): “len-ka” is the id of a card of another kind, character."),
        ("id,name\nkruger-r7,Archer AR-15", "row 2, column B (name): “Archer AR-15” is another card’s name"),
        ("name,kind\nKruger R7,gear", "row 2, column B (kind): it says “gear”, but weapon cards are being imported."),
        ("name,placeholders\nKruger R7,cst", "column B (placeholders): “cst” is not the name of a column."),
        ("name,abilities\nKruger R7,+2 to hit", "row 2, column B (abilities): it is not as it was exported."),
        ('name;abilities\nKruger R7;[{"when": "never"}]', "column B (abilities): in number 1, there is no moment"),
        (
            'name;abilities\nKruger R7;[{"when": "always", "naem": 1, "do": [{"verb":"grant","what":"follow-up"}]}]',
            "row 2: “naem” is not a field",
        ),
        ('name;abilities\nKruger R7;[{"when": "use", "x": NaN}]', "column B (abilities): it is not as it was exported"),
        ('name;abilities\nKruger R7;[{"when": "use", "x": "\\ud800"}]', "column B (abilities): it is not as it was"),
    ],
)
def test_a_fault_is_given_by_row_and_column_and_nothing_is_applied(library, tmp_path, sheet, fault):
    outcome = import_text(library, "weapon", sheet, tmp_path)
    (found,) = outcome.faults
    assert fault in str(found)
    assert outcome.library is library


def test_a_name_that_two_cards_share_needs_an_id(library, tmp_path):
    library = library.changed({KRUGER: {"name": "Archer AR-15"}})
    (fault,) = import_text(library, "weapon", "name,cost\nArcher AR-15,1", tmp_path).faults
    assert "could be kruger-r7 or archer-ar-15" in str(fault)
