"""The critic, who sees every card and says who is likely to win, and so takes luck out of a result."""

from collections.abc import Sequence

import numpy as np

from league.fitting.practice import Array, Record

TRACE = 0.8
"""TD(λ)'s λ, for as many trials as there are seats."""
REMEMBERED = 0.6
"""How much of its evidence the critic carries from one lesson to the next."""
RIDGE = 3.0
NEWTON_STEPS = 2


class Critic:
    """A multinomial logit of who wins, on the seats' prospects."""

    def __init__(self, size: int) -> None:
        self._weights = np.zeros(size)
        self._evidence = np.zeros((size, size))

    def learn(self, records: Sequence[Record]) -> None:
        """Move towards what these games have shown."""
        start, ridge = self._weights, RIDGE * np.eye(len(self._weights))
        for _ in range(NEWTON_STEPS if start.any() else 5 * NEWTON_STEPS):
            slope = self._evidence @ (start - self._weights) - RIDGE * self._weights
            curvature = self._evidence.copy()
            for record in records:
                odds = self._odds(record)
                centred = record.prospects - np.einsum("ts,tsp->tp", odds, record.prospects)[:, None]
                rows = centred.reshape(odds.size, -1)
                slope += rows.T @ _returns(record, odds, TRACE if start.any() else 1).ravel()
                curvature += rows.T @ (rows * odds.reshape(-1, 1))
            self._weights = self._weights + np.linalg.solve(curvature + ridge, slope)
        self._evidence = REMEMBERED * curvature

    def advantages(self, record: Record) -> Array:
        """How much better each trial turned out for its player than expected, scaled as in a duel."""
        odds = self._odds(record)
        fair = 1 / odds.shape[1]
        gains = (_returns(record, odds, TRACE) - odds)[np.arange(len(odds)), record.seats]
        return np.asarray(gains / (2 * np.sqrt(fair * (1 - fair))))

    def _odds(self, record: Record) -> Array:
        scores = record.prospects @ self._weights
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def _returns(record: Record, odds: Array, trace: float) -> Array:
    """For each trial, a blend of the critic's later odds and the game's result."""
    step = trace ** (1 / odds.shape[1])
    returns, guessed = np.empty_like(odds), (1 - step) * odds
    for row in reversed(range(len(odds))):
        returns[row] = record.ends.get(row) or guessed[row + 1] + step * returns[row + 1]
    return returns
