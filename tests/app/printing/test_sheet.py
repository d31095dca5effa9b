import re
from contextlib import closing

import pypdfium2 as pdfium
import pytest

from app.printing.forces import sheet_stats
from app.printing.jobs import for_a_mission
from app.printing.paper import Matter, Order, Paper
from core.board.work import finished
from core.files.errors import UnwritableError
from core.lab.generating.drafting import drafted
from core.library.placeholders import reliance, relied_on
from core.mission.model import Member, Opposition, Team
from tests.app.printing.reading import FOOTNOTE, print_and_read
from tests.editor.drawing.boards import city_block, mission, shambles

MARGIN = 24
HEADINGS = (
    "SPECIAL RULES",
    "SECRET RULES",
    "ENDINGS",
    "BRIEFING",
    "OBJECTIVES",
    "TERMINALS",
    "SECURITY PROTOCOL",
    "TEAM",
    "FROM THE BOX",
    "YOU WILL NEED",
    "STILL TO FIX",
)


@pytest.fixture
def printed(qapp, tmp_path, ruleset):
    """Prints a mission, checks what must hold of every sheet, and gives its pages."""

    def printed(mission, paper=Paper.A4):
        pages = print_and_read(
            for_a_mission(mission, ruleset)[Matter.SHEET], Order(paper=paper), tmp_path / "sheet.pdf"
        )
        for number, page in enumerate(pages, 1):
            width, height = page.size
            for left, bottom, right, top in page.boxes:
                assert MARGIN <= left <= right <= width - MARGIN
                assert MARGIN <= bottom <= top <= height - MARGIN
            assert page.pictures == 0
            assert "an unofficial tool" in page.text
            assert f"{number} / {len(pages)}" in page.text
            assert not page.body.endswith(HEADINGS)
        return pages

    return printed


def text_of(pages):
    return " ".join(page.text for page in pages)


@pytest.mark.parametrize(("paper", "size"), [(Paper.A4, (595, 842)), (Paper.LETTER, (612, 792))])
def test_cold_storage_is_two_pages_with_the_map_on_the_first(printed, cold_storage, paper, size):
    front, back = printed(cold_storage, paper)
    assert front.size == back.size == size
    for words in ("COLD STORAGE", "TURN LIMIT 14", cold_storage.briefing, "SECURITY OFFICE", "AC AD", "Locked door."):
        assert words in front.text


@pytest.mark.parametrize("others", [0, 5])
def test_the_injured_are_shown_as_they_begin(printed, cold_storage, ruleset, others):
    hurt, card = Member(card="morgan", condition={"crippled": 1, "wounds": 1, "cybershock": 2}), ruleset.cards["morgan"]
    team = cold_storage.first_team.but(members=(hurt, *[Member(card="len-ka")] * others))
    assert "Carried over: Crippled, 1 wound, +2 Cybershock." in text_of(printed(cold_storage.but(teams=(team,))))
    stats = {stat.label: int(stat.value) for stat in sheet_stats(hurt, ruleset)}
    assert (stats["Physical"], stats["Wounds"]) == (card.crippled_physical, card.crippled_wounds - 1)


def test_a_room_drawn_by_hand_is_not_said_to_be_in_the_box(printed, ruleset):
    boxed = finished(drafted(ruleset, 4, "small", "escape")).typical
    assert "FROM THE BOX" in text_of(printed(boxed))
    first, *rest = boxed.board.tiles
    mixed = boxed.but(board=boxed.board.but(tiles=(first.but(source=None, name="Den"), *rest)))
    needs = text_of(printed(mixed)).split("YOU WILL NEED")[1]
    assert "1 Den (draw " in needs
    assert needs.count("(draw ") == 1


def test_the_sheet_says_how_to_set_up_and_win(printed, cold_storage):
    text = text_of(printed(cold_storage))
    for words in (
        "Take control of Terminal 2 at Y15 (Cryo lab).",
        "At Y15 (Cryo lab). Strength 2.",
        "Unlocked doors: S14–T14.",
        "SECURITY PROTOCOL A 4 × Black Site Agent",
        "B 2 × Tanken N1 Set up at L20 (Garage) and AA10 (Vault). Losses are replaced.",
        "Nakamura Chain Gun",
        "Borg Squad. Set up at B11, B12, C11 and C12.",
        "Len.Ka",
    ):
        assert words in text


