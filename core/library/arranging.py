"""Edits to whole packs."""

from dataclasses import replace

from core.content.custom import CustomPack
from core.content.pack import PACK_FORMAT
from core.content.shelf import packs_folder
from core.files.errors import RefusedError
from core.files.names import is_plain_name, slug, unused_id
from core.library.library import Library
from core.mission.packs import installed_packs


def empty_pack(pack_id: str, title: str, ruleset: str) -> CustomPack:
    return CustomPack.parse(pack_id, {"title": title, "ruleset": ruleset}, _source(pack_id))


def new_pack_id(library: Library, title: str) -> str:
    """Files of other games, and damaged ones, have ids too."""
    wanted = slug(title) if is_plain_name(slug(title) + PACK_FORMAT.suffix) else "pack"
    taken = [*library.shipped.cards.packs, *installed_packs([]), *(pack.id for pack in library.packs)]
    return unused_id(wanted, {each.casefold() for each in taken})


def with_new(library: Library, pack: CustomPack, pack_id: str, *, on: bool = True) -> Library:
    """Just under the owner's, so that the owner's values stay in force."""
    pack, packs = replace(pack, id=pack_id, source=_source(pack_id)), list(library.packs)
    packs.insert(
        packs.index(library.pack(library.owners)), pack.but(ruleset=pack.contents.ruleset or library.shipped.id)
    )
    return library.but(packs=tuple(packs), off=library.off if on else library.off | {pack_id})


def with_imported(library: Library, pack: CustomPack) -> Library:
    """It keeps its id, by which missions know it, and so takes the place of an older copy; but never of the owner's."""
    if pack.id != library.owners and any(each.id == pack.id for each in library.packs):
        return library.with_pack(replace(pack, source=_source(pack.id)))
    is_free = is_plain_name(pack.id) and pack.id.casefold() not in map(
        str.casefold, [library.owners, *installed_packs([])]
    )
    return with_new(library, pack, pack.id if is_free else new_pack_id(library, f"imported {pack.id}"))


def switched(library: Library, pack_id: str, on: bool) -> Library:
    off = library.off - {pack_id} if on else library.off | {pack_id}
    if library.target in off:
        raise RefusedError("Edits go to that pack, so it stays on. Send them to another first.")
    return library.but(off=off)


def aimed_at(library: Library, pack_id: str) -> Library:
    return library.but(target=pack_id, off=library.off - {pack_id})


def moved(library: Library, pack_id: str, places: int) -> Library:
    """Upward, if `places` is positive."""
    packs, pack = list(library.packs), library.pack(pack_id)
    place = packs.index(pack)
    packs.insert(max(0, place + places), packs.pop(place))
    return library.but(packs=tuple(packs))


def removed(library: Library, pack_id: str) -> Library:
    if pack_id == library.owners:
        raise RefusedError("Your own pack cannot be deleted. Revert the values that you do not want.")
    library = aimed_at(library, library.owners) if library.target == pack_id else library
    return library.but(packs=tuple(pack for pack in library.packs if pack.id != pack_id), off=library.off - {pack_id})


def _source(pack_id: str) -> str:
    return str(packs_folder() / f"{pack_id}{PACK_FORMAT.suffix}")
