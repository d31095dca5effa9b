"""What must hold of every printout, read back from its PDF."""

from contextlib import closing
from functools import cache

import pypdfium2 as pdfium
import pytest
from pypdf import PdfReader

from app.printing.jobs import for_a_design, for_a_mission, for_a_team
from app.printing.paper import CardSet, Matter, Paper
from campaign.design.file import read_design
from campaign.design.model import Requirement, Reward
from campaign.format import STARTER
from campaign.store import Campaign
from core.content.catalogue import Catalogue
from core.files.errors import RefusedError
from core.mission.model import Member
from tests.app.printing.reading import text_of
from tests.campaign.design.test_progress import design_of
from tests.campaign.heist import heist, play, shipped
from tests.editor.drawing.boards import city_block, mission, shambles

OF_A_MISSION = [matter for matter in Matter if matter not in (Matter.BOOKLET, Matter.ROSTER)]
TITLE = "Zażółć <b>& Ночной " + "and so on " * 25
NAME = "<b>& Świętosława Брониславовна"


@cache
def awkward():
    plain = shipped("second-opinion")
    team, tiles = plain.teams[0], [tile.but(name="Źródło <b>& Зал " * 3) for tile in plain.board.tiles]
    team = team.but(name=NAME, members=[member.but(name=NAME) for member in team.members])
    return plain.but(title=TITLE, teams=[team], board=plain.board.but(tiles=tiles))


@pytest.mark.slow
@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("matter", OF_A_MISSION)
def test_awkward_words_stay_words_and_stay_on_the_page(read, ruleset, matter, paper):
    pages = read(for_a_mission(awkward(), ruleset)[matter], paper=paper)
    assert "zażółć <b>& ночной" in text_of(pages).lower()


@pytest.mark.slow
@pytest.mark.parametrize("matter", OF_A_MISSION)
@pytest.mark.parametrize("make", [city_block, shambles])
def test_a_huge_board_and_a_faulty_mission_print(read, ruleset, matter, make):
    assert read(for_a_mission(make(), ruleset)[matter], square_mm=12)


def test_a_board_with_no_rooms_is_refused_with_the_cause(read, ruleset):
    with pytest.raises(RefusedError, match="no rooms yet"):
        read(for_a_mission(mission(), ruleset)[Matter.BOARD])


@pytest.mark.slow
@pytest.mark.parametrize("matter", OF_A_MISSION)
def test_greyscale_has_no_colour(read, ruleset, cold_storage, tmp_path, matter):
    def colourfulness(greyscale):
        read(for_a_mission(cold_storage, ruleset)[matter], greyscale=greyscale, square_mm=10)
        with closing(pdfium.PdfDocument(tmp_path / "out.pdf")) as document:
            pixels = document[0].render(scale=0.5).to_numpy().astype(int)[..., :3]
            return (pixels.max(axis=2) - pixels.min(axis=2)).max()

    assert colourfulness(True) < 3 < 80 < colourfulness(False)


def plot():
    def story(text):
        return {"verb": "story", "text": text}

    return mission(
        [{"id": "yard", "at": "A1", "size": [8, 6]}],
        board={"markers": [{"id": "box", "kind": "token", "tag": "A", "name": "the PLANS", "at": "B2"}]},
        opposition=[{"id": "lurkers", "card": "kamakiri-k1", "count": 0}],
        endings={"win": "FINALE"},
        notes=[{"text": "MEMO"}],
        objectives=[
            {"id": "steal", "kind": "secure", "target": "box", "hidden": True, "text": "BETRAY them."},
            {"id": "stay", "kind": "survive", "turns": 3, "reward": [story("PRIZE")]},
        ],
        triggers=[
            {"name": "AMBUSH", "when": "area-entered", "area": "yard", "do": [{"verb": "spawn", "card": "tanken-n1"}]},
            {"when": "turn-end", "do": [{"verb": "spawn", "group": "lurkers"}, {"verb": "set-flag", "flag": "ANGRY"}]},
            {
                "when": "always",
                "if": [{"test": "flag", "flag": "ANGRY"}],
                "do": [{"verb": "modify", "what": "attack", "amount": 1}],
            },
            {"when": "game-start", "secret": True, "do": [story("WHISPER")]},
            {"when": "game-start", "do": [story("It rains.")]},
            {"when": "turn-start", "secret": False, "do": [story("The clock ticks.")]},
        ],
    )


SECRETS = "PLANS", "FINALE", "BETRAY", "PRIZE", "AMBUSH", "ANGRY", "WHISPER", "Tanken", "Kamakiri"


def everything(read, jobs, **order):
    return text_of([page for job in jobs.values() for page in read(job, **order)])


def test_the_players_version_of_every_printout_has_no_secret(read, ruleset):
    full, theirs = (everything(read, for_a_mission(plot(), ruleset), for_players=each) for each in (False, True))
    assert [word for word in SECRETS if word not in full] == []
    assert [word for word in (*SECRETS, "MEMO") if word in theirs] == []
    for words in (
        "It rains.",
        "The clock ticks.",
        "1 objective is hidden, in the full version",
        "1. Keep 1 team member",
    ):
        assert words in theirs


