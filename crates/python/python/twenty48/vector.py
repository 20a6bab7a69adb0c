"""Many games as one Gymnasium vector environment: `gymnasium.make_vec("twenty48:Twenty48-v0")`."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete, MultiDiscrete
from gymnasium.vector import AutoresetMode
from numpy.typing import ArrayLike, NDArray

from . import _checks, _render
from ._batch import Batch, max_slots
from ._boards import start_boards
from ._checks import Boards, Flags, Size

__all__ = ["VectorEnv"]


class VectorEnv(gymnasium.vector.VectorEnv[Boards, ArrayLike, NDArray[Any]]):
    """Steps every game in one native call. An array that it has returned is never changed.

    Args:
        num_envs: Up to 1,048,576, and 2**24 cells in all.
        size, fours, goal, render_mode, max_illegal_actions: As for `twenty48.env.Env`.
        autoreset_mode: An `AutoresetMode`, or its value. When it is disabled, a game that has
            ended stays as it is, and scores 0, until it is reset.
        max_episode_steps: Truncates an episode after this many steps, illegal ones included.
    """

    def __init__(
        self,
        num_envs: int = 1,
        size: Size = 4,
        fours: int = 10,
        goal: int | None = None,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        max_illegal_actions: int | None = _checks.DEFAULT_ILLEGAL_ACTIONS,
    ) -> None:
        self._rules = _checks.rules(size, fours, goal)
        self.num_envs = _checks.whole("num_envs", num_envs, 1, max_slots(self._rules.shape))
        self.render_mode = _render.checked_mode(render_mode)
        if autoreset_mode not in [*AutoresetMode, *(mode.value for mode in AutoresetMode)]:
            names = ", ".join(repr(mode.value) for mode in AutoresetMode)
            raise ValueError(f"autoreset_mode is one of {names}, not {autoreset_mode!r}")
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**_render.METADATA, "autoreset_mode": self.autoreset_mode}
        self._limits = (
            _checks.step_limit("max_episode_steps", max_episode_steps),
            _checks.step_limit("max_illegal_actions", max_illegal_actions),
        )

        shape = (self.num_envs, *self._rules.shape)
        self.single_observation_space = Box(0, _checks.MAX_EXPONENT, shape[1:], np.uint8)
        self.observation_space = Box(0, _checks.MAX_EXPONENT, shape, np.uint8)
        self.single_action_space = Discrete(4)
        self.action_space = MultiDiscrete(np.full(self.num_envs, 4))
        self._all_envs = np.ones(self.num_envs, bool)
        self._batch: Batch | None = None

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Boards, dict[str, Any]]:
        """Starts new games.

        With one seed, environment i plays games i, i + num_envs and so on of `simulate`. With a
        seed for each, each plays what a single environment would.

        `options["board"]` is one board of tile values, or one for each environment.
        `options["reset_mask"]` is a bool for each: the others go on with their games.
        """
        given = _checks.options(options, "board", "reset_mask")
        slots = self._slots(given.get("reset_mask"))
        boards = None if given.get("board") is None else self._boards(given["board"])[slots]
        own_seeds = []
        if isinstance(seed, Sequence | np.ndarray) and not isinstance(seed, str):
            if len(seed) != self.num_envs:
                raise ValueError(f"seed must list {self.num_envs} seeds, not {len(seed)}")
            seeds = [_checks.gymnasium_seed(each) for each in seed]
            own_seeds = [(slot, str(seeds[slot])) for slot in slots if seeds[slot] is not None]
            seed = None
        seed = _checks.gymnasium_seed(seed)

        super().reset(seed=seed)
        if self._batch is None:
            series = self.np_random.integers(2**63) if seed is None else seed
            autoreset = self.autoreset_mode is not AutoresetMode.DISABLED
            self._batch = Batch(self._rules, len(slots), self._limits, autoreset, str(series))
        text = None if seed is None else str(seed)
        boards, legal, scores, _, _ = self._batch.reset(slots, text, own_seeds, boards)
        return boards, _info(legal, scores, self._all_envs)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Boards, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        batch = self._batch or self._started()
        (boards, legal, scores, terminated, truncated), rewards = batch.step(actions)
        info = _info(legal, scores, self._all_envs)
        if self.autoreset_mode is AutoresetMode.SAME_STEP and len(slots := batch.native.ended()):
            ended = terminated | truncated
            # As in Gymnasium's own vector environments: a board, or None.
            last_boards = np.empty(self.num_envs, object)
            last_boards[slots] = np.fromiter(boards[slots], object, len(slots))
            last_info = _info(legal, scores, ended)
            boards, legal, scores, _, _ = batch.reset_ended()
            info = _info(legal, scores, self._all_envs)
            info.update(final_obs=last_boards, _final_obs=ended)
            info.update(final_info=last_info, _final_info=ended.copy())
        return boards, rewards, terminated, truncated, info

    def action_masks(self) -> Flags:
        """(num_envs, 4): whether each action is legal."""
        _, legal, _, _, _ = self._started().observe()
        return legal

    def render(self) -> tuple[Any, ...] | None:
        """A string or an array of RGB pixels for each game, as `render_mode` says."""
        if self.render_mode is None:
            return None
        boards, _, scores, _, _ = self._started().observe()
        games = zip(boards, scores, strict=True)
        return tuple(_render.frame(self.render_mode, board, score) for board, score in games)

    def _started(self) -> Batch:
        if self._batch is None:
            raise ResetNeeded("there are no games yet: call reset() first")
        return self._batch

    def _slots(self, reset_mask: ArrayLike | None) -> list[int]:
        mask = self._all_envs if reset_mask is None else np.asarray(reset_mask)
        if mask.dtype != bool:
            raise TypeError(f"reset_mask must have the dtype bool, not {mask.dtype}")
        if mask.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must have the shape ({self.num_envs},), not {mask.shape}")
        if self._batch is None and not mask.all():
            raise ResetNeeded("the first reset() must start every game: leave out reset_mask")
        slots: list[int] = np.flatnonzero(mask).tolist()
        return slots

    def _boards(self, tiles: ArrayLike) -> Boards:
        boards, shape = start_boards(tiles), (self.num_envs, *self._rules.shape)
        if boards.shape not in (shape, shape[1:]):
            raise ValueError(
                f"board must have the shape {shape[1:]} or {shape}, not {boards.shape}"
            )
        return np.broadcast_to(boards, shape)


def _info(legal: Flags, scores: NDArray[np.int64], present: Flags) -> dict[str, Any]:
    """Gymnasium pairs each key with a mask of the environments that have it."""
    return {
        "action_mask": legal.view(np.int8),
        "_action_mask": present.copy(),
        "score": scores,
        "_score": present.copy(),
    }
