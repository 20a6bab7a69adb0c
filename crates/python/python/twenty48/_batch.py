"""The native batch, with new arrays for each result."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _checks, _native
from ._checks import Boards, Flags

MAX_SLOTS = 1 << 20
MAX_CELLS = 1 << 24

Observation: TypeAlias = tuple[Boards, Flags, NDArray[np.int64], Flags, Flags]
"""Boards, legal actions, scores, terminated and truncated."""


def max_slots(shape: tuple[int, ...]) -> int:
    rows, columns = shape
    return min(MAX_SLOTS, MAX_CELLS // (rows * columns))


class Batch:
    """Slot i plays game `first_game + i` of `simulate`, and then every `slots`-th.

    `limits` are the most steps of a game, and its most illegal actions in a row.
    """

    def __init__(
        self,
        rules: _native.Rules,
        slots: int,
        limits: tuple[int | None, int | None],
        autoreset: bool,
        seed: str,
        first_game: int = 0,
    ) -> None:
        self._arguments = rules, slots, limits, autoreset, seed, first_game
        self._slots, self._shape = slots, (slots, *rules.shape)
        self.native = _native.Batch(*self._arguments)

    def reset(
        self,
        slots: list[int],
        seed: str | None = None,
        own_seeds: list[tuple[int, str]] | None = None,
        boards: Boards | None = None,
    ) -> Observation:
        out = self._new_arrays()
        self.native.reset(slots, seed, own_seeds or [], boards, out)
        return out

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[np.float64]]:
        out, rewards = self._new_arrays(), np.empty(self._slots)
        self.native.step(_checks.actions(actions, self._slots), rewards, out)
        return out, rewards

    def reset_ended(self) -> Observation:
        out = self._new_arrays()
        self.native.reset_ended(out)
        return out

    def observe(self) -> Observation:
        out = self._new_arrays()
        self.native.observe(out)
        return out

    def _new_arrays(self) -> Observation:
        # In Rust a bool that is neither 0 nor 1 is undefined behaviour, so flags start as zeros.
        slots = self._slots
        return (
            np.empty(self._shape, np.uint8),
            np.zeros((slots, 4), np.bool_),
            np.empty(slots, np.int64),
            np.zeros(slots, np.bool_),
            np.zeros(slots, np.bool_),
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._arguments, self.native.snapshot()

    def __setstate__(self, snapshot: str) -> None:
        self.native.restore(snapshot, self._new_arrays())
