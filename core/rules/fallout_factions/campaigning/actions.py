"""The Story Actions."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from core.mission.model import Member
from core.play.decisions import Steps
from core.rules.fallout_factions import growth, stores, teams
from core.rules.fallout_factions.campaigning import training, wounded
from core.rules.fallout_factions.campaigning.story import Story
from core.rules.fallout_factions.cards import ProfileCard
from core.rules.fallout_factions.showing.dice import plain_throw
from core.script.wording import counted, sentence_case

_SCOUTING_DICE = 2


class _Action(NamedTuple):
    label: str
    subjects: Callable[[Story], Collection[object]]
    """With none, it is not offered."""
    take: Callable[[Story], Steps[None]]


def allowance(story: Story) -> int:
    rivals = (stores.tier_of(team.stores) for team in story.aftermath.mission.teams if team.id != story.aftermath.side)
    at_home = story.tally("location") == story.camp.stores[stores.HOME]
    outranked = max(0, max(rivals, default=1) - story.tier)
    return max(0, story.rules.story_actions - story.tally("retreated") + at_home + outranked)


def take_actions(story: Story) -> Steps[None]:
    total = allowance(story)
    for number in range(1, total + 1):
        held, options = story.camp.stores, {name: each.label for name, each in _ACTIONS.items() if each.subjects(story)}
        text = f"The crew has {counted(story.camp.money, 'Cap')}, {counted(held[stores.PARTS], 'Part')}"
        text += f" and {held[stores.EXPERIENCE]} Experience."
        name = yield from story.choose_or_stop(f"Story Action {number} of {total}", options, text, "No more")
        if not name:
            return
        yield from _ACTIONS[name].take(story)


def _for_hire(story: Story) -> dict[str, ProfileCard]:
    """Those that the crew can afford and has room for. One that has too many Grunts may take on only Champions."""
    camp = story.camp
    crew = [story.cards.get(member.card, ProfileCard) for member in (*camp.members.values(), *camp.recruits)]
    team = story.aftermath.mission.first_team.but(members=(), stores=dict(+camp.stores))

    def broken(models: list[ProfileCard]) -> set[str]:
        return {rule.text for rule in teams.team_rules(models, team, story.cards) if rule.fault}

    priced = (card for card in story.cards.of(ProfileCard) if card.cost is not None and card.cost <= camp.money)
    return {card.id: card for card in priced if broken([*crew, card]) <= (broken(crew) if card.is_champion else set())}


def _recruit(story: Story) -> Steps[None]:
    while cards := _for_hire(story):
        options = {card.id: f"{card.name} for {card.cost}\n{card.face().subtitle}" for card in cards.values()}
        text = f"The crew has {counted(story.camp.money, 'Cap')}."
        if not (hired := (yield from story.choose_or_stop("Recruit", options, text))):
            return
        story.camp.money -= cards[hired].cost or 0
        story.camp.recruits.append(Member(card=hired))
        story.say(f"The crew recruits one {cards[hired].name}.")


def _controlled(story: Story) -> dict[int, int]:
    return {place: control for place in stores.LOCATIONS if (control := story.camp.stores[stores.control(place)])}


def _barter(story: Story) -> Steps[None]:
    """More dice are never worse, so it is done where the crew has most Control."""
    place, dice = max(_controlled(story).items(), key=lambda each: each[1])
    faces = yield from story.roll(dice, "Barter")
    caps = max(faces) * faces.count(max(faces))
    story.camp.money += caps
    sentence = f"Bartering in {stores.location_name(place)} brings {counted(caps, 'Cap')}."
    story.say(sentence, plain_throw("Barter", faces, "The highest count"))


def _scout(story: Story) -> Steps[None]:
    camp = story.camp
    scouts = {h: f"{story.name(h)}\nPerception {story.profile(h).stats['Perception']}" for h in story.present()}
    handle = yield from camp.choose("Who scouts?", scouts, "It tests 2P. If it fails, it misses the next game.")
    places = {str(number): sentence_case(name) for number, name in stores.LOCATIONS.items()}
    place = int((yield from camp.choose("Scout where?", places)))
    tested = yield from story.test(handle, _SCOUTING_DICE, "Perception", "Scout")
    camp.stores[stores.scouting(place)] += tested.hits
    camp.change(handle, **{growth.ABSENT: int(not tested.hits)})
    found = f"gains {counted(tested.hits, 'Scouting Point')}" if tested.hits else "gets lost, and misses the next game"
    story.report(handle, tested, f"{story.name(handle)} scouts {stores.location_name(place)}, and {found}.")


_ACTIONS: Mapping[str, _Action] = {
    "barter": _Action(
        "Barter\nRoll a d10 for each Control in one Location. The highest are Caps.", _controlled, _barter
    ),
    "train": _Action("Crew Training\nSpend Experience on Upgrades.", training.trainees, training.train),
    "modify": _Action("Modify Weapons\nSpend Parts on range or dice.", training.possible_changes, training.modify),
    "recruit": _Action("Recruit\nSpend Caps on models.", _for_hire, _recruit),
    "recuperate": _Action("Recuperate\nEach injured Champion tests 2E to heal.", wounded.patients, wounded.recuperate),
    "scout": _Action("Scout\nA model tests 2P for Scouting Points.", Story.present, _scout),
}
