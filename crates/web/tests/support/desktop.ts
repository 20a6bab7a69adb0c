// The real `twenty48` program, to compare the page with.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./site.js";

export type Direction = "up" | "down" | "left" | "right";
export type State = { board: number[][]; score: number; moves: number };

const PROGRAM = process.env.TWENTY48 ?? join(ROOT, "target/debug/twenty48");

export class Desktop {
  constructor(private readonly home: string) {}

  run(command: string[], input = ""): string {
    const env = { ...process.env, TWENTY48_HOME: this.home };
    return execFileSync(PROGRAM, command, { input, env, encoding: "utf8", maxBuffer: 1 << 28 });
  }

  /** The state and the record after `moves`, of which those that change nothing are passed over. */
  play(rules: object, moves: Direction[]): State & { record: string } {
    const requests = [
      { op: "new", ...rules },
      ...moves.map((dir) => ({ op: "move", dir })),
      { op: "state" },
      { op: "record" },
    ];
    const input = requests.map((request) => `${JSON.stringify(request)}\n`).join("");
    const answers = this.run(["engine"], input).trim().split("\n").slice(-2);
    return Object.assign({}, ...answers.map((line) => JSON.parse(line)));
  }
}

/** Moves that go round and round, which loses a 4x4 game within a few hundred. */
export function circling(count: number): Direction[] {
  const ways: Direction[] = ["left", "down", "right", "up"];
  return Array.from({ length: count }, (_, index) => ways[index % 4]);
}
