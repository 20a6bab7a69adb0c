import json
import os
import signal
import subprocess
import sys
import threading
from functools import cache

import gymnasium
import numpy as np
import pytest
from support import ID, random_legal, slide, twenty48_says

import twenty48


def boards_from_play(size, count, steps):
    envs, generator = gymnasium.make_vec(ID, count, size=size), np.random.default_rng(1)
    boards, info = envs.reset(seed=1)
    for _ in range(steps):
        boards, *_, info = envs.step(random_legal(info["action_mask"], generator))
    return boards


@cache
def perfect_values(board, fours):
    """Each action's points with perfect play on 2x2, by naive recursion."""
    values = []
    for action in range(4):
        after, points = slide(np.reshape(board, (2, 2)), action)
        cells, empty = after.ravel().tolist(), np.flatnonzero(after == 0)
        if tuple(cells) == board:
            values.append(-np.inf)
            continue
        for cell in empty:
            for tile, chance in (1, 1 - fours / 100), (2, fours / 100):
                spawned = (*cells[:cell], tile, *cells[cell + 1 :])
                points += chance / len(empty) * max(0, *perfect_values(spawned, fours))
        values.append(points)
    return values


@pytest.mark.parametrize("fours", [10, 50])
def test_a_small_board_gets_exact_values_whatever_the_budget(fours):
    boards = np.array(list(np.ndindex(7, 6, 4, 3))[1:]).reshape(-1, 2, 2)
    hints = twenty48.hint(boards, nodes=1, fours=fours)
    expected = [perfect_values(tuple(board.ravel().tolist()), fours) for board in boards]
    np.testing.assert_allclose(hints.values, expected, rtol=1e-4)
    assert (hints.source == "exact").all() and hints.is_points.all()


@pytest.mark.parametrize(
    ("size", "nodes", "source"),
    [(4, None, "trained"), (4, 500, "trained"), ((3, 2), 10, "exact"), ((3, 6), 300, "general")],
)
def test_hints_are_those_of_the_program(size, nodes, source):
    boards = boards_from_play(size, 2, 6)
    hints = twenty48.hint(boards, nodes)
    for index, board in enumerate(twenty48.tile_values(boards).tolist()):
        budget = [] if nodes is None else ["--nodes", nodes]
        theirs = json.loads(twenty48_says("hint", board, "--json", *budget))
        chances = theirs["chances"] or {"tile": 0, "values": {}}
        assert twenty48.ACTIONS[hints.best[index]] == theirs["best"]
        assert hints.source[index] == theirs["source"] == source
        assert hints.is_points[index] == (theirs["unit"] == "points")
        assert hints.tile[index] == chances["tile"]
        for action, name in enumerate(twenty48.ACTIONS):
            assert hints.values[index, action] == theirs["values"].get(name, -np.inf)
            np.testing.assert_equal(
                hints.chances[index, action], chances["values"].get(name, np.nan)
            )


def test_a_target_gives_the_programs_advice_for_a_person():
    boards = boards_from_play(4, 2, 60)
    hints = twenty48.hint(boards, target=512)
    for index, board in enumerate(twenty48.tile_values(boards).tolist()):
        theirs = json.loads(twenty48_says("hint", board, "--json", "--target", 512))
        assert twenty48.ACTIONS[hints.best[index]] == theirs["best"]
        chances = [theirs["chances"]["values"].get(name, np.nan) for name in twenty48.ACTIONS]
        np.testing.assert_equal(hints.chances[index], chances)
    assert (hints.tile == 512).all() and not hints.is_points.any()
    with pytest.raises(ValueError, match="a target is a tile"):
        twenty48.hint(boards, target=1000)
    with pytest.raises(ValueError, match="nodes cannot go with target"):
        twenty48.hint(boards, 100, target=512)


def test_threads_and_shapes_change_no_answer():
    boards = boards_from_play(4, 12, 40)
    values = twenty48.hint(boards, 300, threads=1).values
    assert (
        twenty48.hint(boards.reshape(3, 4, 4, 4), 300, threads=5).values.reshape(12, 4) == values
    ).all()
    assert (twenty48.hint(boards[7], 300).values == values[7]).all()
    assert twenty48.hint(boards[:0]).values.shape == (0, 4)


@pytest.mark.parametrize("side", [2, 4])
def test_a_stuck_board_has_no_best_action(side):
    hints = twenty48.hint(np.indices((side, side)).sum(axis=0) % 2 + 1)
    assert hints.best == -1 and (hints.values == -np.inf).all()


def test_the_teacher_wins_as_a_policy():
    report = twenty48.evaluate(
        lambda boards, _: twenty48.hint(boards, 1).best, 8, seed=1, max_moves=1100
    )
    assert report.won >= 0.75


ENDLESS_CALLS = {
    "search": "twenty48.hint([twenty48.Game(seed=1).board] * 10_000, 10**9)",
    "solve": "twenty48.hint([[1, 1, 0], [0, 0, 0], [0, 0, 0]], fours=11)",
    "evaluate": "twenty48.evaluate(lambda _, masks: masks.argmax(axis=1), 10**12)",
}
INTERRUPTED = """
import signal, threading, time, twenty48
signal.signal(signal.SIGINT, signal.default_int_handler)
# This thread cannot print unless the call has let go of the GIL.
threading.Timer(0.5, lambda: print("running", flush=True)).start()
try:
    {call}
except KeyboardInterrupt:
    print(twenty48.hint([[1, 1], [0, 0]]).source)
    while True:
        before = time.process_time()
        time.sleep(0.2)
        if time.process_time() - before < 0.01:
            break
"""


@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
@pytest.mark.parametrize("call", ENDLESS_CALLS.values(), ids=ENDLESS_CALLS)
def test_a_long_call_frees_the_gil_and_ctrl_c_ends_its_work(call, tmp_path):
    command = [sys.executable, "-c", INTERRUPTED.format(call=call)]
    environment = {**os.environ, "TWENTY48_CACHE": str(tmp_path)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as child:
        watchdog = threading.Timer(60, child.kill)
        watchdog.start()
        assert child.stdout.readline() == "running\n"
        child.send_signal(signal.SIGINT)
        assert (child.stdout.read(), child.wait()) == ("exact\n", 0)
        watchdog.cancel()
    assert not list(tmp_path.glob("*.solution"))


FORKED = """
import os, signal, twenty48
twenty48.hint([[1, 1, 0, 0], [0, 0, 0, 0]], fours=0)
if os.fork() == 0:
    signal.alarm(60)
    print(twenty48.hint([[1, 1, 0, 0], [0, 0, 0, 0]]).source, flush=True)
    os._exit(0)
os.wait()
"""


@pytest.mark.skipif(os.name != "posix", reason="forks")
def test_a_forked_worker_can_solve_and_an_unwritable_cache_is_only_a_warning(tmp_path):
    (tmp_path / "file").touch()
    environment = {**os.environ, "TWENTY48_CACHE": str(tmp_path / "file")}
    done = subprocess.run(
        [sys.executable, "-c", FORKED], check=True, capture_output=True, text=True, env=environment
    )
    assert done.stdout == "exact\n" and "the solution is not cached: cannot write" in done.stderr
