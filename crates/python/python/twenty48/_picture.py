"""Draws a board in the game's classic colours. Digits are strokes, so that no font is needed."""

from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._checks import Boards

_Points: TypeAlias = NDArray[np.complex128]

_CELL, _GAP, _CORNER = 72, 8, 5
_BOARD, _DARK_INK, _LIGHT_INK = "bbada0", "30261d", "fffdf8"
# By exponent. Past the end, the last six repeat.
_FILLS = (
    *("ccc0b3", "eee4da", "ede0c8", "f2b179", "f59563", "f67c5f", "f65e3b", "f3dd8c", "8fbf4d"),
    *("3fae9c", "8fb8f0", "edc22e", "2f7d5b", "1f6f8b", "3a55a4", "6a44a0", "9a3572", "3c3a32"),
)
_FIRST_DARK_FILL = 12


def picture(board: Boards) -> NDArray[np.uint8]:
    """RGB pixels: 80 a cell, and a border of 8."""
    rows, columns = board.shape
    pitch = _CELL + _GAP
    pixels = np.full((rows * pitch + _GAP, columns * pitch + _GAP, 3), _rgb(_BOARD), np.uint8)
    for (row, column), exponent in np.ndenumerate(board):
        top, left = _GAP + row * pitch, _GAP + column * pitch
        pixels[top : top + _CELL, left : left + _CELL] = _tile(int(exponent))
    return pixels


@cache
def _tile(exponent: int) -> NDArray[np.uint8]:
    # A point is x + yj, from the middle of the tile, with y growing downwards.
    axis = np.arange(_CELL) - (_CELL - 1) / 2
    points = axis + 1j * axis[:, None]
    past_corner = np.maximum(abs(axis) - (_CELL / 2 - _CORNER), 0)
    fill = _FILLS[exponent if exponent < len(_FILLS) else _FIRST_DARK_FILL + exponent % 6]
    layers = [(fill, _CORNER - np.hypot(past_corner, past_corner[:, None]))]
    if exponent:
        number = str(2**exponent)
        half = (len(number) + 1) // 2
        lines = [number] if len(number) <= 5 else [number[:half], number[half:]]
        scale = min(3.2 / len(lines) ** 0.5, 0.86 * _CELL / (9 * len(lines[0])))
        strokes = [
            _digit(digit) + 9 * (x - (len(line) - 1) / 2) + 14j * (y - (len(lines) - 1) / 2)
            for y, line in enumerate(lines)
            for x, digit in enumerate(line)
        ]
        distances = [abs(points[..., None] - scale * each).min(axis=-1) for each in strokes]
        ink = _DARK_INK if exponent < _FIRST_DARK_FILL else _LIGHT_INK
        layers.append((ink, 0.9 * scale - np.min(distances, axis=0)))
    pixels = np.full((_CELL, _CELL, 3), _rgb(_BOARD), float)
    for colour, depth_inside in layers:
        pixels += (depth_inside + 0.5).clip(0, 1)[..., None] * (_rgb(colour) - pixels)
    return pixels.round().astype(np.uint8)


@cache
def _digit(digit: str) -> _Points:
    """Points along a digit that is 6 wide and 10 high, around 0."""
    six = [_arc(2j, 3, 3, 0, 360), _arc(1 + 2j, 4, 7, 180, 285)]
    strokes = {
        "0": [_arc(0, 3, 5, 0, 360)],
        "1": [_line(-2 - 3j, 0.8 - 5j, 0.8 + 5j)],
        "2": [_arc(-2.3j, 2.8, 2.7, 190, 400), _line(2.1 - 0.5j, -2.9 + 5j, 3 + 5j)],
        "3": [_arc(-2.7j, 2.6, 2.3, 200, 455), _arc(2.3j, 3, 2.7, 265, 520)],
        "4": [_line(1.6 + 5j, 1.6 - 5j, -3.2 + 2.2j, 3.2 + 2.2j)],
        "5": [_line(2.5 - 5j, -2 - 5j, -2.4 - 0.4j), _arc(-0.2 + 1.8j, 3.1, 3.2, 225, 510)],
        "6": six,
        "7": [_line(-3 - 5j, 3 - 5j, -1 + 5j)],
        "8": [_arc(-2.7j, 2.5, 2.3, 0, 360), _arc(2.3j, 3, 2.7, 0, 360)],
        "9": [-stroke for stroke in six],
    }
    return np.concatenate(strokes[digit])


def _arc(centre: complex, x_radius: float, y_radius: float, start: int, end: int) -> _Points:
    angles = np.radians(np.linspace(start, end, 48))
    return np.asarray(centre + x_radius * np.cos(angles) + 1j * y_radius * np.sin(angles))


def _line(*corners: complex) -> _Points:
    places = np.linspace(0, len(corners) - 1, 24 * (len(corners) - 1) + 1)
    return np.asarray(np.interp(places, range(len(corners)), corners), complex)


def _rgb(colour: str) -> NDArray[np.uint8]:
    return np.frombuffer(bytes.fromhex(colour), np.uint8)
