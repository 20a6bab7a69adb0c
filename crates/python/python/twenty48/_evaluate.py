"""Measures a policy as `twenty48 simulate` measures a player."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from . import _checks, _native
from ._batch import Batch
from ._checks import Boards, Flags, Seed, Size

Policy: TypeAlias = Callable[[Boards, Flags], ArrayLike]
"""Takes boards (n, rows, columns) and their action masks (n, 4), and gives n legal actions."""

_GAMES_AT_ONCE = 4096


@dataclass(frozen=True)
class Evaluation:
    """The figures of `twenty48 simulate --json`. Printing it gives a table.

    A margin is half the width of the mean's 95% interval, by Student's t. One game has no margin
    and no deviation.
    """

    games: int
    moves: int
    seconds: float
    seed: str
    goal: int
    mean_score: float
    score_margin: float | None
    score_deviation: float | None
    min_score: int
    max_score: int
    mean_moves: float
    moves_margin: float | None
    moves_deviation: float | None
    min_moves: int
    max_moves: int
    won: float
    """The share of games that made the goal."""
    reached: dict[int, float]
    """The share of games that made each tile."""
    largest_tile: dict[int, int]
    """How many games ended on each largest tile."""
    cut_short: int
    """How many games the move limit ended."""

    def __str__(self) -> str:
        def row(name: str, *cells: str) -> str:
            return f"{name:<5}" + "".join(f" {cell:>13}" for cell in cells)

        def figures(*values: float | None) -> list[str]:
            return ["-" if value is None else f"{value:.2f}" for value in values]

        score = figures(self.mean_score, self.score_margin, self.score_deviation)
        moves = figures(self.mean_moves, self.moves_margin, self.moves_deviation)
        lines = [
            f"{self.games:,} game{'s' * (self.games != 1)}, seed {self.seed}\n",
            row("", "Mean", "± (95%)", "Deviation", "Least", "Most"),
            row("Score", *score, str(self.min_score), str(self.max_score)),
            row("Moves", *moves, str(self.min_moves), str(self.max_moves)),
            f"\n{'Tile':>10}{'Reached':>12}{'Games ending on it':>20}",
        ]
        for tile, share in self.reached.items():
            if min(self.largest_tile) <= tile <= max(self.largest_tile):
                ended, mark = self.largest_tile.get(tile, 0), "  (the goal)" * (tile == self.goal)
                lines.append(f"{tile:>10}{share:>12.3%}{ended:>20,}{mark}")
        if self.cut_short:
            lines.append(f"\nThe move limit ended {self.cut_short:,} of them")
        return "\n".join(lines)


def evaluate(
    policy: Policy,
    games: int = 1000,
    *,
    size: Size = 4,
    seed: Seed | None = None,
    fours: int = 10,
    goal: int = 2048,
    max_moves: int = _checks.MAX_MOVES,
) -> Evaluation:
    """Plays the games of `twenty48 simulate` with this seed, up to 4,096 at a time.

    `policy(boards, action_masks)` is asked about the games that are still going, and must give
    a legal action for each. As in `simulate`, `goal` counts as a win and games play on past it.
    """
    if not callable(policy):
        raise TypeError(f"policy is a function of boards and action masks, not {type(policy)}")
    games = _checks.whole("games", games, 1, _checks.MAX_GAMES)
    rules = _checks.rules(size, fours, goal, play_on=True, max_moves=max_moves)
    seed, totals, start = _checks.seed_text(seed), _native.Totals(), time.perf_counter()
    for first in range(0, games, _GAMES_AT_ONCE):
        slots = min(_GAMES_AT_ONCE, games - first)
        batch = Batch(rules, slots, (None, None), False, seed, first)
        _play_out(policy, batch, slots, first)
        totals.add(batch.native)
    return Evaluation(seconds=time.perf_counter() - start, seed=seed, **totals.report(rules))


def _play_out(policy: Policy, batch: Batch, slots: int, first_game: int) -> None:
    boards, legal, _, terminated, truncated = batch.reset(list(range(slots)))
    actions = np.zeros(slots, np.int64)
    while len(going := np.flatnonzero(~(terminated | truncated))):
        chosen = _checks.actions(policy(boards[going], legal[going]), len(going))
        is_legal = legal[going, chosen & 3] & (chosen == chosen & 3)
        if not is_legal.all():
            # An illegal action changes nothing, so the policy might choose it for ever.
            wrong = is_legal.argmin()
            raise ValueError(
                f"the policy chose action {chosen[wrong]} in game {first_game + going[wrong]}, "
                f"where the legal ones are {np.flatnonzero(legal[going[wrong]]).tolist()}:\n"
                + _native.board_text(boards[going[wrong]])
            )
        actions[going] = chosen
        (boards, legal, _, terminated, truncated), _ = batch.step(actions)
