"""The game's own AI, as a teacher."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _checks, _native
from ._batch import max_slots
from ._checks import Flags


@dataclass(frozen=True, eq=False)
class Hints:
    """What `twenty48 hint --json` says of each board. For one board, (...) is a scalar."""

    best: NDArray[np.int64]
    """(...): the best action, or -1 if none is legal."""
    values: NDArray[np.float64]
    """(..., 4): each action's value, or -inf if it is illegal."""
    is_points: Flags
    """(...): whether the values are the points to expect, from this move to the end of the game.
    If not, they only rank the actions of one board."""
    source: NDArray[np.str_]
    """(...): "exact", "trained" for a search over a network, or "general" for a rough guide."""
    tile: NDArray[np.int64]
    """(...): the value of the next big tile, or 0 if its chances cannot be told."""
    chances: NDArray[np.float64]
    """(..., 4): the chance of making that tile after each action, or NaN."""


def hint(
    boards: ArrayLike,
    nodes: int | None = None,
    *,
    target: int | None = None,
    fours: int = 10,
    threads: int | None = None,
) -> Hints:
    """Rates each action on a board of exponents, or on an array of them.

    Boards of up to 9 cells are solved exactly. The first call on 3x3 waits for the solution, which
    is then cached on disk. Larger boards are searched.

    Args:
        nodes: About how many boards a search may look at. By default, as many as
            `twenty48 hint`.
        target: Advise a person who is trying for this tile, from 512 up, as the game's hints do. On
            4x4 the values are then the chances. By default, the best action is the strongest.
        fours: How many new tiles in a hundred are a 4.
        threads: How many boards to search at once. By default, one a core. It changes no answer.
    """
    if nodes is not None and target is not None:
        raise ValueError("nodes cannot go with target")
    boards = _checks.boards(boards)
    lead, shape = boards.shape[:-2], boards.shape[-2:]
    boards = boards.reshape(-1, *shape)
    _checks.whole("the number of boards", len(boards), 0, max_slots(shape))
    fields = _native.hint(
        boards,
        _checks.whole("fours", fours, 0, 100),
        None if nodes is None else _checks.whole("nodes", nodes, 1, 10**9),
        None if target is None else _checks.whole("target", target, 512, 131072),
        None if threads is None else _checks.whole("threads", threads, 1, 1024),
    )
    return Hints(
        best=fields["best"].reshape(lead)[()],
        values=fields["values"].reshape(*lead, 4),
        is_points=fields["is_points"].reshape(lead)[()],
        source=np.array(fields["source"], str).reshape(lead)[()],
        tile=fields["tile"].reshape(lead)[()],
        chances=fields["chances"].reshape(*lead, 4),
    )