def test_placeholders_alone_are_marked_and_their_page_explains_the_mark(printed, cold_storage):
    front, back = printed(cold_storage)
    assert re.search(r"Kruger R7 · Range 4, Damage 5, Max range \d+\*", back.text)
    assert re.search(r"PHYSICAL \d\* SPEED 4 WOUNDS \d\*", back.text)
    assert FOOTNOTE in back.text
    assert "*" not in front.text


def test_the_legend_lists_only_what_is_used(printed):
    board = {"markers": [{"id": "up", "kind": "lift", "at": "A1"}], "terminals": [{"id": "t", "at": "B1"}]}
    text = text_of(printed(mission([{"id": "a", "at": "A1", "size": [5, 5]}], board=board)))
    labels = ["Lift.", "Basic terminal.", "Exit.", "Entry.", "Enemy.", "Security Terminal.", "door.", "Hallway."]
    assert [label for label in labels if label in text] == ["Lift.", "Basic terminal."]


def test_opposition_that_arrives_and_a_team_that_is_brought_are_explained(printed, cold_storage):
    arrivals = Opposition(card="tanken-n1", count=3, at=["L20"], reinforce=False)
    text = text_of(printed(cold_storage.but(opposition=[arrivals], teams=[Team(id="crew", budget=300, size=2)])))
    assert "Set up 2 more at the entries. Losses are not replaced." in text
    assert "the standard team is shown" in text
    assert "up to 2 members and 300 credits" in text


def test_long_text_and_long_lists_flow_on_and_nothing_is_lost(printed, cold_storage):
    title, briefing = ([f"{stem}{n}Z" for n in range(count)] for stem, count in (("T", 400), ("b", 2500)))
    crowded = cold_storage.but(
        title=" ".join(title),
        briefing=" ".join(briefing) + "\n\n" + "ю" * 400,
        opposition=[Opposition(card="tanken-n1", count=n) for n in range(100, 130)]
        + [Opposition(card="black-site-agent", equipment=["great-sword"] * 90)],
    )
    text = text_of(printed(crowded, Paper.LETTER))
    assert set(title + briefing) <= set(text.split())
    assert text.count("ю") == 400
    assert all(f"{n} × Tanken N1" in text for n in range(100, 130))
    assert text.count("Great Sword ·") == 90


@pytest.mark.parametrize("lines", range(30, 54, 3))
def test_a_heading_stays_with_its_text_wherever_the_page_ends(printed, lines):
    pages = printed(mission(briefing="Line\n" * lines))
    assert any("OBJECTIVES None has been set." in page.text for page in pages)


def test_a_board_too_large_to_read_is_also_printed_in_parts(printed):
    text = text_of(printed(city_block()))
    assert "MAP: A1 TO AG50" in text
    assert all(f"ROOM {n} " in text for n in range(100))


def test_an_empty_mission_prints(printed):
    text = text_of(printed(mission(title=" ")))
    assert "UNTITLED MISSION" in text
    assert "No rooms have been drawn." in text


def test_a_faulty_mission_prints_with_its_errors_and_its_text_as_typed(printed):
    text = text_of(printed(shambles().but(briefing="<b>Zażółć</b> &amp; Склад")))
    for words in ("<b>Zażółć</b> &amp; Склад", "3 × dragon", "spoon There is no such card.", "portal.", "STILL TO FIX"):
        assert words in text


def test_a_failed_write_is_reported_and_spares_the_old_sheet(qapp, tmp_path, monkeypatch, cold_storage, ruleset):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    sheet = tmp_path / "sheet.pdf"
    sheet.write_bytes(b"old")
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(UnwritableError, match="no space left"):
        print_and_read(for_a_mission(cold_storage, ruleset)[Matter.SHEET], Order(), sheet)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


ROOM = [{"id": "yard", "at": "A1", "size": [8, 6]}]
TEAMS = [{"id": "red", "name": "Reds"}, {"id": "blue", "name": "Blues"}]


def story(text):
    return {"verb": "story", "text": text}


