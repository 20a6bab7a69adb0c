"""Afterstate TD learning with an n-tuple network, in numpy. It takes a few minutes.

    python examples/python/td_learning.py --record game.txt
    twenty48 review game.txt

The method is from Szubert and Jaśkowski, "Temporal difference learning of n-tuple networks for
the game 2048" (2014).
"""

import argparse
from pathlib import Path

import gymnasium
import numpy as np
from numpy.typing import NDArray

import twenty48

Boards = NDArray[np.uint8]
Indices = NDArray[np.intp]

GAMES_AT_ONCE = 512
# Cells in reading order. Each tuple has a table with a weight for each way to fill its cells.
TUPLES = [(0, 1, 2, 3, 4), (4, 5, 6, 7, 8), (0, 1, 2, 4, 5), (4, 5, 6, 8, 9)]
TABLE = 16 ** len(TUPLES[0])


class Network:
    """An afterstate's value is the sum of a weight for each tuple, in each of 8 symmetries."""

    def __init__(self) -> None:
        grid = np.arange(16).reshape(4, 4)
        symmetries = [
            np.rot90(side, turns).ravel() for side in (grid, grid.T) for turns in range(4)
        ]
        features = [symmetry[list(cells)] for cells in TUPLES for symmetry in symmetries]
        # A tuple's exponents are the hex digits of its index, so one product finds them all.
        self.digits = np.zeros((len(features), 16), np.float32)
        for digits, cells in zip(self.digits, features, strict=True):
            digits[cells] = 16 ** np.arange(len(cells))
        self.tables = np.arange(len(TUPLES), dtype=np.float32).repeat(8)[:, None] * TABLE
        self.weights = np.zeros(len(TUPLES) * TABLE, np.float32)

    def indices(self, boards: Boards) -> Indices:
        """(features, boards): where each board's weights are."""
        cells = np.minimum(boards, 15).reshape(-1, 16).astype(np.float32)
        indices: Indices = (self.digits @ cells.T + self.tables).astype(np.intp)
        return indices

    def best(self, boards: Boards) -> tuple[Indices, NDArray[np.float64], Boards]:
        """The best action on each board, the points expected from it, and its afterstate."""
        after, rewards, legal = twenty48.afterstates(boards)
        values = self.weights.take(self.indices(after)).sum(axis=0).reshape(-1, 4)
        values = np.where(legal, rewards + values, -np.inf)
        games, actions = np.arange(len(boards)), values.argmax(axis=1)
        return actions, values[games, actions], after[games, actions]

    def learn(self, afterstates: Boards, targets: NDArray[np.float64], rate: float) -> None:
        indices = self.indices(afterstates)
        weights = self.weights.take(indices)
        errors = (targets - weights.sum(axis=0)).astype(np.float32)
        # A weight that many games share takes one game's step. Their sum would overshoot.
        self.weights[indices] = weights + errors * (rate / len(indices))


def train(steps: int) -> Network:
    network = Network()
    envs = gymnasium.make_vec("twenty48:Twenty48-v0", GAMES_AT_ONCE, autoreset_mode="SameStep")
    boards, _ = envs.reset(seed=1)
    actions, _, afterstates = network.best(boards)
    scores = []
    for step in range(1, steps + 1):
        boards, _, lost, _, info = envs.step(actions)
        actions, values, next_afterstates = network.best(boards)
        network.learn(afterstates, np.where(lost, 0, values), rate=0.25 * (1.1 - step / steps))
        afterstates = next_afterstates
        if lost.any():
            scores.extend(info["final_info"]["score"][lost])
        if step % 10_000 == 0:
            print(f"{step * GAMES_AT_ONCE:,} moves: mean score {np.mean(scores):,.0f}", flush=True)
            scores.clear()
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=60_000_000, help="how many to learn from")
    parser.add_argument("--record", type=Path, help="write one game here, for `twenty48 review`")
    arguments = parser.parse_args()

    network = train(arguments.moves // GAMES_AT_ONCE)
    print(twenty48.evaluate(lambda boards, _: network.best(boards)[0], games=1000, seed="test"))
    if arguments.record:
        game = twenty48.Game(seed=7)
        while not game.is_over:
            game.play(network.best(game.board[None])[0][0])
        arguments.record.write_text(game.record())


if __name__ == "__main__":
    main()
