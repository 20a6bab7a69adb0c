"""A fast 2048 environment for reinforcement learning, with a teacher built in.

Actions 0 to 3 are up, right, down and left. A board is an array of uint8 exponents, rows by
columns, with 0 for an empty cell. With Gymnasium installed:

    env = gymnasium.make("twenty48:Twenty48-v0")
    envs = gymnasium.make_vec("twenty48:Twenty48-v0", num_envs=4096)
"""

from importlib.util import find_spec

from . import _native
from ._boards import Afterstates, Spawns, afterstates, exponents, one_hot, spawns, tile_values
from ._evaluate import Evaluation, Policy, evaluate
from ._game import Game
from ._teacher import Hints, hint

__all__ = [
    "ACTIONS",
    "Afterstates",
    "Evaluation",
    "Game",
    "Hints",
    "Policy",
    "Spawns",
    "afterstates",
    "evaluate",
    "exponents",
    "hint",
    "one_hot",
    "spawns",
    "tile_values",
]
__version__ = _native.VERSION

ACTIONS = ("up", "right", "down", "left")
"""The name of each action."""

if find_spec("gymnasium"):
    import gymnasium

    gymnasium.register(
        "Twenty48-v0",
        entry_point="twenty48.env:Env",
        vector_entry_point="twenty48.vector:VectorEnv",
        # The environment makes these checks itself, in less time than a wrapper takes.
        order_enforce=False,
        disable_env_checker=True,
    )
