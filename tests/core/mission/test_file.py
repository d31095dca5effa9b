import difflib
import json
import re

import jsonschema
import pytest

from core.files.errors import UnreadableError, UnwritableError
from core.files.record import Record
from core.mission.file import mission_bytes, read_mission, shipped_missions, write_mission
from core.mission.schema import PUBLISHED, mission_schema
from tests.core.mission.drafts import draft, saved
from tests.samples import COLD_STORAGE

TEXT = COLD_STORAGE.read_text(encoding="utf-8")
SCHEMA = json.loads(PUBLISHED.read_text(encoding="utf-8"))


def tile(**fields):
    return draft(tiles=[{"id": "west", "at": "A1", **fields}])


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(TEXT.encode("utf-8-sig"), id="byte-order mark"),
        pytest.param(TEXT.replace("\n", "\r\n").encode(), id="CRLF"),
        pytest.param(re.sub(r'"[A-Z]+\d+"', lambda name: name[0].lower(), TEXT).encode(), id="lower-case squares"),
        pytest.param(TEXT.encode("utf-16"), id="UTF-16"),
        pytest.param(
            re.sub(r'\["([A-Z]+\d+)", "([A-Z]+\d+)"\]\]', r'["\2", "\1"]]', TEXT).encode(), id="edges reversed"
        ),
        pytest.param(re.sub(r'(": \d+)', r"\1.0", TEXT).encode(), id="5.0 for 5"),
    ],
)
def test_a_file_as_people_save_it_is_the_same_mission(content, tmp_path, cold_storage):
    assert content != TEXT.encode()
    assert read_mission(saved(tmp_path, content)) == cold_storage


def everything():
    """A file with one of each kind of record."""
    effect = {"verb": "say", "text": "Hello"}
    test = {"verb": "test", "then": [effect], "else": [effect], "options": [{"text": "Go", "do": [effect]}]}
    data = json.loads(TEXT) | {
        "endings": {},
        "neutrals": [{"id": "doctor", "card": "civilian", "at": "B10"}],
        "triggers": [{"when": "turn", "if": [{"test": "flag", "not": True}], "do": [effect, test]}],
    }
    data["objectives"][0]["reward"] = [effect]
    data["board"]["labels"] = [{"at": "A1", "text": "North"}]
    data["board"]["tiles"][0]["source"] = {"tile": "dock"}
    return json.loads(json.dumps(data))


def objects_in(value):
    if isinstance(value, dict):
        yield value
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from objects_in(part)


def copied_all_through(value):
    """What edits do to the records that they pass through."""
    if isinstance(value, Record):
        return value.but(**{name: copied_all_through(getattr(value, name)) for name in type(value).model_fields})
    return tuple(map(copied_all_through, value)) if type(value) is tuple else value


@pytest.mark.parametrize("name", ["later", "_later", "but", "model_config"])
def test_an_unknown_field_in_every_object_survives_editing_and_saving(tmp_path, name):
    data = everything()
    for number, holder in enumerate(list(objects_in(data))):
        holder[name] = [number, None, False, "", 0.5]
    written = json.loads(mission_bytes(copied_all_through(read_mission(saved(tmp_path, data)))))
    assert sorted(holder[name] for holder in objects_in(written)) == sorted(holder[name] for holder in objects_in(data))


@pytest.mark.parametrize(
    ("before", "after", "times"),
    [('"morgan"', '"karo"', 1), ('"##.####"', '"##..###"', 1), ('"Hello"', '"Goodbye"', 5), ('"H6"', '"H7"', 1)],
)
def test_a_small_change_is_one_short_line(tmp_path, before, after, times):
    text = mission_bytes(read_mission(saved(tmp_path, everything()))).decode()
    assert mission_bytes(read_mission(saved(tmp_path, text.encode()))).decode() == text
    edited = mission_bytes(read_mission(saved(tmp_path, text.replace(before, after).encode()))).decode()
    added = [line for line in difflib.ndiff(text.splitlines(), edited.splitlines()) if line.startswith("+")]
    assert len(added) == times
    assert max(map(len, added)) < 80


def test_four_fields_are_enough(tmp_path):
    least = {"format": "breachplan-mission", "version": 1, "title": "", "board": {"tiles": []}}
    mission = read_mission(saved(tmp_path, least))
    assert (mission.ruleset, mission.mode, mission.turn_limit) == ("human-interface", "co-op", None)


