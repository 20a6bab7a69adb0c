#!/usr/bin/env python3
"""A small bot for `twenty48 engine`. It picks the move that leaves the most empty cells.

Usage: python3 examples/bot.py [PATH_TO_TWENTY48] [SEED]
"""

import json
import subprocess
import sys
from typing import Any

Json = dict[str, Any]


class Engine:
    """Sends one request a line, and reads one answer a line."""

    def __init__(self, program: str) -> None:
        self.process = subprocess.Popen(
            [program, "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def ask(self, op: str, **fields: object) -> Json:
        assert self.process.stdin and self.process.stdout
        print(json.dumps({"op": op, **fields}), file=self.process.stdin, flush=True)
        answer: Json = json.loads(self.process.stdout.readline())
        if "error" in answer:
            raise ValueError(answer["error"])
        return answer


def choose(engine: Engine, state: Json) -> str:
    def room(direction: str) -> int:
        after = engine.ask("slide", board=state["board"], dir=direction)
        return sum(row.count(0) for row in after["board"])

    legal: list[str] = state["legal"]
    return max(legal, key=room)


def main(program: str = "twenty48", seed: str = "7") -> None:
    engine = Engine(program)
    state = engine.ask("new", seed=seed)
    while not state["over"]:
        state = engine.ask("move", dir=choose(engine, state))
    print(f"{state['score']} points in {state['moves']} moves", file=sys.stderr)
    # The record can be piped into `twenty48 review -`.
    print(engine.ask("record")["record"], end="")


if __name__ == "__main__":
    main(*sys.argv[1:])