def test_the_players_booklet_has_no_secret_either(read, ruleset):
    secret = Requirement(results=("win",), met=("steal",))
    design = design_of(("a>end", secret), a={"mission": plot(), "rewards": [Reward(when=secret, money=4321)]})
    design = design.but(links=[design.links[0].but(story="TWIST")], endings=[design.endings[0].but(title="DOOM")])
    full, theirs = (everything(read, for_a_design(design, ruleset), for_players=each) for each in (False, True))
    for word in (*SECRETS, "TWIST", "DOOM", "4,321"):
        assert (word in full, word in theirs) == (True, False), word


def test_what_follows_a_mission_is_on_a_secret_page_of_the_full_booklet(read, ruleset):
    pages = read(for_a_design(heist(), ruleset)[Matter.BOOKLET])
    (page,) = (page for page in pages if "You need a doctor." in page.text)
    assert "SECRET ·" in page.text


def test_a_booklets_secrets_fill_the_page_that_their_mission_has_barely_begun(read, ruleset):
    starter = read_design(STARTER)
    design = starter.but(chapters=starter.chapters[:1], links=[], endings=[])
    *_, last = read(for_a_design(design, ruleset)[Matter.BOOKLET])
    assert all(words in last.text for words in ("FROM THE BOX", "The signature", "SECRET ·"))


def test_the_players_booklet_names_a_later_mission_only_behind_its_seal(read, ruleset, tmp_path):
    pages = read(for_a_design(heist(), ruleset)[Matter.BOOKLET], for_players=True)
    seals = [number for number, page in enumerate(pages) if "Stop here." in page.text]
    assert [pages[number].body.endswith("this mission.") for number in seals] == [True, True]
    for seal, title in zip(seals, ("second opinion", "last call"), strict=True):
        assert (title in text_of(pages[: seal + 1]).lower(), title in pages[seal + 1].text.lower()) == (False, True)
    marks = [each.title for each in PdfReader(tmp_path / "out.pdf").outline]
    assert marks[-3:] == ["1. Cold Storage", "Mission 2 (sealed)", "Mission 3 (sealed)"]


def test_the_players_booklet_of_a_campaign_grows_as_it_is_played(read, ruleset, tmp_path):
    def missions():
        jobs = for_a_team(campaign.team().roster(), campaign.games.history())
        text = text_of(read(jobs[Matter.BOOKLET], for_players=True))
        return [chapter.id for chapter in heist().chapters if chapter.title in text]

    campaign = Campaign.create(tmp_path / "c.campaign", ruleset, 777, "Crew", design=heist())
    campaign.team().hire("morgan", "Mo")
    assert missions() == ["vault"]
    play(campaign, "vault", "loss")
    assert missions() == ["vault", *campaign.games.history().progress.open] != ["vault"]


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("“Run!”", "Read “Run!” "),
        ('"Run"', "Read “Run”. "),
        ("‘Don’t run.’", "Read “Don’t run.” "),
        ("She says, “Why?”", "Read “She says, ‘Why?’” "),
        ("“Go,” he says. “Now.”", "Read “‘Go,’ he says. ‘Now.’” "),
        ('Move 6" or 8" on', 'Read “Move 6" or 8" on”. '),
    ],
)
def test_a_story_has_one_pair_of_double_quotation_marks(read, ruleset, written, printed):
    told = plot().but(triggers=[{"when": "game-start", "do": [{"verb": "story", "text": written}]}])
    assert printed in text_of(read(for_a_mission(told, ruleset)[Matter.SHEET], for_players=True))


@pytest.mark.parametrize("paper", Paper)
def test_a_booklets_contents_bookmarks_and_links_lead_to_its_pages(read, ruleset, tmp_path, paper):
    design = heist().but(title=TITLE, chapters=heist().chapters[::-1])
    pages = read(for_a_design(design, ruleset)[Matter.BOOKLET], paper=paper)
    book = PdfReader(tmp_path / "out.pdf")
    marks = {each.title: book.get_destination_page_number(each) for each in book.outline if not isinstance(each, list)}
    missions = ["1. Cold Storage", "2. Second Opinion", "3. Last Call"]
    assert list(marks) == ["Cover", "Contents", "The story", "Between missions", *missions, "Endings"]
    for title in missions:
        assert title[3:].upper() in pages[marks[title]].text
        assert f"Page {marks[title] + 1}" in pages[marks["The story"]].text
        assert str(marks[title] + 1) in pages[1].text.split()
    links = [each.get_object()["/Dest"][0] for each in book.pages[1]["/Annots"]]
    assert [book.get_page_number(page.get_object()) for page in links] == list(marks.values())[2:]
    assert "You need a doctor." in text_of(pages)


def test_a_long_storys_diagram_runs_on_and_loses_no_mission(read, ruleset):
    small = {"mission": mission([{"id": "yard", "at": "A1", "size": [2, 2]}])}
    names = [f"m{number}" for number in range(24)]
    design = design_of(*map(">".join, zip(names, [*names[1:], "end"], strict=True)), **dict.fromkeys(names, small))
    pages = read(for_a_design(design, ruleset)[Matter.BOOKLET])
    diagram = [page for page in pages if "Page " in page.text]
    assert (len(diagram) > 1, text_of(diagram).count("Page ")) == (True, 25)


