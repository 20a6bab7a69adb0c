"""What the tests share: the game's own program, and the rules written again from docs/formats.md."""

import json
import os
import subprocess
from itertools import groupby

import numpy as np

ID = "twenty48:Twenty48-v0"
SIZES = [(4, 4), (2, 2), (3, 3), (3, 5), (6, 2), (5, 5), (16, 16)]


def twenty48_says(*arguments, stdin=None):
    program = os.environ.get("TWENTY48", "twenty48")
    command = [program, *map(str, arguments)]
    return subprocess.run(
        command, input=stdin, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def engine(*requests):
    lines = twenty48_says("engine", stdin="".join(json.dumps(each) + "\n" for each in requests))
    return [json.loads(line) for line in lines.splitlines()]


def random_legal(masks, generator):
    return (masks * (1 + generator.random(np.shape(masks)))).argmax(axis=-1)


def crowded_board(shape, generator):
    """Exponents of three neighbouring sizes, so that many merge, anywhere up to the largest."""
    least = generator.choice([1, 7, 14, 15, 16, 23, 28])
    board = (least + generator.integers(3, size=shape)) * (generator.random(shape) < 0.8)
    board[0, 0] = least
    return board


def slide(board, action):
    """The board after a slide, and its points."""
    turns, rows, points = (1, 2, 3, 0)[action], [], 0
    for line in np.rot90(board, turns).tolist():
        row = []
        for tile, run in groupby(tile for tile in line if tile):
            count = len(list(run))
            pairs = count // 2 if tile < 30 else 0
            row += [tile + 1] * pairs + [tile] * (count - 2 * pairs)
            points += pairs * 2 ** (tile + 1)
        rows.append(row + [0] * (len(line) - len(row)))
    return np.rot90(np.array(rows), -turns).copy(), points


def mix(x):
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    x = (x ^ x >> 27) * 0x94D049BB133111EB % 2**64
    return x ^ x >> 31


def seed_bits(seed, game=None):
    bits = 0xCBF29CE484222325
    for byte in str(seed).encode():
        bits = (bits ^ byte) * 0x100000001B3 % 2**64
    return mix(bits) if game is None else mix(mix(bits) ^ mix((game + 0x9E3779B97F4A7C15) % 2**64))


class PlainGame:
    def __init__(self, shape, bits, board=None, fours=10):
        self.bits, self.fours, self.moves, self.score = bits, fours, 0, 0
        self.board = np.zeros(shape, int) if board is None else board
        if board is None:
            self.spawn(0)
            self.spawn(1)

    def spawn(self, number):
        x = (self.bits + number * 0x9E3779B9) % 2**32
        x = (x ^ x >> 17) * 0xED5AD4BB % 2**32
        x = ((x ^ x >> 11) + (self.bits >> 32)) * 0xAC4C1B51 % 2**32
        x = (x ^ x >> 15) * 0x31848BAB % 2**32
        x ^= x >> 14
        empty = np.flatnonzero(self.board == 0)
        is_four = (x & 0xFFFF) * 100 >> 16 < self.fours
        self.board.flat[empty[(x >> 16) * len(empty) >> 16]] = 1 + is_four

    def legal(self):
        return [bool((slide(self.board, action)[0] != self.board).any()) for action in range(4)]

    def play(self, action):
        after, points = slide(self.board, action)
        if (after != self.board).any():
            self.board, self.moves, self.score = after, self.moves + 1, self.score + points
            self.spawn(self.moves + 1)
        return points