def test_saving_loses_nothing_and_is_stable(tmp_path):
    data = draft(title="Żółć <b>&", patron={"name": "Ёж"}, keys=["red"], triggers=[{"when": "turn"}])
    data["board"]["tiles"][0] |= {"art": None, "source": {"tile": "lab", "side": "b", "rotation": 90}}
    mission, path = read_mission(saved(tmp_path, data)), tmp_path / "copy.mission.json"
    write_mission(mission, path)
    written = json.loads(path.read_bytes())
    assert (written["patron"], written["triggers"]) == (data["patron"], data["triggers"])
    assert written["board"]["tiles"] == data["board"]["tiles"]
    assert read_mission(path) == mission == mission.but(title=mission.title)
    assert mission_bytes(read_mission(path)) == path.read_bytes()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "the file is empty"),
        (TEXT[:900].encode(), "line 15, column .*cut off"),
        (b'{"format": "breachplan-mission",}', "line 1, column 3.: JSON allows no comma"),
        ("{“format”: 1}".encode(), "straight double quotes"),
        ('{\n"title": "Café"}'.encode("cp1252"), "line 2: this is not UTF-8"),
        (b'{"title": "a", "title": "b"}', "“title” is given twice"),
        (b'{"x": NaN}', "NaN is not a number"),
        (b'{"x": 1e999}', "1e999 is not a number"),
        (b'{"x": "\\ud800"}', "half of a character"),
        (b"[]", "this is not a mission"),
        (draft(format="breachplan-game"), "this is not a mission, but a Breachplan game file"),
        (draft(version=2), "version 2 is newer than .* limit of version 1"),
        (draft(version=True), "version: should be a whole number"),
        (b'{"format": "breachplan-mission", "version": 1}', "title: is missing"),
        (draft(turn_limit=True), "turn_limit: should be a whole number, not true or false"),
        (draft(mode="solo"), "mode: should be 'co-op' or 'skirmish' .found “solo”"),
        (tile(size=[3, 3], at="1A"), r"board\.tiles\[0\] \(“west”\)\.at: “1A” is not a square"),
        (tile(size=[0, 3]), r"size\[0\]: should be at least 1"),
        (tile(size=[3]), r"size\[1\]: is missing"),
        (tile(size=[2.5, 3]), r"size\[0\]: should be a whole number"),
        (tile(size=["3", 3]), r"size\[0\]: should be a whole number, without quotes"),
        (draft(doors=[{"id": "d", "edges": [["A1", "A2"]], "open": "on"}]), "open: should be true or false"),
        (draft(version="1"), "version: should be a whole number"),
        (draft(walls=[0] * 200_000), r"walls\[0\]: should be an edge[^\n]*$"),
        (b'{"format": "breachplan-mission", "version": 7, and nothing that can be parsed', "version 7 is newer"),
        (b"SQLite format 3\0\xff", "this is not a text file"),
        (tile(), "either a size or a shape"),
        (tile(shape=["#x"]), "has “x”"),
        (tile(size=[257, 1]), "past the limit of 256×256 squares"),
        (tile(size=[10**9, 10**9]), "past the limit of 256×256 squares"),
        (draft(tiles=[{"id": str(n), "at": "A1", "size": [256, 256]} for n in range(9)]), "limit of 256×256"),
        (draft(walls=[["A1"]]), r"walls\[0\]: should be an edge"),
        (draft(doors=[{"id": "d", "edges": []}]), "edges: should list at least 1"),
        (draft(terminals=[{"id": "t", "at": "A1", "number": 5}]), "number: is past the limit of 4"),
        (b"[" * 65 + b"]" * 65, "limit of 64 deep"),
        (b"[" * 500_000, "limit of 64 deep"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_is_refused_with_its_name_the_place_and_the_cause(content, message, tmp_path):
    with pytest.raises(UnreadableError, match=rf"draft\.mission\.json: .*{message}"):
        read_mission(saved(tmp_path, content))


def test_the_limits_themselves_are_allowed(tmp_path):
    nested = json.loads("[" * 63 + "]" * 63)
    data = draft(tiles=[{"id": "all", "at": "A1", "size": [256, 256]}], later=nested, briefing='"[{' * 100)
    content = json.dumps(data).encode().ljust(16 * 1024 * 1024)
    assert read_mission(saved(tmp_path, content)).board.tiles[0].size == (256, 256)
    with pytest.raises(UnreadableError, match="limit of 16 MB"):
        read_mission(saved(tmp_path, content + b" "))


def test_the_published_schema_is_the_models_own():
    """To bring it up to date, run `python -m core.mission.schema`."""
    assert mission_schema() == SCHEMA


@pytest.mark.slow
@pytest.mark.parametrize("path", shipped_missions("human-interface"), ids=lambda path: path.name)
def test_the_schema_accepts_a_shipped_mission_as_it_stands_and_as_it_is_saved(path):
    jsonschema.validate(json.loads(path.read_bytes()), SCHEMA)
    jsonschema.validate(json.loads(mission_bytes(read_mission(path))), SCHEMA)


@pytest.mark.parametrize("data", [tile(), tile(size=[0, 1]), tile(size=[1, 1], at="1A"), draft(version=2)])
def test_the_schema_rejects_what_the_reader_does(data):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(data, SCHEMA)


def test_what_could_not_be_read_again_is_not_written(tmp_path, cold_storage):
    with pytest.raises(UnwritableError, match="64 brackets deep"):
        write_mission(cold_storage.but(later=json.loads("[" * 64 + "]" * 64)), tmp_path / "deep.mission.json")
    assert list(tmp_path.iterdir()) == []
