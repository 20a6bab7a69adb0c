"""Turns what callers pass into what the native module takes, or says what is wrong with it."""

import operator
import reprlib
import secrets
from collections.abc import Mapping
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native

Boards: TypeAlias = NDArray[np.uint8]
Flags: TypeAlias = NDArray[np.bool_]
Size: TypeAlias = int | tuple[int, int] | str
Seed: TypeAlias = int | str

MAX_EXPONENT = 30
MAX_MOVES = 5_000_000
MAX_GAMES = 10**12
MAX_STEPS = 10**9

# A policy that chooses at random is stopped by this less than once in 10**12 moves.
DEFAULT_ILLEGAL_ACTIONS = 100


def whole(name: str, value: object, least: int, most: int) -> int:
    is_number = isinstance(value, int | np.integer) and not isinstance(value, bool)
    if isinstance(value, SupportsIndex) and is_number and least <= operator.index(value) <= most:
        return operator.index(value)
    error = ValueError if is_number else TypeError
    raise error(f"{name} is a whole number from {least:,} to {most:,}, not {reprlib.repr(value)}")


def step_limit(name: str, value: object) -> int | None:
    return None if value is None else whole(name, value, 1, MAX_STEPS)


def rules(
    size: Size, fours: int, goal: int | None, *, play_on: bool = False, max_moves: int = MAX_MOVES
) -> _native.Rules:
    """Reaching `goal` ends the game, unless `play_on` is set."""
    return _native.Rules(
        "x".join(map(str, size)) if isinstance(size, tuple | list) else str(size),
        str(fours),
        str(2048 if goal is None else goal),
        goal is not None and not play_on,
        whole("max_moves", max_moves, 1, MAX_MOVES),
    )


def seed_text(seed: Seed | None) -> str:
    """The seed as `--seed` takes it, or a random one."""
    if seed is None:
        return secrets.token_hex(8)
    if isinstance(seed, bool) or not isinstance(seed, int | np.integer | str):
        raise TypeError(f"a seed is a whole number or text, not {reprlib.repr(seed)}")
    return str(seed)


def gymnasium_seed(seed: object) -> int | None:
    """Gymnasium's generators take no text, and no negative number."""
    if seed is None:
        return None
    if isinstance(seed, bool) or not isinstance(seed, int | np.integer):
        raise TypeError(f"seed is a whole number, not {reprlib.repr(seed)}")
    if not 0 <= int(seed) < 2**256:
        raise ValueError(f"seed is from 0 to 2**256 - 1, not {reprlib.repr(seed)}")
    return int(seed)


def options(given: Mapping[str, Any] | None, *known: str) -> Mapping[str, Any]:
    if given is None:
        return {}
    if not isinstance(given, Mapping):
        raise TypeError(f"options is a dict, not {reprlib.repr(given)}")
    for name in given:
        if name not in known:
            raise ValueError(f"{reprlib.repr(name)} is not an option: use {' or '.join(known)}")
    return given


def integers(name: str, values: ArrayLike) -> NDArray[np.integer[Any]]:
    try:
        array = np.asarray(values)
    except ValueError as error:
        raise ValueError(f"the rows of {name} differ in length: {reprlib.repr(values)}") from error
    if array.dtype.kind not in "iu":
        raise TypeError(f"{name} must have an integer dtype, not {array.dtype}")
    return array


def actions(values: ArrayLike, games: int) -> NDArray[np.int64]:
    """The native module checks their range, as it reads them."""
    array = integers("actions", values)
    if array.shape != (games,):
        raise ValueError(f"actions must have the shape ({games},), not {array.shape}")
    if array.dtype == np.int64 and array.flags.carray:
        return array  # type: ignore[return-value]
    if array.dtype.kind == "u" and array.max() > 3:
        # The largest would wrap around, and be named as negative numbers.
        raise ValueError(f"actions are 0 to 3, not {first(array, array > 3)}")
    return array.astype(np.int64)


def grids(name: str, values: ArrayLike) -> NDArray[np.integer[Any]]:
    """One board or an array of them, whatever their cells mean."""
    array = integers(name, values)
    if array.ndim < 2 or not all(2 <= side <= 16 for side in array.shape[-2:]):
        raise ValueError(
            f"{name} must have the shape (..., rows, columns), with 2 to 16 rows and columns, "
            f"not {array.shape}"
        )
    return array


def boards(values: ArrayLike) -> Boards:
    if isinstance(values, str):
        raise TypeError("boards are arrays of exponents, not text: twenty48.exponents reads that")
    array = grids("boards", values)
    if array.size and (array.max() > MAX_EXPONENT or array.min() < 0):
        wrong = first(array, (array < 0) | (array > MAX_EXPONENT))
        raise ValueError(
            f"boards hold exponents from 0 to {MAX_EXPONENT}, not {wrong}; "
            "twenty48.exponents converts tile values"
        )
    return np.ascontiguousarray(array, np.uint8)


def first(array: NDArray[Any], where: Flags) -> str:
    """The first item for which `where` is true, and its index, for an error message."""
    place = np.unravel_index(where.argmax(), where.shape)
    return f"{array[place]} at {[int(index) for index in place]}"
