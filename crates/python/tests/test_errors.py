"""Each wrong input raises an error that names it, and changes no game."""

import re

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from support import ID

import twenty48
from twenty48.env import Env
from twenty48.vector import VectorEnv


def raises(error, words):
    return pytest.raises(error, match=re.escape(words))


def board_with(value):
    return [[2, 0, 0, 0], [0, 0, value, 0], [0, 0, 0, 0], [0, 0, 0, 0]]


@pytest.mark.parametrize(
    ("action", "error", "words"),
    [
        (4, ValueError, "action 4 is not 0 (up), 1 (right), 2 (down) or 3 (left)"),
        (-1, ValueError, "action -1"),
        (2**70, ValueError, f"action {2**70}"),
        (np.int8(-3), ValueError, "-3"),
        (1.0, TypeError, "action 1.0"),
        (True, TypeError, "action True"),
        ("left", TypeError, "action 'left'"),
        (None, TypeError, "action None"),
        (np.array([1, 2]), TypeError, "action array([1, 2])"),
    ],
)
def test_a_wrong_action(action, error, words):
    env = gymnasium.make(ID)
    env.reset(seed=1)
    before = env.record()
    with raises(error, words):
        env.step(action)
    assert env.record() == before


@pytest.mark.parametrize("size", [4, 3])
@pytest.mark.parametrize(
    ("actions", "error", "words"),
    [
        ([0, 1, 4], ValueError, "action 4 for game 2 is not 0 (up)"),
        ([0, -1, 2], ValueError, "action -1 for game 1"),
        ([0, 1, 256], ValueError, "action 256 for game 2"),
        (np.array([0, 2**64 - 1, 1], np.uint64), ValueError, f"not {2**64 - 1} at [1]"),
        ([0, 1], ValueError, "shape (3,), not (2,)"),
        ([[0], [1], [2]], ValueError, "shape (3,), not (3, 1)"),
        (2, ValueError, "shape (3,), not ()"),
        ([0, [1], 2], ValueError, "the rows of actions differ in length"),
        ([0.0, 1.0, 2.0], TypeError, "integer dtype, not float64"),
        ([True, False, True], TypeError, "not bool"),
        (None, TypeError, "not object"),
    ],
)
def test_wrong_actions_for_a_batch(size, actions, error, words):
    envs, twin = (gymnasium.make_vec(ID, 3, size=size, max_episode_steps=2) for _ in range(2))
    envs.reset(seed=1)
    twin.reset(seed=1)
    for action in range(4):
        with raises(error, words):
            envs.step(actions)
        np.testing.assert_equal(envs.step([action] * 3), twin.step([action] * 3))


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"options": {"board": board_with(3)}}, ValueError, "3 at [1, 2] is not a tile"),
        ({"options": {"board": board_with(1)}}, ValueError, "1 at [1, 2] is not a tile"),
        ({"options": {"board": board_with(-2)}}, ValueError, "-2 at [1, 2] is not a tile"),
        ({"options": {"board": board_with(2**31)}}, ValueError, "from 2 to 2**30"),
        ({"options": {"board": board_with(2.5)}}, TypeError, "not float64"),
        ({"options": {"board": [[2, 0], [0]]}}, ValueError, "differ in length"),
        ({"options": {"board": [[2, 0], [0, 0]]}}, ValueError, "not (2, 2)"),
        ({"options": {"board": [2, 0, 0, 0]}}, ValueError, "not (4,)"),
        ({"options": {"board": [board_with(2)] * 2}}, ValueError, "not (2, 4, 4)"),
        ({"options": {"board": np.zeros((4, 4), int)}}, ValueError, "at least one tile"),
        ({"options": {"board": np.uint8(board_with(4))}}, TypeError, "tile_values(observation)"),
        ({"options": {"board": "2 2 / 2"}}, ValueError, "row 2 has 1 cell"),
        ({"options": {"bored": 1}}, ValueError, "'bored' is not an option"),
        ({"options": "board"}, TypeError, "options is a dict"),
        ({"seed": -1}, ValueError, "not -1"),
        ({"seed": 1.5}, TypeError, "not 1.5"),
        ({"seed": "7"}, TypeError, "not '7'"),
    ],
)
@pytest.mark.parametrize(("make", "action"), [(Env, 2), (lambda: VectorEnv(3), [2, 2, 2])])
def test_a_wrong_reset(make, action, arguments, error, words):
    env, twin = make(), make()
    env.reset(seed=1)
    twin.reset(seed=1)
    with raises(error, words):
        env.reset(**{"seed": 2, **arguments})
    np.testing.assert_equal(*([each.step(action), each.reset()] for each in (env, twin)))


