import numpy as np
import pytest
from support import SIZES, crowded_board, slide

import twenty48


@pytest.mark.parametrize("size", SIZES)
def test_afterstates_are_the_slides_of_the_plain_rules(size):
    generator = np.random.default_rng(1)
    boards = [crowded_board(size, generator) for _ in range(70)]
    after, rewards, legal = twenty48.afterstates(boards)
    for index, action in np.ndindex(rewards.shape):
        slid, points = slide(boards[index], action)
        assert (after[index, action].tolist(), rewards[index, action]) == (slid.tolist(), points)
        assert legal[index, action] == (slid != boards[index]).any()


@pytest.mark.parametrize("lead", [(), (0,), (1,), (2, 3), (40_000,)])
@pytest.mark.parametrize("function", [twenty48.afterstates, twenty48.spawns])
def test_any_array_of_boards_gives_what_each_board_does(lead, function):
    boards = np.random.default_rng(2).integers(4, size=(*lead, 4, 4), dtype=np.uint8)
    boards = boards.swapaxes(-1, -2)
    results, blank = function(boards), function(np.zeros((4, 4), int))
    assert [each.shape for each in results] == [lead + each.shape for each in blank]
    for index in list(np.ndindex(lead))[::-997]:
        np.testing.assert_equal([each[index] for each in results], list(function(boards[index])))


def test_spawns_are_each_new_tile_with_its_chance():
    boards, chances = twenty48.spawns([[3, 0], [0, 1]], fours=20)
    assert chances.tolist() == [0, 0, 0.4, 0.1, 0.4, 0.1, 0, 0]
    assert boards[chances > 0].reshape(4, 4).tolist() == [
        [3, 1, 0, 1],
        [3, 2, 0, 1],
        [3, 0, 1, 1],
        [3, 0, 2, 1],
    ]
    assert (boards[chances == 0] == [[3, 0], [0, 1]]).all()


def test_a_full_board_has_no_spawn():
    assert not twenty48.spawns(np.ones((2, 2), int)).chances.any()


def test_one_hot_has_a_channel_for_each_exponent():
    boards = np.arange(32).reshape(2, 4, 4) % 18
    encoded = twenty48.one_hot(boards)
    assert (encoded.shape, encoded.dtype) == ((2, 4, 4, 18), np.float32)
    assert (encoded == (boards[..., None] == np.arange(18))).all()
    assert twenty48.one_hot([[0, 1], [2, 0]], 3, bool)[1, 0].tolist() == [False, False, True]


def test_tile_values_and_exponents_undo_each_other():
    exponents, values = [[0, 1], [16, 30]], [[0, 2], [65536, 2**30]]
    assert twenty48.tile_values(exponents).tolist() == values
    assert twenty48.exponents(values).tolist() == exponents
    assert twenty48.exponents("\ufeff. 2\r\n\r\n65536 1073741824\r\n").tolist() == exponents
