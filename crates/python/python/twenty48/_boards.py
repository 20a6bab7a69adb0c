"""Functions on a board, or on an array of boards of any shape."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _checks, _native
from ._checks import MAX_EXPONENT, Boards, Flags

MAX_RESULT_BYTES = 4 << 30

# Large arrays are processed in pieces of a few milliseconds, so that Ctrl-C works between them.
_PIECE_CELLS = 1 << 18


class Afterstates(NamedTuple):
    """What each of the four actions does, before the new tile."""

    boards: Boards
    """(..., 4, rows, columns). An illegal action leaves the board as it was."""
    rewards: NDArray[np.float64]
    """(..., 4): the points that each action scores."""
    legal: Flags
    """(..., 4): whether each action changes the board."""


class Spawns(NamedTuple):
    """The new tiles that can appear. Outcome 2 * i is a 2 on cell i, and 2 * i + 1 is a 4."""

    boards: Boards
    """(..., 2 * cells, rows, columns). Where the cell is taken, the board is as it was."""
    chances: NDArray[np.float64]
    """(..., 2 * cells): 0 where the cell is taken. They sum to 1, or to 0 on a full board."""


def afterstates(boards: ArrayLike) -> Afterstates:
    """Slides each board in every direction, and adds no tile."""
    boards = _checks.boards(boards)
    lead, shape = boards.shape[:-2], boards.shape[-2:]
    boards = boards.reshape(-1, *shape)
    _check_result(len(boards), 4 * (math.prod(shape) + 9))
    slid = np.empty((len(boards), 4, *shape), np.uint8)
    rewards, legal = np.empty((len(boards), 4)), np.zeros((len(boards), 4), bool)
    for piece in _pieces(len(boards), math.prod(shape)):
        _native.afterstates(boards[piece], slid[piece], rewards[piece], legal[piece])
    return Afterstates(
        slid.reshape(*lead, 4, *shape), rewards.reshape(*lead, 4), legal.reshape(*lead, 4)
    )


def spawns(boards: ArrayLike, fours: int = 10) -> Spawns:
    """Each board with each new tile, and its chance when `fours` percent of tiles are a 4."""
    boards, fours = _checks.boards(boards), _checks.whole("fours", fours, 0, 100)
    lead, shape = boards.shape[:-2], boards.shape[-2:]
    cells = math.prod(shape)
    boards = boards.reshape(-1, cells)
    _check_result(len(boards), 2 * cells * (cells + 8))
    outcomes = np.empty((len(boards), cells, 2, cells), np.uint8)
    chances = np.empty((len(boards), cells, 2))
    cell, odds = np.arange(cells), np.array([100 - fours, fours]) / 100
    for piece in _pieces(len(boards), cells * cells):
        empty = boards[piece] == 0
        outcomes[piece] = boards[piece, None, None]
        for exponent in 1, 2:
            outcomes[piece, cell, exponent - 1, cell] = np.where(empty, exponent, boards[piece])
        share = empty / np.maximum(empty.sum(axis=1, keepdims=True), 1)
        chances[piece] = share[..., None] * odds
    return Spawns(outcomes.reshape(*lead, 2 * cells, *shape), chances.reshape(*lead, 2 * cells))


def one_hot(
    boards: ArrayLike, channels: int | None = None, dtype: DTypeLike = np.float32
) -> NDArray[Any]:
    """Boards as (..., rows, columns, channels), with a 1 in the channel of each cell's exponent.

    By default there is a channel for each tile that a dealt game can make: 18 on 4x4.
    """
    boards = _checks.boards(boards)
    if channels is None:
        channels = min(math.prod(boards.shape[-2:]) + 1, MAX_EXPONENT) + 1
    channels = _checks.whole("channels", channels, 1, 256)
    if boards.size and boards.max() >= channels:
        wrong = _checks.first(boards, boards >= channels)
        raise ValueError(f"{channels} channels cannot hold the exponent {wrong}")
    rows, cells = np.eye(channels, dtype=dtype), boards.reshape(-1)
    _check_result(math.prod(boards.shape[:-2]), math.prod(boards.shape[-2:]) * rows[0].nbytes)
    result = np.empty((len(cells), channels), dtype)
    for piece in _pieces(len(cells), 1):
        rows.take(cells[piece], axis=0, out=result[piece], mode="clip")
    return result.reshape(*boards.shape, channels)


def exponents(tiles: ArrayLike) -> Boards:
    """Boards from tile values such as [[2, 0], [4, 2048]], or one from text: "2 0 / 4 2048"."""
    if isinstance(tiles, str):
        return _native.read_board(tiles)
    values = _checks.grids("a board", tiles)
    boards: Boards = (np.frexp(values)[1] - 1).clip(0, MAX_EXPONENT).astype(np.uint8, order="C")
    wrong = tile_values(boards) != values
    if wrong.any():
        raise ValueError(
            f"{_checks.first(values, wrong)} is not a tile: "
            f"use 0, or a power of two from 2 to 2**{MAX_EXPONENT}"
        )
    return boards


def tile_values(boards: ArrayLike) -> NDArray[np.int64]:
    """The numbers on the tiles, with 0 for an empty cell."""
    values: NDArray[np.int64] = (1 << _checks.boards(boards).astype(np.int64)) & ~1
    return values


def start_boards(tiles: ArrayLike) -> Boards:
    """As `exponents`, for boards that games start from."""
    if isinstance(tiles, np.ndarray) and tiles.dtype == np.uint8:
        # An observation such as [[2, 4], [0, 0]] would pass for tile values, and be another board.
        raise TypeError(
            "a starting board holds tile values, but a uint8 array is an observation: "
            "pass twenty48.tile_values(observation)"
        )
    boards = exponents(tiles)
    if not boards.any(axis=(-2, -1)).all():
        raise ValueError("a game needs at least one tile on its board")
    return boards


def start_board(tiles: ArrayLike, shape: tuple[int, int] | None) -> Boards:
    """One such board, of any size unless a `shape` is given."""
    board = start_boards(tiles)
    if board.shape != (shape or board.shape[-2:]):
        raise ValueError(
            f"board must have the shape {shape or '(rows, columns)'}, not {board.shape}"
        )
    return board


def _check_result(boards: int, bytes_each: int) -> None:
    most = MAX_RESULT_BYTES // bytes_each
    if boards > most:
        raise ValueError(f"a result is at most 4 GiB: pass up to {most:,} boards, not {boards:,}")


def _pieces(count: int, cells_each: int) -> Iterator[slice]:
    step = _PIECE_CELLS // cells_each
    return (slice(start, start + step) for start in range(0, count, step))
