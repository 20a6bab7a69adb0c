"""sb3-contrib's MaskablePPO on the native vector environment. It takes a few minutes.

pip install ".[sb3]"
python examples/python/maskable_ppo.py
"""

import argparse

import numpy as np
import torch
from gymnasium.spaces import Box
from sb3_contrib import MaskablePPO
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.vec_env import VecMonitor, VecNormalize

import twenty48
from twenty48.sb3 import VecEnv

CHANNELS = 12


class Features(BaseFeaturesExtractor):
    """Each cell as one-hot, and whether each pair of neighbours can merge."""

    def __init__(self, observation_space: Box) -> None:
        super().__init__(observation_space, features_dim=16 * CHANNELS + 24)

    def forward(self, boards: torch.Tensor) -> torch.Tensor:
        cells = boards.clamp(max=CHANNELS - 1)[..., None] == torch.arange(CHANNELS)
        across = (boards[:, :, 1:] == boards[:, :, :-1]) & (boards[:, :, 1:] > 0)
        down = (boards[:, 1:] == boards[:, :-1]) & (boards[:, 1:] > 0)
        return torch.cat([each.flatten(1) for each in (cells, across, down)], dim=1).float()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=3_000_000, help="how many to learn from")
    arguments = parser.parse_args()

    # Rewards span several orders of magnitude, and PPO needs them scaled.
    envs = VecNormalize(VecMonitor(VecEnv(num_envs=256)), norm_obs=False)
    model = MaskablePPO(
        "MlpPolicy",
        envs,
        learning_rate=lambda remaining: 2e-3 * remaining,
        n_steps=32,
        batch_size=1024,
        n_epochs=2,
        gae_lambda=0.85,
        ent_coef=0.005,
        policy_kwargs={
            "features_extractor_class": Features,
            "net_arch": [128, 64],
            "activation_fn": torch.nn.ReLU,
        },
        seed=1,
        device="cpu",
        verbose=1,
    )
    model.learn(arguments.steps, log_interval=50)

    generator = np.random.default_rng(1)
    policies: dict[str, twenty48.Policy] = {
        "Random": lambda _, masks: (masks * (1 + generator.random(masks.shape))).argmax(axis=1),
        "PPO": lambda boards, masks: model.predict(boards, action_masks=masks, deterministic=True)[
            0
        ],
    }
    for name, policy in policies.items():
        print(f"\n{name}: {twenty48.evaluate(policy, games=1000, seed='test')}")


if __name__ == "__main__":
    main()
