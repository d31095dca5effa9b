"""A few games, as a worker is sent them and sends them back. Nothing here depends on where it runs."""

import json
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from time import perf_counter

from core.content.catalogue import Catalogue
from core.content.pack import pack_contents, parse_pack
from core.files.errors import BreachplanError
from core.lab.tally import Ending, Tally
from core.mission.features import Feature
from core.mission.model import Mission
from core.play.bots import BOTS, DEFAULT_BOT, bot_answer
from core.play.decisions import Decision
from core.play.game import AnyGame, Game
from core.play.observation import Counts, Observer
from core.play.ruleset import Ruleset
from core.play.scenario import AnyScenario
from core.rules.registry import find_ruleset
from core.script.wording import listed

MOST_GAMES = 10_000_000
"""In one batch. Game `n` of the batch with seed `s` has the seed `s * MOST_GAMES + n`, so no two batches share any."""
_MOST_DECISIONS_A_TURN = 20_000


@dataclass(frozen=True)
class Variant:
    """A mission with its cards and its bots, as plain text that any process can be sent."""

    text: str
    cards: str
    """Empty for the shipped ones."""
    bot: str = DEFAULT_BOT
    rival_bot: str = DEFAULT_BOT

    @classmethod
    def of(cls, mission: Mission, rules: Ruleset, bot: str = DEFAULT_BOT, rival_bot: str | None = None) -> "Variant":
        for name in (bot, rival_bot or bot):
            if name not in (known := bots_of(rules)):
                where = f" for {rules.title}" if name in BOTS else ""
                raise BreachplanError(f"There is no “{name}” bot{where}. Choose {listed(known, 'or')}.")
        cards = "" if rules.cards is rules.shipped.cards else _cards_text(rules.id, rules.cards)
        return cls("", cards, bot, rival_bot or bot).playing(mission)

    def playing(self, mission: Mission) -> "Variant":
        """Another mission, less what makes no difference to its games."""
        bare = mission.but(
            notes=(), briefing="", author="", title="", board=mission.board.but(backdrop=None, labels=())
        )
        return replace(self, text=json.dumps(bare.to_json()))

    def seats(self, scenario: AnyScenario) -> dict[str, str]:
        return dict.fromkeys(scenario.sides, self.rival_bot) | {scenario.sides[0]: self.bot}


@dataclass(frozen=True)
class Lot:
    """Each variant is played on each seed."""

    variants: tuple[Variant, ...]
    seeds: range


@dataclass
class Yield:
    tallies: list[Tally]
    pairs: list[Counter[tuple[bool, bool]]]
    """For each variant, by whether the first won and whether it did. A pair with an error is left out."""
    seconds: float = field(default=0, compare=False)

    @classmethod
    def of_nothing(cls, variants: int) -> "Yield":
        return cls([Tally() for _ in range(variants)], [Counter() for _ in range(variants)])

    def add(self, other: "Yield") -> None:
        for tally, more in zip(self.tallies, other.tallies, strict=True):
            tally.add(more)
        for pairs, more_pairs in zip(self.pairs, other.pairs, strict=True):
            pairs.update(more_pairs)
        self.seconds += other.seconds


def bots_of(rules: Ruleset) -> list[str]:
    return [name for name in BOTS if name != "search" or Feature.SEARCH_BOT in rules.features]


def seeds_of(seed: int, games: int, skip: int = 0) -> range:
    return range(seed * MOST_GAMES + skip, seed * MOST_GAMES + skip + games)


def play_lot(lot: Lot) -> Yield:
    total, observers = Yield.of_nothing(len(lot.variants)), dict[int, Observer]()
    for place, variant in enumerate(lot.variants):
        try:
            observers[place] = _observer(variant.text, variant.cards)
        except BreachplanError as refusal:
            total.tallies[place].refusal = str(refusal).partition("\n")[2].replace("• ", "") or str(refusal)
    start = perf_counter()
    for seed in lot.seeds:
        won = {place: _play(lot.variants[place], each, seed, total.tallies[place]) for place, each in observers.items()}
        for place, result in won.items():
            if result is not None and (first := won.get(0)) is not None:
                total.pairs[place][first, result] += 1
    total.seconds = perf_counter() - start
    return total


def _play(variant: Variant, observer: Observer, seed: int, tally: Tally) -> bool | None:
    """Whether the first side won, if the game could be finished."""
    scenario = observer.scenario
    try:
        game = Game.new(scenario, seed, keeps_history=False)
        deque(playing_out(game, variant.seats(scenario)), maxlen=0)
        result, counts = game.state.results[scenario.sides[0]], Counts()
        ending = Ending(result, game.state.turn, None if result == "win" else observer.cause(game))
        observer.count(game, counts)
    except Exception as error:  # Whatever it is, it is that game's alone, and its seed will show it again.
        tally.note_error(seed, str(error) if isinstance(error, BreachplanError) else f"{type(error).__name__}: {error}")
        return None
    tally.note(seed, ending)
    tally.counts.update(counts)
    return ending.result == "win"


def playing_out(game: AnyGame, seats: dict[str, str]) -> Iterator[int]:
    """Yields the turn's number before each decision, as the search bot's turns are too long for a window to wait."""
    while isinstance(game.pending, Decision):
        turn = game.state.turn
        for _ in range(_MOST_DECISIONS_A_TURN):
            yield turn
            game.answer(bot_answer(game, seats[game.pending.side]))
            if game.state.turn != turn or not isinstance(game.pending, Decision):
                break
        else:
            when = f"{game.scenario.turn_word.capitalize()} {turn}"
            raise BreachplanError(f"{when} had not ended after {_MOST_DECISIONS_A_TURN:,} decisions.")


@lru_cache(maxsize=24)
def _observer(text: str, cards: str) -> Observer:
    mission = Mission.model_validate_json(text)
    rules = find_ruleset(mission.ruleset)
    return rules.observer(rules.prepare(mission, _cards(rules.id, cards) if cards else None))


@lru_cache(maxsize=2)
def _cards(ruleset: str, text: str) -> Catalogue:
    return parse_pack(json.loads(text), find_ruleset(ruleset).card_kinds, "the cards in force")


@lru_cache(maxsize=2)
def _cards_text(ruleset: str, cards: Catalogue) -> str:
    return json.dumps(pack_contents("in-force", ruleset, cards.without_pictures()))
