import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector as wrappers
from support import ID, SIZES, PlainGame, crowded_board, engine, random_legal, seed_bits

import twenty48
from twenty48.vector import VectorEnv


def shown(result):
    """A result without what its masks hide, which Gymnasium leaves as zeros."""

    def present(info):
        return {
            key: present(value) if isinstance(value, dict) else list(value[info["_" + key]])
            for key, value in info.items()
            if not key.startswith("_")
        }

    *arrays, info = result
    return [*arrays, present(info)]


def test_make_vec_gives_the_native_environment():
    assert type(gymnasium.make_vec(ID, num_envs=3)) is VectorEnv


@pytest.mark.parametrize("size", SIZES)
def test_each_step_is_that_of_the_plain_rules(size):
    count, generator = 35 if size == (4, 4) else 6, np.random.default_rng(1)
    envs = gymnasium.make_vec(ID, count, size=size)
    starts = [crowded_board(size, generator) for _ in range(count)]
    envs.reset(seed=5, options={"board": twenty48.tile_values(starts)})
    games = [PlainGame(size, seed_bits(5, slot), starts[slot]) for slot in range(count)]
    numbers, terminated = list(range(count)), [False] * count
    for actions in generator.integers(4, size=(150, count)):
        points = [game.play(action) for game, action in zip(games, actions, strict=True)]
        for slot in np.flatnonzero(terminated):
            numbers[slot] += count
            games[slot] = PlainGame(size, seed_bits(5, numbers[slot]))
        boards, rewards, terminated, truncated, info = envs.step(actions)
        legal = [game.legal() for game in games]
        assert boards in envs.observation_space
        assert boards.tolist() == [game.board.tolist() for game in games]
        assert rewards.tolist() == points
        assert info["score"].tolist() == [game.score for game in games]
        assert info["action_mask"].tolist() == envs.action_masks().tolist() == legal
        assert terminated.tolist() == [not any(each) for each in legal] and not truncated.any()


def test_every_size_deals_and_moves_as_the_plain_rules_do():
    for size in [(rows, columns) for rows in range(2, 17) for columns in range(2, 17)]:
        envs = gymnasium.make_vec(ID, 4, size=size)
        envs.reset(seed=1)
        games = [PlainGame(size, seed_bits(1, slot)) for slot in range(4)]
        boards, rewards, *_ = envs.step([0, 1, 2, 3])
        assert rewards.tolist() == [game.play(action) for action, game in enumerate(games)]
        assert boards.tolist() == [game.board.tolist() for game in games]


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"size": (2, 3)},
        {"goal": 32},
        {"max_episode_steps": 70},
        {"size": 3, "fours": 50},
        {"max_illegal_actions": 2},
        {"size": 3, "max_illegal_actions": 2},
    ],
    ids=str,
)
def test_it_does_what_gymnasiums_loop_over_single_environments_does(mode, settings):
    ours = gymnasium.make_vec(ID, 9, autoreset_mode=mode, **settings)
    loop = gymnasium.make_vec(ID, 9, "sync", {"autoreset_mode": mode}, **settings)
    assert (ours.observation_space, ours.action_space) == (
        loop.observation_space,
        loop.action_space,
    )
    assert ours.metadata["autoreset_mode"] is mode
    seeds, endings = list(range(10, 19)), 0
    assert data_equivalence(ours.reset(seed=seeds), loop.reset(seed=seeds), exact=True)
    for actions in np.random.default_rng(2).integers(4, size=(400, 9)):
        result = ours.step(actions)
        np.testing.assert_equal(shown(result), shown(loop.step(actions)))
        ended = result[2] | result[3]
        endings += ended.sum()
        if mode is AutoresetMode.DISABLED and ended.any():
            boards = [each.reset(options={"reset_mask": ended})[0] for each in (ours, loop)]
            np.testing.assert_equal(*boards)
    assert endings >= 9


def test_game_i_is_game_i_of_simulate():
    boards, _ = gymnasium.make_vec(ID, 40).reset(seed=7)
    states = engine(*({"op": "new", "seed": "7", "game": number} for number in range(40)))
    assert twenty48.tile_values(boards).tolist() == [state["board"] for state in states]


