import copy
import json
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from support import (
    ID,
    SIZES,
    PlainGame,
    crowded_board,
    engine,
    random_legal,
    seed_bits,
    twenty48_says,
)

import twenty48


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("render_mode", [None, "ansi", "rgb_array"])
def test_gymnasium_finds_nothing_wrong(size, render_mode):
    env = gymnasium.make(ID, size=size, render_mode=render_mode)
    check_env(env)
    assert env.observation_space.shape == size


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("fours", [10, 60])
def test_each_step_is_that_of_the_plain_rules(size, fours):
    env, generator = gymnasium.make(ID, size=size, fours=fours), np.random.default_rng(1)
    for seed in range(8):
        start = crowded_board(size, generator) if seed % 4 else None
        options = None if start is None else {"board": twenty48.tile_values(start)}
        board, info = env.reset(seed=seed, options=options)
        plain = PlainGame(size, seed_bits(seed), start, fours)
        for action in generator.integers(4, size=60):
            assert board.dtype == np.uint8 and board.tolist() == plain.board.tolist()
            assert (info["score"], info["action_mask"].tolist()) == (plain.score, plain.legal())
            assert env.action_masks().tolist() == plain.legal()
            board, reward, terminated, truncated, info = env.step(action)
            assert reward == plain.play(action)
            assert (terminated, truncated) == (not any(plain.legal()), False)


def test_tiles_merge_past_32768():
    env = gymnasium.make(ID, size=(2, 4))
    env.reset(options={"board": [[32768, 32768, 65536, 65536], [0, 0, 0, 0]]})
    board, reward, *_ = env.step(3)
    assert (board[0, :2].tolist(), reward) == ([16, 17], 65536 + 131072)


def test_a_seed_deals_the_programs_game_and_then_its_series():
    env = gymnasium.make(ID)
    boards = [env.reset(seed=7)[0], env.step(2)[0], env.reset()[0], env.reset()[0]]
    states = engine(
        {"op": "new", "seed": "7"},
        {"op": "move", "dir": twenty48.ACTIONS[2]},
        {"op": "new", "seed": "7", "game": 0},
        {"op": "new", "seed": "7", "game": 1},
    )
    assert twenty48.tile_values(boards).tolist() == [state["board"] for state in states]


def test_unseeded_environments_differ():
    assert len({gymnasium.make(ID, size=16).reset()[0].tobytes() for _ in range(5)}) > 1


def test_a_goal_terminates_the_episode():
    env = gymnasium.make(ID, size=2, goal=16)
    env.reset(options={"board": "8 8 / 0 0"})
    board, reward, terminated, _, info = env.step(3)
    assert (reward, terminated, info["action_mask"].any()) == (16, True, False)
    assert env.step(1)[0].tolist() == board.tolist()


@pytest.mark.parametrize("options", [None, {"board": "64 32 16 8 / 0 0 2 4 / 0 0 0 0 / 0 0 0 0"}])
def test_a_record_opens_in_the_review(options):
    env, generator = gymnasium.make(ID), np.random.default_rng(2)
    _, info = env.reset(seed=3, options=options)
    played = []
    while info["action_mask"].any():
        played.append(random_legal(info["action_mask"], generator))
        *_, info = env.step(played[-1])
    review = json.loads(twenty48_says("review", "-", "--json", stdin=env.record()))
    assert [move["played"] for move in review["moves"]] == [twenty48.ACTIONS[a] for a in played]


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_alike_and_by_itself(clone):
    env = gymnasium.make(ID)
    env.reset(seed=4)
    env.step(0)
    twin = clone(env)
    first, second = (
        [each.step(action % 4)[0].tolist() for action in range(20)] + [each.reset()[0].tolist()]
        for each in (env, twin)
    )
    assert first == second


def test_a_hundred_illegal_actions_in_a_row_truncate_the_episode():
    def truncations(env, actions):
        return [env.step(action)[3] for action in actions]

    env, unlimited = gymnasium.make(ID), gymnasium.make(ID, max_illegal_actions=None)
    for each in env, unlimited:
        each.reset(seed=1, options={"board": [[2, 0, 0, 0]] + [[0] * 4] * 3})
    assert not any(truncations(unlimited, [0] * 300))
    assert not any(truncations(env, [0] * 99))
    twin = pickle.loads(pickle.dumps(env))
    assert truncations(twin, [3]) == [True]
    assert not any(truncations(env, [2] + [0] * 99))


def test_the_mask_suits_gymnasiums_sampling():
    env = gymnasium.make(ID, size=2)
    _, info = env.reset(options={"board": [[2, 4], [0, 0]]})
    assert {env.action_space.sample(info["action_mask"]) for _ in range(20)} == {2}


def test_text_shows_the_tiles_and_the_score():
    env = gymnasium.make(ID, size=(2, 3), render_mode="ansi")
    env.reset(options={"board": [[2, 0, 128], [0, 16, 0]]})
    assert env.render() == "  2   . 128\n  .  16   .\nScore 0\n"


def test_a_picture_tells_every_tile_from_every_other():
    env = gymnasium.make(ID, size=(2, 16), render_mode="rgb_array")
    env.reset(options={"board": twenty48.tile_values(np.arange(32).reshape(2, 16) % 31)})
    pixels = env.render()
    assert (pixels.shape, pixels.dtype) == ((168, 1288, 3), np.uint8)
    tiles = pixels[8:, 8:].reshape(2, 80, 16, 80, 3).swapaxes(1, 2).reshape(32, -1)
    assert len(np.unique(tiles, axis=0)) == 31
    assert (tiles[0] == tiles[31]).all()