@pytest.mark.parametrize("make", [Env, VectorEnv, twenty48.Game])
@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"size": 1}, "size: a board has 2 to 16 rows and columns, not 1x1"),
        ({"size": (4, 17)}, "not 4x17"),
        ({"size": (2, 3, 4)}, '"2x3x4" is not a size'),
        ({"size": 4.5}, '"4.5" is not a size'),
        ({"fours": 0.1}, 'fours: "0.1" is not a whole percentage'),
        ({"fours": 101}, '"101"'),
        ({"goal": 1000}, "goal: 1000 is not a tile"),
        ({"goal": 4}, "8 or more, not 4"),
    ],
)
def test_wrong_rules(make, settings, words):
    with raises(ValueError, words):
        make(**settings)


def started(envs):
    envs.reset()
    return envs


def many_boards(count, side):
    return np.zeros((count, side, side), np.uint8)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Env().step(0), ResetNeeded, "call reset()"),
        (lambda: Env(render_mode="png"), ValueError, "not 'png'"),
        (lambda: VectorEnv().step([0]), ResetNeeded, "call reset()"),
        (lambda: VectorEnv(0), ValueError, "num_envs is a whole number from 1 to 1,048,576, not 0"),
        (lambda: VectorEnv(10**12), ValueError, "1,048,576"),
        (lambda: VectorEnv(65_537, size=16), ValueError, "65,536, not 65537"),
        (lambda: VectorEnv(2.0), TypeError, "not 2.0"),
        (lambda: VectorEnv(autoreset_mode="never"), ValueError, "'SameStep', 'Disabled', not"),
        (lambda: VectorEnv(max_episode_steps=0), ValueError, "max_episode_steps"),
        (lambda: VectorEnv(2).reset(seed=[1]), ValueError, "2 seeds, not 1"),
        (lambda: VectorEnv(2).reset(options={"reset_mask": [True, False]}), ResetNeeded, "first"),
        (lambda: started(VectorEnv(2)).reset(options={"reset_mask": [1, 0]}), TypeError, "bool"),
        (lambda: started(VectorEnv(2)).reset(options={"reset_mask": [True]}), ValueError, "(1,)"),
        (lambda: twenty48.Game(seed=""), ValueError, "1 to 256 bytes"),
        (lambda: twenty48.Game(game=-1), ValueError, "game is a whole number"),
        (lambda: twenty48.Game().undo(), ValueError, "no move to undo"),
        (lambda: twenty48.Game.from_record("hello"), ValueError, "line 1"),
        (lambda: twenty48.afterstates(board_with(64)), ValueError, "not 64 at [1, 2]"),
        (lambda: twenty48.afterstates(board_with(-1)), ValueError, "not -1 at [1, 2]"),
        (lambda: twenty48.afterstates(np.zeros((4, 4))), TypeError, "not float64"),
        (lambda: twenty48.afterstates(np.zeros((1, 16), int)), ValueError, "not (1, 16)"),
        (lambda: twenty48.spawns(board_with(1), fours=0.1), TypeError, "fours"),
        (lambda: twenty48.spawns(many_boards(40_000, 16)), ValueError, "31,775 boards, not 40,000"),
        (lambda: twenty48.one_hot(board_with(18)), ValueError, "the exponent 18 at [1, 2]"),
        (lambda: twenty48.hint("2 2 / 0 0"), TypeError, "twenty48.exponents reads that"),
        (lambda: twenty48.hint(board_with(2048)), ValueError, "exponents converts tile values"),
        (lambda: twenty48.hint(board_with(1), nodes=0), ValueError, "nodes is a whole number"),
        (lambda: twenty48.hint(board_with(1), threads=0), ValueError, "threads is a whole number"),
        (lambda: twenty48.hint(many_boards(70_000, 16)), ValueError, "65,536, not 70000"),
        (lambda: twenty48.evaluate(None), TypeError, "policy is a function"),
        (lambda: twenty48.evaluate(min, 0), ValueError, "games is a whole number"),
        (lambda: twenty48.evaluate(lambda *_: [0], 1), ValueError, "chose action 0 in game 0"),
        (lambda: twenty48.evaluate(lambda *_: [7], 1), ValueError, "chose action 7 in game 0"),
        (lambda: twenty48.evaluate(lambda *_: 0, 5), ValueError, "shape (5,), not ()"),
    ],
)
def test_a_wrong_call(call, error, words):
    with raises(error, words):
        call()