@pytest.mark.parametrize("size", [4, 3])
def test_with_autoreset_disabled_an_ended_game_stays_as_it_is(size):
    envs = gymnasium.make_vec(ID, 2, size=size, autoreset_mode="Disabled", max_episode_steps=1)
    envs.reset(seed=1)
    last, *_ = envs.step([0, 1])
    for action in range(4):
        boards, rewards, _, truncated, _ = envs.step([action, action])
        assert (boards == last).all() and truncated.all() and not rewards.any()


@pytest.mark.parametrize("size", [(4, 4), (3, 5)])
@pytest.mark.parametrize("fours", [0, 10, 50, 100])
def test_a_new_tile_is_even_over_the_empty_cells_and_a_4_as_often_as_asked(size, fours):
    count, start = 100_000, np.zeros(size, int)
    start[0, 1], start[1, 0], start[2, 2] = 8, 16, 32
    envs = gymnasium.make_vec(ID, count, size=size, fours=fours)
    envs.reset(seed=fours, options={"board": start})
    boards = envs.step(np.full(count, 3))[0].reshape(count, -1)
    seen = np.stack([(boards == 1).sum(axis=0), (boards == 2).sum(axis=0)], axis=1)
    is_empty = boards.min(axis=0) < 3
    expected = count * is_empty[:, None] / is_empty.sum() * [1 - fours / 100, fours / 100]
    assert seen.sum() == count and is_empty.sum() == start.size - 3
    assert (abs(seen - expected) <= 4.5 * np.sqrt(expected)).all()


@pytest.mark.parametrize("mode", AutoresetMode)
def test_a_returned_array_is_never_changed_and_changing_it_changes_no_game(mode):
    envs, twin = (gymnasium.make_vec(ID, 40, autoreset_mode=mode, goal=16) for _ in range(2))
    kept, copies = [envs.reset(seed=1)], [twin.reset(seed=1)]
    for actions in np.random.default_rng(3).integers(4, size=(60, 40)):
        kept.append(envs.step(actions))
        result = twin.step(actions)
        copies.append(copy.deepcopy(result))
        for array in [*result[:4], *result[4].values()]:
            if isinstance(array, np.ndarray):
                array[...] = 1
    np.testing.assert_equal(list(map(shown, kept)), list(map(shown, copies)))


@pytest.mark.parametrize("size", [4, 3])
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda envs: pickle.loads(pickle.dumps(envs))])
def test_a_copy_goes_on_alike_and_by_itself(size, clone):
    envs = gymnasium.make_vec(ID, 50, size=size, max_episode_steps=120)
    envs.reset(seed=1)
    actions = np.random.default_rng(4).integers(4, size=(200, 50))
    for each in actions[:100]:
        envs.step(each)
    twin = clone(envs)
    np.testing.assert_equal(*([one.step(each) for each in actions[100:]] for one in (envs, twin)))


@pytest.mark.parametrize(
    "convert",
    [list, np.int32, np.uint8, np.uint64, lambda a: a.astype(">i8"), lambda a: a.repeat(2)[::2]],
)
def test_actions_may_have_any_integer_dtype_and_layout(convert):
    envs, actions = gymnasium.make_vec(ID, 8), np.arange(8) % 4
    envs.reset(seed=1)
    expected = envs.step(actions)
    envs.reset(seed=1)
    np.testing.assert_equal(envs.step(convert(actions)), expected)


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_gymnasiums_wrappers_work(mode):
    envs = gymnasium.make_vec(ID, 16, size=3, autoreset_mode=mode)
    wrapped = wrappers.DictInfoToList(wrappers.RecordEpisodeStatistics(envs))
    generator, episodes = np.random.default_rng(5), 0
    wrapped.reset(seed=1)
    for _ in range(40):
        _, _, terminated, _, infos = wrapped.step(random_legal(envs.action_masks(), generator))
        for info in (infos[slot] for slot in np.flatnonzero(terminated)):
            assert info["episode"]["r"] == info.get("final_info", info)["score"]
            episodes += 1
    assert episodes > 0


@pytest.mark.parametrize("render_mode", ["ansi", "rgb_array"])
def test_each_game_is_drawn_as_a_single_one_is(render_mode):
    ours, loop = (gymnasium.make_vec(ID, 3, way, render_mode=render_mode) for way in (None, "sync"))
    for envs in ours, loop:
        envs.reset(seed=[1, 2, 3], options={"board": "2 2 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 64"})
        envs.step(np.array([0, 1, 3]))
    np.testing.assert_equal(ours.render(), loop.render())
