"""Steps a second on one core, beside each peer that is installed.

    pip install ".[gym]" pgx jumanji dm-tree open_spiel
    python crates/python/benches/peers.py

Every environment plays random legal actions, whose choosing is not timed. Rounds alternate, and
each environment's best round counts. Linux only, since it pins itself to a core.
"""

import argparse
import os
import random
import resource
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec
from time import perf_counter
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import ArrayLike, NDArray

Steps = Iterator[float]
"""The seconds that each step took."""

ID = "twenty48:Twenty48-v0"
BATCH = 4096
ROUND_SECONDS = 0.05
# Batches start in step with one another. By this many steps they are a mix of young and old games.
WARM_UP_STEPS = 200

generator = np.random.default_rng(0)


def choose(masks: ArrayLike) -> NDArray[np.int64]:
    legal = np.asarray(masks)
    actions: NDArray[np.int64] = (legal * (1 + generator.random(legal.shape))).argmax(axis=-1)
    return actions


def our_batch(**arguments: Any) -> Steps:
    envs = gymnasium.make_vec(ID, num_envs=BATCH, **arguments)
    _, info = envs.reset(seed=0)
    while True:
        actions = choose(info["action_mask"])
        start = perf_counter()
        _, _, _, _, info = envs.step(actions)
        yield perf_counter() - start


def our_single() -> Steps:
    env = gymnasium.make(ID)
    _, info = env.reset(seed=0)
    while True:
        action = random.choice([action for action in range(4) if info["action_mask"][action]])
        start = perf_counter()
        _, _, terminated, _, info = env.step(action)
        if terminated:
            _, info = env.reset()
        yield perf_counter() - start


def pgx_batch() -> Steps:
    """The step alone, which is pgx at its fastest: keys and new games are not timed."""
    import jax
    import pgx

    env = pgx.make("2048")
    init, step = jax.jit(jax.vmap(env.init)), jax.jit(jax.vmap(env.step))
    keys = jax.random.split(jax.random.PRNGKey(0), BATCH)
    state = init(keys)

    @jax.jit  # type: ignore[untyped-decorator, unused-ignore]
    def restart(state: Any, keys: Any) -> Any:
        keys, deals = jax.vmap(jax.random.split, out_axes=1)(keys)
        pick = jax.vmap(lambda over, new, old: jax.lax.cond(over, lambda: new, lambda: old))
        return pick(state.terminated, init(deals), state), keys

    while True:
        state, keys = jax.block_until_ready(restart(state, keys))
        actions = jax.device_put(choose(state.legal_action_mask)).block_until_ready()
        start = perf_counter()
        state = jax.block_until_ready(step(state, actions, keys))
        yield perf_counter() - start


def jumanji_batch() -> Steps:
    import jax
    from jumanji.environments import Game2048
    from jumanji.wrappers import AutoResetWrapper

    env = AutoResetWrapper(Game2048())
    state, _ = jax.jit(jax.vmap(env.reset))(jax.random.split(jax.random.PRNGKey(0), BATCH))
    step = jax.jit(jax.vmap(env.step))
    while True:
        actions = jax.device_put(choose(state.action_mask)).block_until_ready()
        start = perf_counter()
        state, _ = jax.block_until_ready(step(state, actions))
        yield perf_counter() - start


def open_spiel_single(observe: bool) -> Steps:
    """Its state is driven directly, which is faster than its own `rl_environment`.

    Choosing the new tile from the listed outcomes is not timed either.
    """
    import pyspiel

    game = pyspiel.load_game("2048")
    state = game.new_initial_state()
    while True:
        if state.is_terminal():
            state = game.new_initial_state()
        action = None if state.is_chance_node() else random.choice(state.legal_actions())
        start = perf_counter()
        if action is not None:
            state.apply_action(action)
        while state.is_chance_node():
            outcomes = state.chance_outcomes()
            paused = perf_counter()
            tiles, chances = zip(*outcomes, strict=True)
            [tile] = random.choices(tiles, chances)
            start += perf_counter() - paused
            state.apply_action(tile)
        if observe:
            _ = state.observation_tensor(0), state.rewards(), state.legal_actions()
            _ = state.is_terminal()
        yield perf_counter() - start


# The name, the module that it needs, the games in a step, and its steps.
ENVIRONMENTS: list[tuple[str, str, int, Callable[[], Steps]]] = [
    ("twenty48", "twenty48", BATCH, our_batch),
    ("twenty48, same-step reset", "twenty48", BATCH, partial(our_batch, autoreset_mode="SameStep")),
    ("twenty48, 3x3", "twenty48", BATCH, partial(our_batch, size=3)),
    ("twenty48, 5x5", "twenty48", BATCH, partial(our_batch, size=5)),
    ("pgx", "pgx", BATCH, pgx_batch),
    ("jumanji", "jumanji", BATCH, jumanji_batch),
    ("twenty48", "twenty48", 1, our_single),
    ("OpenSpiel", "pyspiel", 1, partial(open_spiel_single, observe=True)),
    ("OpenSpiel, with no observation", "pyspiel", 1, partial(open_spiel_single, observe=False)),
]


def steps_a_second(steps: Steps) -> float:
    count, seconds, end = 0, 0.0, perf_counter() + ROUND_SECONDS
    while perf_counter() < end:
        count, seconds = count + 1, seconds + next(steps)
    return count / seconds


def compare(rounds: int) -> None:
    running = {}
    for name, module, games, start in ENVIRONMENTS:
        if not find_spec(module):
            print(f"{name}: not installed")
            continue
        steps = running[name, games] = start()
        for _ in range(WARM_UP_STEPS):
            next(steps)
    best = dict.fromkeys(running, 0.0)
    for _ in range(rounds):
        for (name, games), steps in running.items():
            best[name, games] = max(best[name, games], games * steps_a_second(steps))
    print(f"{'':<32}{'Batch':>6}{'Steps a second':>16}{'twenty48 is':>13}")
    for (name, games), rate in best.items():
        ratio = "" if name.startswith("twenty48") else f"{best['twenty48', games] / rate:.1f}x"
        print(f"{name:<32}{games:>6}{rate:>16,.0f}{ratio:>13}")


def watch_memory(total: int) -> None:
    steps = our_batch()
    for tenth in range(1, 11):
        for _ in range(-(-total // (10 * BATCH))):
            next(steps)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        print(f"{tenth * total // 10:>15,} steps: {peak:,} KiB at the peak")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=50)
    parser.add_argument("--memory", type=int, metavar="STEPS", help="watch our memory instead")
    arguments = parser.parse_args()
    # Before JAX is imported, so that its threads inherit the core.
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    if arguments.memory:
        watch_memory(arguments.memory)
    else:
        compare(arguments.rounds)


if __name__ == "__main__":
    main()