def test_a_teams_printouts_have_what_it_really_carries(read, ruleset, tmp_path):
    campaign = Campaign.create(tmp_path / "c.campaign", ruleset, 777, NAME, design=heist())
    campaign.team().hire("morgan", "Mo")
    campaign.team().buy("bayonet", "morgan")
    campaign.team().buy("deadeye")
    play(campaign, "vault", "loss", morgan={"wounds": 2})
    roster = campaign.team().roster()
    jobs = for_a_team(roster, campaign.games.history())
    sheet, dashboard, cards = (text_of(read(jobs[each])) for each in (Matter.ROSTER, Matter.DASHBOARDS, Matter.CARDS))
    assert all(words in sheet for words in (str(roster.balance), "Deadeye", "2 wounds", "Lost Cold Storage"))
    assert ("Bayonet" in dashboard, "Bayonet" in cards, "Deadeye" in dashboard + cards) == (True, True, False)
    assert f"WOUNDS {ruleset.cards['morgan'].wounds - 2}" in dashboard


@pytest.mark.slow
def test_the_reference_is_one_page_that_follows_the_options(read, ruleset, cold_storage):
    def reference(**options):
        (page,) = read(
            for_a_mission(cold_storage.but(title=TITLE, options=options), ruleset)[Matter.REFERENCE], paper=Paper.LETTER
        )
        return page.text

    usual = reference()
    assert ("Stay put." in usual, "master key" in usual, "differs" in usual) == (True, True, False)
    changed = reference(**{"opfor-hunt": True, "master-key": False, "looting": True})
    assert ("Stay put." in changed, "master key" in changed, "differs" in changed) == (False, False, True)
    assert all(words in changed for words in ("Hunt the nearest", "cannot open them", "leave their equipment"))
    for name, value in ruleset.options.of({}).model_dump().items():
        assert reference(**{name: not value if isinstance(value, bool) else 1}) != usual, name
    assert reference(**{name: not value for name, value in ruleset.options.of({}).model_dump().items()})


def test_a_deck_is_printed_with_all_its_copies_and_one_back(read, ruleset, cold_storage):
    pages = read(for_a_mission(cold_storage, ruleset)[Matter.CARDS], cards=CardSet.DECKS)
    assert text_of(pages[1::2]).count("CANDO DECK") == 40
    assert text_of(pages[::2]).count("CanDo 5 CanDo") == sum(
        c == "cando-5" for c in ruleset.cards.decks["cando"].copies()
    )
    assert "Tactical Response" not in text_of(pages)


def test_every_card_keeps_all_its_text_and_its_marks(read, ruleset, cold_storage):
    text = text_of(read(for_a_mission(cold_storage, ruleset)[Matter.CARDS], cards=CardSet.ALL, backs=False))
    squeezed = "".join(text.split()).replace("\ufffe", "-").replace("\x02", "-")
    for card in (card for card in ruleset.cards if card.kind not in ("tile", "box", "program")):
        for note in card.face().notes:
            assert "".join(f"{note.label}{'*' * note.placeholder}{note.value}".split()) in squeezed


def test_a_card_with_too_much_text_runs_on_to_another(read, ruleset, cold_storage):
    wordy = ruleset.cards["karo"].but(
        abilities=[ruleset.cards["karo"].abilities[0].but(name=f"Skill{n}") for n in range(40)]
    )
    rules = ruleset.with_cards(Catalogue([*ruleset.cards, wordy]))
    squad = cold_storage.teams[0].but(members=[Member(card="karo")])
    text = text_of(read(for_a_mission(cold_storage.but(teams=[squad]), rules)[Matter.CARDS], backs=False))
    assert "Continued" in text
    assert all(f"Skill{n}" in text for n in range(40))


def test_the_full_sheets_shared_pages_have_no_secret_marker_or_ambush(read, ruleset):
    secretive = plot().but(triggers=[rule.but(secret=True) for rule in plot().triggers])
    pages = read(for_a_mission(secretive, ruleset)[Matter.SHEET])
    shared, sealed = (text_of([page for page in pages if ("SECRET ·" in page.text) is each]) for each in (False, True))
    assert ("PLANS" in shared, "Kamakiri" in shared, "Kamakiri K1 None is set up" in sealed) == (False, False, True)


def test_cards_and_tokens_have_the_missions_own_names_and_enough_models(read, ruleset):
    jobs = for_a_mission(shipped("second-opinion"), ruleset)
    cards, tokens = (text_of(read(jobs[each])) for each in (Matter.CARDS, Matter.TOKENS))
    assert ("Dr Halloran" in cards, "The drug cabinet" in tokens, tokens.count("Black Site Agent")) == (True, True, 4)


def test_too_many_tokens_are_refused(read, ruleset):
    with pytest.raises(RefusedError, match="past the limit"):
        read(for_a_mission(mission(opposition=[{"card": "tanken-n1", "count": 999}] * 9), ruleset)[Matter.TOKENS])
