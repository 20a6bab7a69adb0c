"""The vector environment for Stable-Baselines3 and sb3-contrib, which have an API of their own."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common import vec_env

from ._checks import Boards, Flags
from .vector import VectorEnv

__all__ = ["VecEnv"]

_Indices: TypeAlias = int | Iterable[int] | None


class VecEnv(vec_env.VecEnv):
    """Takes the arguments of `twenty48.vector.VectorEnv`, all but `autoreset_mode`."""

    def __init__(self, num_envs: int = 1, **arguments: Any) -> None:
        self.envs = VectorEnv(num_envs, autoreset_mode=AutoresetMode.SAME_STEP, **arguments)
        super().__init__(
            num_envs, self.envs.single_observation_space, self.envs.single_action_space
        )

    def reset(self) -> Boards:
        boards, _ = self.envs.reset(seed=self._seeds, options=self._start_options())
        self._reset_seeds()
        self._reset_options()
        return boards

    def step_async(self, actions: NDArray[np.int64]) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Boards, NDArray[np.float32], Flags, list[dict[str, Any]]]:
        boards, rewards, terminated, truncated, info = self.envs.step(self._actions)
        ended = terminated | truncated
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        for slot in np.flatnonzero(ended):
            infos[slot] = {
                "terminal_observation": info["final_obs"][slot],
                "TimeLimit.truncated": not terminated[slot],
                "score": int(info["final_info"]["score"][slot]),
            }
        return boards, rewards.astype(np.float32), ended, infos

    def action_masks(self) -> Flags:
        """(num_envs, 4): whether each action is legal."""
        return self.envs.action_masks()

    def env_method(
        self, method_name: str, *method_args: Any, indices: _Indices = None, **method_kwargs: Any
    ) -> list[Any]:
        """Calls a method that answers for every game, such as `action_masks` or `render`."""
        results = getattr(self.envs, method_name)(*method_args, **method_kwargs)
        return [results[slot] for slot in self._get_indices(indices)]

    def get_attr(self, attr_name: str, indices: _Indices = None) -> list[Any]:
        return [getattr(self.envs, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: _Indices = None) -> None:
        if indices is not None:
            raise ValueError(f"the games share {attr_name}, so it cannot be set for some alone")
        setattr(self.envs, attr_name, value)

    def env_is_wrapped(self, wrapper_class: type, indices: _Indices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def get_images(self) -> Sequence[NDArray[np.uint8]]:
        return self.envs.render() or []

    def close(self) -> None:
        self.envs.close()

    def _start_options(self) -> dict[str, Any]:
        """`set_options` keeps a dict for each game, and the batch takes one for all."""
        first = self._options[0]
        if any(
            not np.array_equal(each.get("board", 0), first.get("board", 0))
            for each in self._options
        ):
            raise ValueError("give set_options one dict, whose board may hold one for each game")
        return dict(first)
