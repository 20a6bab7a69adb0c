"""One game, which needs no Gymnasium."""

from __future__ import annotations

from collections.abc import Callable
from typing import SupportsIndex

from numpy.typing import ArrayLike

from . import _checks, _native
from ._boards import start_board
from ._checks import Boards, Flags, Seed, Size


class Game:
    """A game that can be played, undone, copied, pickled and recorded.

    Args:
        size: 4, or (rows, columns), each from 2 to 16. By default 4, or that of `board`.
        seed: Decides every tile, as `twenty48 --seed` does. By default it is random.
        game: Plays this game of `simulate`, `evaluate` or a batch with that seed.
        board: Where to start: rows of tile values, or text.
        fours: How many new tiles in a hundred are a 4.
        goal: A tile that ends the game. By default it goes on until no move is left.
    """

    __slots__ = ("_native",)

    def __init__(
        self,
        size: Size | None = None,
        *,
        seed: Seed | None = None,
        game: int | None = None,
        board: ArrayLike | None = None,
        fours: int = 10,
        goal: int | None = None,
    ) -> None:
        rules = _checks.rules(4 if size is None else size, fours, goal)
        number = None if game is None else _checks.whole("game", game, 0, 2**64 - 1)
        start = None if board is None else start_board(board, None if size is None else rules.shape)
        self._native = _native.Game(rules, _checks.seed_text(seed), number, start)

    @classmethod
    def from_record(cls, record: str) -> Game:
        """The game in a record, such as `record()` and `twenty48 export` write."""
        return cls._from_native(_native.Game.from_record(record))

    @classmethod
    def _from_native(cls, native: _native.Game) -> Game:
        game = object.__new__(cls)
        game._native = native
        return game

    @property
    def board(self) -> Boards:
        """A new array of the exponents."""
        return self._native.board()

    @property
    def score(self) -> int:
        return self._native.score()

    @property
    def moves(self) -> int:
        """How many moves have been made and not undone. Illegal actions do not count."""
        return self._native.moves()

    @property
    def is_over(self) -> bool:
        return self._native.is_over()

    def action_masks(self) -> Flags:
        """Whether each of the four actions is legal."""
        return self._native.action_masks()

    def play(self, action: SupportsIndex) -> int:
        """Moves and returns the points scored. An illegal action changes nothing and scores 0."""
        return self._native.play(action)

    def undo(self) -> None:
        """Takes back the last move. The same move then brings the same tile."""
        self._native.undo()

    def copy(self, seed: Seed | None = None) -> Game:
        """An independent game, which gets the same new tiles after the same moves.

        A search must not know those, so give its copies a `seed` each. Such a copy starts from
        this board and score, with no earlier moves, and gets other tiles.
        """
        return self._from_native(
            self._native.copy(None if seed is None else _checks.seed_text(seed))
        )

    def record(self) -> str:
        """The game as text, for `twenty48 review`, `replay` and `import`."""
        return self._native.record()

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Callable[[str], Game], tuple[str]]:
        # A record opens in every later release, and so does this pickle.
        return type(self).from_record, (self.record(),)

    def __str__(self) -> str:
        return text(self.board, self.score)

    def __repr__(self) -> str:
        rows, columns = self.board.shape
        return f"<Game {rows}x{columns}: {self.score} points in {self.moves} moves>"


def text(board: Boards, score: int) -> str:
    return f"{_native.board_text(board)}\nScore {score}\n"


# Pickles then name `twenty48.Game`, and still open if this private module is renamed.
Game.__module__ = "twenty48"
