"""These need torch, and run with `.ci/python --sb3`."""

import gymnasium
import numpy as np
import pytest
from support import ID

vec_env = pytest.importorskip("stable_baselines3.common.vec_env")
maskable = pytest.importorskip("sb3_contrib.common.maskable.utils")
env_checker = pytest.importorskip("stable_baselines3.common.env_checker")
sb3 = pytest.importorskip("twenty48.sb3")


@pytest.mark.parametrize("options", [None, {"board": [[2, 4, 8], [0, 0, 16], [0, 0, 0]]}])
def test_the_adapter_does_what_a_loop_over_single_environments_does(options):
    settings = {"size": 3, "max_episode_steps": 50, "render_mode": "rgb_array"}
    ours = sb3.VecEnv(5, **settings)
    loop = vec_env.DummyVecEnv([lambda: gymnasium.make(ID, **settings)] * 5)
    for envs in ours, loop:
        envs.seed(3)
        envs.set_options(options)
    np.testing.assert_equal(ours.reset(), loop.reset())
    endings = set()
    for actions in np.random.default_rng(1).integers(4, size=(200, 5)):
        np.testing.assert_equal(maskable.get_action_masks(ours), maskable.get_action_masks(loop))
        (*arrays, infos), (*expected, expected_infos) = ours.step(actions), loop.step(actions)
        np.testing.assert_equal(arrays, expected)
        for slot in np.flatnonzero(arrays[2]):
            for key in "terminal_observation", "TimeLimit.truncated", "score":
                np.testing.assert_equal(infos[slot][key], expected_infos[slot][key])
            endings.add(infos[slot]["TimeLimit.truncated"])
    assert endings == {False, True}
    assert maskable.is_masking_supported(ours)
    np.testing.assert_equal(ours.render(), loop.render())


@pytest.mark.filterwarnings("ignore:Your observation .*has an unconventional shape")
def test_their_checker_accepts_a_single_environment():
    env = gymnasium.make(ID)
    env_checker.check_env(env)
    assert maskable.is_masking_supported(env)