def test_hidden_objectives_and_all_that_would_give_them_away_come_last(printed):
    plot = mission(
        ROOM,
        board={"terminals": [{"id": "desk", "at": "A1"}]},
        neutrals=[{"id": "doctor", "card": "defecting-scientist", "name": "Dr Sato", "at": "B2"}],
        endings={"win": "Dawn comes.", "loss": "Night stays.", "draw": "Dusk lingers."},
        objectives=[
            {"id": "in", "kind": "hack", "target": "desk"},
            {"id": "save", "kind": "escort", "target": "doctor", "hidden": True, "reward": [story("A reward.")]},
            {"id": "stay", "kind": "hold", "target": "yard", "hidden": True, "after": ["in"]},
        ],
        triggers=[
            {
                "when": "flag-set",
                "flag": "saved",
                "do": [story("She thanks you."), {"verb": "spawn", "card": "tanken-n1"}],
            },
            {"when": "terminal-taken", "do": [story("She lives."), {"verb": "reveal", "objective": "save"}]},
            {"when": "objective-met", "objective": "save", "do": [{"verb": "set-flag", "flag": "saved"}]},
            {"when": "model-down", "neutral": "doctor", "do": [story("She dies.")]},
            {"when": "turn-end", "if": [{"test": "objective-met", "objective": "stay"}], "do": [story("You held.")]},
            {"when": "area-entered", "area": "yard", "do": [story("It rains.")]},
        ],
    )
    pages = printed(plot)
    turn = next(number for number, page in enumerate(pages) if page.text.startswith("DO NOT READ AHEAD"))
    shared, last = pages[:turn], text_of(pages[turn:])
    secrets = ("Escort Dr Sato", "Hold yard", "A reward.", "She thanks", "She lives", "She dies", "You held", "Tanken")
    for words in (*secrets, "Victory Dawn comes.", "Defeat Night stays.", "A draw Dusk lingers."):
        assert (words in text_of(shared), words in last) == (False, True), words
    assert "2 objectives are hidden" in shared[0].text
    assert "It rains." in text_of(shared)
    assert "When objective 1 is met: read objective 3." in last
    assert "read objective 2" not in last
    assert "SECRET" not in text_of(shared)


def test_each_team_in_a_skirmish_has_a_secret_page_of_its_own(printed):
    goals = [
        {"id": team, "kind": "survive", "turns": n, "team": team, "hidden": True}
        for n, team in ((7, "red"), (8, "blue"))
    ]
    triggers = [
        {"when": "objective-met", "objective": "blue", "do": [story("Blue cheers.")]},
        {
            "when": "objective-met",
            "objective": "blue",
            "if": [{"test": "objective-met", "objective": "red"}],
            "do": [story("Both did.")],
        },
    ]
    pages = printed(mission(ROOM, mode="skirmish", teams=TEAMS, objectives=goals, triggers=triggers))
    red, blue, neither = pages[-3:]
    homes = {"FOR REDS ONLY": red, "7 turns": red, "8 turns": blue, "Blue cheers.": blue, "Both did.": neither}
    for words, home in homes.items():
        assert [page for page in pages if words in page.text] == [home], words


def test_secrets_that_run_over_a_page_are_stamped_on_each(printed):
    pages = printed(mission(ROOM, endings={"win": "Triumph\n" * 120}))
    assert sum("Triumph" in page.text for page in pages) > 1
    assert all(("SECRET ·" in page.text) == ("Triumph" in page.text) for page in pages)


def test_the_author_and_every_model_that_the_mission_brings_on_are_printed(printed):
    spawn = {"verb": "test", "what": "speed", "else": [{"verb": "spawn", "card": "tanken-n1", "at": "A1"}]}
    neutrals = [{"id": "doctor", "card": "defecting-scientist", "at": "B2"}]
    triggers = [{"name": "Police", "when": "turn-end", "do": [spawn]}]
    text = text_of(printed(mission(ROOM, author="A fan", neutrals=neutrals, triggers=triggers)))
    assert "by A fan" in text
    assert "Tanken N1 Brought on by “Police”. Losses are not replaced. PHYSICAL" in text
    assert "Set up at B2 (yard). PHYSICAL" in text


