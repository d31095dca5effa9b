"""The cards, house rules and rewards that each game was played under. A correction is judged on the same."""

import json
from collections.abc import Mapping

from pydantic import JsonValue, TypeAdapter
from sqlmodel import Session, select

from campaign import documents
from campaign.charter import Charter
from campaign.design.model import Reward
from campaign.history import PlayedGame
from campaign.tables import GameRow
from core.play.campaigning import CampaignSteps

_REWARDS = TypeAdapter(tuple[Reward, ...])


class Precedents:
    def __init__(self, session: Session, charter: Charter) -> None:
        self._session, self._charter = session, charter
        rows = session.exec(select(GameRow.id, GameRow.cards_id, GameRow.settings, GameRow.rewards)).all()
        self._terms = {game: (settings, cards) for game, cards, settings, _ in rows}
        self._rewards = {game: rewards for game, _, _, rewards in rows}
        self._steps: dict[tuple[int | None, str], CampaignSteps] = {}

    def rewards_of(self, game: PlayedGame) -> tuple[Reward, ...]:
        return _REWARDS.validate_python(self._rewards[game.id])

    def steps_of(self, game: PlayedGame) -> CampaignSteps:
        return self.steps_under(*self._terms[game.id])

    def steps_under(self, settings: Mapping[str, JsonValue], cards_id: int | None = None) -> CampaignSteps:
        """By default, with the campaign's cards as they now are."""
        key = cards_id, json.dumps(settings)
        if key not in self._steps:
            cards = documents.fetch_cards(self._session, cards_id) if cards_id else self._charter.cards
            self._steps[key] = self._charter.rules.campaign_steps(settings, cards)
        return self._steps[key]
