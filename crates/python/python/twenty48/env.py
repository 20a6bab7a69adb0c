"""One game as a Gymnasium environment: `gymnasium.make("twenty48:Twenty48-v0")`."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete

from . import _checks, _native, _render
from ._boards import start_board
from ._checks import Boards, Flags, Size
from ._game import Game

__all__ = ["Env"]


class Env(gymnasium.Env[Boards, SupportsIndex]):
    """The reward is the move's score. An illegal action changes nothing and scores 0.

    Args:
        size: 4, or (rows, columns), each from 2 to 16.
        fours: How many new tiles in a hundred are a 4.
        goal: A tile that terminates the episode. By default it goes on until no move is left.
        render_mode: "ansi" for text, or "rgb_array" for a picture.
        max_illegal_actions: Truncates an episode after this many illegal actions in a row, which a
            deterministic policy would repeat for ever. None sets no limit.
    """

    metadata = _render.METADATA

    def __init__(
        self,
        size: Size = 4,
        fours: int = 10,
        goal: int | None = None,
        render_mode: str | None = None,
        max_illegal_actions: int | None = _checks.DEFAULT_ILLEGAL_ACTIONS,
    ) -> None:
        self._rules = _checks.rules(size, fours, goal)
        self._illegal_limit = _checks.step_limit("max_illegal_actions", max_illegal_actions)
        self.render_mode = _render.checked_mode(render_mode)
        self.observation_space = Box(0, _checks.MAX_EXPONENT, self._rules.shape, np.uint8)
        self.action_space = Discrete(4)
        self._game: Game | None = None
        self._seed: int | None = None
        self._next_game = 0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Boards, dict[str, Any]]:
        """Deals the game of `twenty48 --seed`, or starts from `options["board"]`, in tile values.

        Later resets with no seed deal games 0, 1, 2 and so on of `simulate` with that seed.
        """
        board, seed = _checks.options(options, "board").get("board"), _checks.gymnasium_seed(seed)
        if seed is not None:
            series, number = seed, None
        elif self._seed is not None:
            series, number = self._seed, self._next_game
        else:
            series, number = int(self.np_random.integers(2**63)), None
        start = None if board is None else start_board(board, self._rules.shape)
        self._game = Game._from_native(_native.Game(self._rules, str(series), number, start))
        self._seed, self._next_game = series, 0 if number is None else number + 1
        super().reset(seed=seed)
        return self._game.board, self._game._native.info()

    def step(self, action: SupportsIndex) -> tuple[Boards, float, bool, bool, dict[str, Any]]:
        return (self._game or self.game)._native.step(action, self._illegal_limit)

    @property
    def game(self) -> Game:
        """The game in play, to copy or record. `reset` starts another, and does not change this one."""
        if self._game is None:
            raise ResetNeeded("there is no game yet: call reset() first")
        return self._game

    def action_masks(self) -> Flags:
        """Whether each of the four actions is legal, as sb3-contrib asks."""
        return self.game.action_masks()

    def record(self) -> str:
        """The game in play as text, for `twenty48 review`."""
        return self.game.record()

    def render(self) -> Any:
        """A string, or an array of RGB pixels, as `render_mode` says."""
        if self.render_mode is None:
            return None
        return _render.frame(self.render_mode, self.game.board, self.game.score)

    def __getstate__(self) -> tuple[dict[str, Any], int]:
        # A game is pickled as its record, which has no illegal actions.
        return self.__dict__, self._game._native.illegal_actions if self._game else 0

    def __setstate__(self, state: tuple[dict[str, Any], int]) -> None:
        attributes, illegal_actions = state
        self.__dict__.update(attributes)
        if self._game:
            self._game._native.illegal_actions = illegal_actions