def test_the_legend_tells_teams_and_tokens_apart(printed):
    markers = [
        {"id": "b", "kind": "token", "tag": "B", "at": "D1"},
        {"id": "a", "kind": "token", "tag": "A", "name": "the vent", "at": "D2"},
        *({"id": at, "kind": "start", "team": "red", "at": at} for at in ("A1", "A2")),
        {"id": "s", "kind": "start", "team": "blue", "at": "H1"},
        {"id": "x", "kind": "exit", "team": "blue", "at": "H6"},
        {"id": "y", "kind": "exit", "at": "A6"},
    ]
    text = text_of(printed(mission(ROOM, mode="skirmish", teams=TEAMS, board={"markers": markers})))
    for words in ("Start for Reds. At A1 and A2.", "Start for Blues. At H1.", "Exit for Blues. At H6.", "Exit. A team"):
        assert words in text
    assert text.index("Token A. The vent, at D2.") < text.index("Token B. At D1.")


@pytest.mark.parametrize(
    "words", ["Canal", "North street, closed to traffic", "Far too long " * 9 + "end", "x\n" * 8 + "end"]
)
@pytest.mark.parametrize("at", ["A1", "T12"])
def test_a_label_prints_whole_on_the_floor_or_off_it(printed, at, words):
    text = text_of(printed(mission(ROOM, board={"labels": [{"at": at, "text": words}]})))
    assert text.count(" ".join(words.split())) == 1


def test_a_label_that_cannot_be_read_on_the_map_is_repeated_under_it(printed):
    labels = [{"at": "A1", "text": "Mind the long drop"}]
    covered = mission(ROOM, board={"labels": labels, "terminals": [{"id": "t", "at": "A1"}]})
    huge = city_block().but(board=city_block().board.but(labels=labels))
    assert all("Written at A1: Mind the long drop" in text_of(printed(each)) for each in (covered, huge))


@pytest.mark.parametrize("size", [[3, 3], [14, 9], [26, 20]])
def test_square_names_stand_clear_of_the_walls_shadow(printed, tmp_path, size):
    printed(mission([{"id": "a", "at": "A1", "size": size}]))
    with closing(pdfium.PdfDocument(tmp_path / "sheet.pdf")) as document:
        page = document[0]
        text, bitmap, height = page.get_textpage(), page.render(scale=4, grayscale=True), page.get_height()
        names = list(re.finditer("A B C", text.get_text_range()))
        assert len(names) == 2
        for name in names:
            left, bottom, _, top = text.get_charbox(name.start() + 2)
            for y in (top + 1.5, bottom - 1.5):
                assert bitmap.buffer[round((height - y) * 4) * bitmap.stride + round(left * 4)] == 255


def test_a_special_rule_has_a_name_and_a_sentence_to_each_step(printed):
    test = {
        "verb": "test",
        "what": "mental",
        "then": [{"verb": "score"}],
        "else": [{"verb": "wound"}, {"verb": "stun"}],
    }
    choice = {"verb": "choice", "text": "It is wired.", "options": [{"text": "Leave"}, {"text": "Cut", "do": [test]}]}
    triggers = [{"name": "The safe", "when": "game-start", "do": [choice]}, {"when": "game-start", "do": [story("Go")]}]
    steps = [
        "The safe",
        "When the game begins:",
        "Choose: “It is wired.”",
        "“Leave”: Nothing happens.",
        "“Cut”:",
        "Make a Mental test for each of the characters.",
        "Pass: Score 1 point.",
        "Fail:",
        "Deal 1 wound to that model.",
        "Stun that model.",
        "Special rule 2",
        "When the game begins:",
        "Read “Go”.",
    ]
    assert " ".join(steps) in printed(mission(triggers=triggers))[0].text


def test_a_designers_notes_are_never_printed(printed, cold_storage):
    assert printed(cold_storage.but(notes=[{"text": "Too quiet", "at": "N10", "turn": 2}])) == printed(cold_storage)


def test_it_says_how_many_placeholders_the_mission_relies_on(printed, cold_storage, ruleset):
    assert (
        f"This mission relies on {reliance(relied_on(cold_storage, ruleset))}." in printed(cold_storage, "a4")[-1].text
    )
