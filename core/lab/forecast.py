"""Guesses the win rate at settings that have not been played, from those that have."""

from collections.abc import Mapping, Sequence
from math import log
from typing import TypeAlias

import numpy as np

from core.lab.rates import Rate

Setting: TypeAlias = tuple[int, ...]
"""How many steps each knob is turned."""

_DOUBT = 0.2
"""How far, in log odds, a setting's true rate may be from the straight lines."""
_SLOPE_DOUBT = 1.0


class Forecast:
    """A Gaussian process on the log odds: a slope for each way of each knob, and near settings alike."""

    def __init__(self, measured: Mapping[Setting, Rate]) -> None:
        self._known = np.array(list(measured), float)
        shares = np.array([(rate.count + 0.5) / (rate.of + 1) for rate in measured.values()])
        noise = 1 / (np.array([rate.of + 1 for rate in measured.values()]) * shares * (1 - shares))
        self._base = log(shares[0] / (1 - shares[0]))
        covariance = _likeness(self._known, self._known) + np.diag(noise)
        self._weights = np.linalg.solve(covariance, np.log(shares / (1 - shares)) - self._base)

    def rates(self, settings: Sequence[Setting]) -> list[float]:
        odds = self._base + _likeness(np.array(settings, float), self._known) @ self._weights
        return [float(rate) for rate in 1 / (1 + np.exp(-odds))]


def _likeness(these: np.ndarray, those: np.ndarray) -> np.ndarray:
    slopes = these @ those.T + 0.15 * np.abs(these) @ np.abs(those).T
    distance = np.abs(these[:, None, :] - those[None, :, :]).sum(axis=2)
    likeness: np.ndarray = 1 + _SLOPE_DOUBT**2 * slopes + _DOUBT**2 * np.exp(-distance / 2)
    return likeness
