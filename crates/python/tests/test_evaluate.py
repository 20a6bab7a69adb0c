import json

import numpy as np
import pytest
from support import twenty48_says

import twenty48


def greedy(boards, masks):
    """The program's greedy player, whose ties go to the first of up, down, left and right."""
    order = np.array([0, 2, 3, 1])
    rewards = np.where(masks, twenty48.afterstates(boards).rewards, -1)
    return order[rewards[:, order].argmax(axis=1)]


@pytest.mark.parametrize(
    ("games", "settings"),
    [
        (1, {}),
        (300, {"goal": 256}),
        (300, {"max_moves": 200}),
        (5000, {"size": "2x3", "fours": 25, "goal": 32}),
    ],
    ids=str,
)
def test_the_report_is_that_of_simulate(games, settings):
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in settings.items()]
    command = ["simulate", "--player=greedy", "--seed=7", f"--games={games}", *flags]
    theirs = json.loads(twenty48_says(*command, "--json"))
    totals, theirs["goal"] = theirs["totals"], theirs["settings"]["goal"]
    theirs |= {"largest_tile": totals["largest_tile"], "cut_short": totals["cut_short"]}
    for name in "score", "moves":
        theirs |= {f"{end}_{name}": totals[name][end] for end in ("min", "max")}

    report = twenty48.evaluate(greedy, games, seed=7, **settings)
    ours = json.loads(json.dumps(vars(report)))
    del ours["seconds"], ours["seed"]
    assert ours == {name: theirs[name] for name in ours}
    if games > 1:
        assert "\n\n".join(str(report).split("\n\n")[1:3]) in twenty48_says(*command)


def test_a_random_seed_is_named_and_repeats_the_run():
    report = twenty48.evaluate(greedy, 20)
    assert twenty48.evaluate(greedy, 20, seed=report.seed).mean_score == report.mean_score
