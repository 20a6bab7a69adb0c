"""These need the extra `sb3`."""

import itertools

import gymnasium
import numpy as np
import pytest
from sb3_contrib.common.maskable import utils as maskable
from stable_baselines3 import PPO
from stable_baselines3.common import env_checker, vec_env
from stable_baselines3.common.evaluation import evaluate_policy
from support import ID

from twenty48 import sb3


@pytest.mark.parametrize("make", [lambda: gymnasium.make(ID), lambda: sb3.VecEnv(2)])
def test_evaluating_a_policy_that_repeats_an_illegal_action_returns(make):
    env, steps, endings = make(), itertools.count(), []
    model = PPO("MlpPolicy", env, seed=1, device="cpu")

    def watch(variables, _):
        assert next(steps) < 5000, "the episodes never end"
        if variables["done"]:
            endings.append(variables["info"]["TimeLimit.truncated"])

    evaluate_policy(model, model.get_env(), n_eval_episodes=4, callback=watch, warn=False)
    assert len(endings) == 4 and any(endings)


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
