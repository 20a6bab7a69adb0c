"""What both environments draw."""

from typing import Any

from ._checks import Boards
from ._game import text
from ._picture import picture

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 8}


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in METADATA["render_modes"]:
        raise ValueError(f'render_mode is "ansi", "rgb_array" or None, not {mode!r}')
    return mode


def frame(mode: str, board: Boards, score: int) -> Any:
    return text(board, score) if mode == "ansi" else picture(board)
