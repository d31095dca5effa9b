"""Shares a mission or a campaign design as one file, with the custom cards that it needs, and opens such a file."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from campaign.design.edits import resourced
from campaign.design.file import design_contents, parse_design
from campaign.design.model import Design
from campaign.design.packs import wanted_by_chapters
from campaign.format import DESIGN_FORMAT, refuse_to_overwrite_a_campaign
from core.content.custom import CustomPack
from core.content.needs import needed
from core.content.pack import PACK_FORMAT
from core.files.bundles import Bundle, parse_bundle, read_bundle
from core.files.errors import UnreadableError, UnwritableError
from core.files.folders import write_new_folder
from core.files.formats import FileFormat
from core.files.names import is_plain_name, slug, unused_id
from core.files.writing import write_atomically
from core.mission.file import MISSION_FORMAT, mission_contents, parse_mission
from core.mission.model import Mission
from core.mission.packs import overlaid_with, with_packs
from core.mission.squads import staffed
from core.play.ruleset import Ruleset
from core.rules.registry import find_ruleset
from core.script.wording import counted, listed, shown_title

_DOCUMENTS, _BESIDE = (MISSION_FORMAT, DESIGN_FORMAT), (PACK_FORMAT,)


def share_mission(mission: Mission, rules: Ruleset, path: Path) -> str:
    """`rules` have its packs in force, as `open_mission` gives them. Returns a sentence on what went in."""
    packs = _trimmed(rules, [mission], [])
    _write(path, MISSION_FORMAT, mission_contents(_as_shared(mission, packs)), packs)
    return _account(path, f"“{_title(mission)}”", [mission], rules, packs)


def share_design(design: Design, source_folder: Path | None, path: Path) -> str:
    """`source_folder` holds the design's file, if it has one. Returns a sentence on what went in."""
    rules = with_packs(find_ruleset(design.ruleset), wanted_by_chapters(design.chapters, source_folder))
    missions = [chapter.mission for chapter in design.chapters]
    rewards = [item for chapter in design.chapters for reward in chapter.rewards for item in reward.items]
    market = [card.id for card in rules.cards if card.cost is not None]
    packs = _trimmed(rules, missions, [*rewards, *market])
    chapters = [chapter.but(source="", mission=_as_shared(chapter.mission, packs)) for chapter in design.chapters]
    _write(path, DESIGN_FORMAT, design_contents(design.but(chapters=chapters)), packs)
    return _account(path, f"“{_title(design)}” and its {counted(len(missions), 'mission')}", missions, rules, packs)


def open_bundle(path: Path, parent_folder: Path | None = None) -> Path:
    """Unpacks it into a new folder, by default beside it, and returns the mission's or the design's file."""
    bundle = _vetted(read_bundle(path, _DOCUMENTS, _BESIDE), path)
    name = path.stem[:48].strip(". ")
    folder = write_new_folder(parent_folder or path.parent, name if is_plain_name(name) else "bundle", bundle.files())
    return folder / bundle.document


def _trimmed(rules: Ruleset, missions: list[Mission], cards: list[str]) -> list[CustomPack]:
    """Every shipped deck counts as needed, since the players can switch the optional ones on."""
    played = [staffed(mission, rules, rules.cards).to_json() for mission in missions]
    # A pack is checked as it is laid, so it needs what it names even where a later one overrides that.
    layers = [overlaid_with(rules.shipped, rules.custom_packs[:n]).cards for n in range(len(rules.custom_packs) + 1)]
    named = needed([played, {"cards": cards, "deck": list(rules.shipped.cards.decks)}], layers)
    taken, packs = {pack for mission in missions for pack in mission.packs}, []
    topmost = {pack.id: pack for pack in rules.custom_packs}
    for whole in rules.custom_packs:
        if (pack := whole.with_only(*named)).id in taken and whole is topmost[pack.id]:
            packs.append(pack)
        elif pack.keys:  # Under its own id it would take the place of the reader's own pack.
            packs.append(replace(pack, id=unused_id(f"shared-{pack.id}", taken)))
    return packs


def _as_shared(mission: Mission, packs: list[CustomPack]) -> Mission:
    """It lists every pack that was in force, in their order."""
    return mission.but(notes=(), packs=list(dict.fromkeys([*(pack.id for pack in packs), *mission.packs])))


def _write(path: Path, kind: FileFormat, contents: dict[str, Any], packs: list[CustomPack]) -> None:
    refuse_to_overwrite_a_campaign(path)
    name = slug(contents.get("title", "")) + kind.suffix
    name = name if is_plain_name(name) else f"shared{kind.suffix}"
    beside = {pack.id + PACK_FORMAT.suffix: pack.to_bytes() for pack in packs}
    content = Bundle(name, {name: kind.to_bytes(contents), **beside}).to_bytes()
    try:
        _vetted(parse_bundle(content, path, _DOCUMENTS, _BESIDE), path)
    except UnreadableError as error:
        raise UnwritableError(f"{path}: cannot be written, because it would not open again. {error}") from None
    write_atomically(path, content)


def _vetted(bundle: Bundle, path: Path) -> Bundle:
    """As it is to be unpacked. Raises UnreadableError unless all of it can be read."""
    contents, place = dict(bundle.contents), path / bundle.document
    if bundle.document.endswith(MISSION_FORMAT.suffix):
        mission = parse_mission(MISSION_FORMAT.parse(contents[bundle.document], place), str(place))
        ruleset, wanted = mission.ruleset, list(mission.packs)
    else:
        design = parse_design(DESIGN_FORMAT.parse(contents[bundle.document], place), str(place))
        ruleset, wanted = design.ruleset, list(wanted_by_chapters(design.chapters, None))
        if any(chapter.source for chapter in design.chapters):  # It would follow files outside its folder.
            contents[bundle.document] = DESIGN_FORMAT.to_bytes(design_contents(resourced(design, lambda _: "")))
    names = {name.removesuffix(PACK_FORMAT.suffix): name for name in contents if name != bundle.document}
    packs = [
        CustomPack.parse(pack, PACK_FORMAT.parse(contents[name], path / name), str(path / name))
        for pack in dict.fromkeys((*wanted, *names))
        if (name := names.get(pack))
    ]
    overlaid_with(find_ruleset(ruleset, str(place)), packs)
    return Bundle(bundle.document, contents)


def _title(document: Mission | Design) -> str:
    return shown_title(document.title)


def _account(path: Path, what: str, missions: list[Mission], rules: Ruleset, packs: list[CustomPack]) -> str:
    cards = {entry.id for pack in packs for entry in pack.contents.cards}
    decks = {entry.id for pack in packs for entry in pack.contents.decks}
    custom = [counted(len(ids), noun) for ids, noun in ((cards, "custom card"), (decks, "custom deck")) if ids]
    words = f"{path.name} holds {what}" + f", with {listed(custom)}" * bool(custom) + "."
    words += " Your playtest notes are left out." * any(mission.notes for mission in missions)
    missing = dict.fromkeys(f"“{pack}”" for each in missions for pack in each.packs if pack not in rules.cards.packs)
    return (
        words
        + f" It lacks {counted(len(missing), 'card pack')} that could not be found: {listed([*missing])}."
        * bool(missing)
    )
