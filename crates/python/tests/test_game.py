import copy
import pickle
import subprocess
import sys
from pathlib import Path

import gymnasium
import pytest
from support import ID

import twenty48

GOLDEN_RECORD = Path(__file__).parents[2] / "rules/tests/golden/record-1.txt"


def played(game, moves):
    for action in range(moves):
        game.play(action % 4)
    return game


@pytest.mark.parametrize(
    "clone",
    [twenty48.Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
)
def test_a_copy_meets_the_same_tiles_and_leaves_the_game_alone(clone):
    game = played(twenty48.Game((3, 5), seed="copy", fours=30, goal=512), 10)
    before = game.record()
    twin = played(clone(game), 10)
    assert game.record() == before != twin.record()
    assert played(game, 10).record() == twin.record()


def test_a_pickle_of_0_2_0_opens():
    frozen = Path(__file__).parent / "frozen/game-0.2.0.pickle"
    assert pickle.loads(frozen.read_bytes()).record() == GOLDEN_RECORD.read_text()


def test_a_copy_with_a_seed_meets_other_tiles():
    game = played(twenty48.Game(seed=1), 30)
    twins = [game.copy(seed=seed) for seed in range(10)]
    assert all(str(twin) == str(game) for twin in twins)
    assert len({str(played(twin, 8)) for twin in twins}) == 10


def test_undo_takes_back_a_move_and_its_points():
    game = twenty48.Game(board="2 2 / 0 0", seed=1)
    assert (game.play(0), game.moves) == (0, 0)
    assert (game.play(3), game.score, game.moves) == (4, 4, 1)
    game.undo()
    assert (game.board.tolist(), game.score, game.moves) == ([[1, 1], [0, 0]], 0, 0)


def test_a_numbered_game_is_that_of_a_batch():
    boards, _ = gymnasium.make_vec(ID, 6).reset(seed=7)
    assert twenty48.Game(seed=7, game=5).board.tolist() == boards[5].tolist()


@pytest.mark.parametrize("padding", ["", "\n" * 100_000], ids=["short", "long"])
def test_a_record_of_the_first_release_opens_whole(padding):
    record = GOLDEN_RECORD.read_text()
    assert twenty48.Game.from_record(record + padding).record() == record


def test_gymnasium_is_not_needed():
    program = "import sys; sys.modules['gymnasium'] = None; import twenty48; print(twenty48.Game())"
    assert b"Score 0" in subprocess.check_output([sys.executable, "-c", program])
