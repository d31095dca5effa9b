"""A library in the packs folder. It never writes over what it has not read, nor deletes anything."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from core.content.custom import CustomPack
from core.content.pack import PACK_FORMAT
from core.content.shelf import SHELF_FORMAT, Shelf, owners_pack, packs_folder, read_shelf, shelf_path
from core.files.errors import UnreadableError, UnwritableError, explain_os_error
from core.files.names import unused_id
from core.files.places import patiently
from core.files.writing import make_folder
from core.library.arranging import empty_pack
from core.library.library import Library
from core.mission.packs import installed_packs, overlaid_with, read_custom_pack
from core.play.ruleset import Ruleset

OWNERS_TITLE = "My box"


class Storage:
    def __init__(self, shipped: Ruleset) -> None:
        self._shipped = shipped
        self._packs: dict[str, CustomPack] = {}
        """As their files had them when last read or written."""
        self._shelf, self._seen = Shelf(), self._stamps()
        self._unread: set[Path] = set()

    @property
    def is_behind(self) -> bool:
        """Whether another program has changed this game's files since."""
        stamps, mine = self._stamps(), {*map(path_of, self._packs), *self._unread, shelf_path(self._shipped.id)}
        changed = (packs_folder() / name for name in {*stamps, *self._seen} if stamps.get(name) != self._seen.get(name))
        return any(path in mine or (path.exists() and not self._is_another_games(path)) for path in changed)

    def read(self) -> Library:
        """A pack that is damaged, or that does not fit those beneath it, is among its `faults`."""
        ruleset, owners, faults = self._shipped.id, owners_pack(self._shipped.id), dict[str, str]()
        self._seen, self._packs = self._stamps(), {}
        try:
            self._shelf = shelf = read_shelf(ruleset)
        except UnreadableError as error:
            self._shelf, faults[shelf_path(ruleset).name] = (shelf := Shelf()), str(error)
        found, rules, on = installed_packs([]), self._shipped, shelf.in_force(ruleset)
        unlisted = [each for each in found if each not in (*shelf.order, owners)]
        for pack_id in dict.fromkeys([*unlisted, *shelf.order, owners]):
            try:
                if pack_id in found and not self._is_another_games(path_of(pack_id)):
                    pack = read_custom_pack(path_of(pack_id))
                    rules, self._packs[pack_id] = overlaid_with(rules, [pack] * (pack_id in on)), pack
            except UnreadableError as error:
                faults[pack_id] = str(error)
            if pack_id == owners and owners not in self._packs:
                self._packs[owners] = empty_pack(owners, OWNERS_TITLE, ruleset)
        self._unread = set(map(path_of, faults))
        target = shelf.target if shelf.target in self._packs and shelf.target in on else owners
        off = frozenset(self._packs).difference(on, [target])
        return Library(self._shipped, tuple(self._packs.values()), off, target, faults)

    def write(self, library: Library) -> None:
        """Only what differs. Raises `UnwritableError`, and may be tried again."""
        for pack in library.packs:
            if pack is not self._packs.get(pack.id) and pack.id not in library.faults:
                self._make_way(path_of(pack.id))
                PACK_FORMAT.write(path_of(pack.id), pack.saved())
                self._note(path_of(pack.id))
                self._packs[pack.id] = pack
        order, ruleset = [pack.id for pack in library.packs], self._shipped.id
        for gone in set(self._packs).difference(order):
            self.set_aside(path_of(gone))
            del self._packs[gone]
        for place, faulty in enumerate(self._shelf.order):  # It is back in its place once it has been mended.
            if faulty in library.faults and faulty not in order:
                order.insert(place, faulty)
        off = library.off | set(self._shelf.off).intersection(library.faults)
        if (shelf := self._shelf.but(order=order, off=sorted(off), target=library.target)) != self._shelf:
            self._make_way(path := shelf_path(ruleset))
            SHELF_FORMAT.write(path, shelf.to_json())
            self._note(path)
            self._shelf = shelf

    def set_aside(self, path: Path) -> Path:
        """Moves a file to where nothing reads it, and returns where that is."""
        make_folder(folder := packs_folder() / "set-aside")
        stem, dot, rest = path.name.partition(".")
        taken = {each.name.partition(".")[0] for each in folder.iterdir()}
        place = folder / f"{unused_id(stem, taken)}{dot}{rest}"
        try:
            if path.exists():
                patiently(lambda: path.replace(place))
        except OSError as error:
            raise UnwritableError(f"{path}: cannot be set aside: {explain_os_error(error, path)}.") from None
        self._note(path)
        self._unread.discard(path)
        return place

    def _is_another_games(self, path: Path) -> bool:
        """One that cannot be read may be anyone's."""
        with suppress(UnreadableError):
            return read_custom_pack(path).contents.ruleset not in (None, self._shipped.id)
        return False

    def _make_way(self, path: Path) -> None:
        make_folder(path.parent)
        if path.exists() and (path in self._unread or self._stamps().get(path.name) != self._seen.get(path.name)):
            self.set_aside(path)

    def _note(self, path: Path) -> None:
        seen = {name: stamp for name, stamp in self._seen.items() if name != path.name}
        self._seen = seen | {name: stamp for name, stamp in self._stamps().items() if name == path.name}

    def _stamps(self) -> Mapping[str, tuple[int, int]]:
        paths = [*map(path_of, installed_packs([])), shelf_path(self._shipped.id)]
        return {path.name: (path.stat().st_mtime_ns, path.stat().st_size) for path in paths if path.is_file()}


def path_of(pack_id: str) -> Path:
    """Or of a damaged shelf, which goes by its file's name."""
    return packs_folder() / (pack_id if pack_id.endswith(SHELF_FORMAT.suffix) else pack_id + PACK_FORMAT.suffix)
