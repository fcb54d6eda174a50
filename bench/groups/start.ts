/** How much longer than an empty Node process the command takes to start. */
import { strict as assert } from "node:assert";
import manifest from "../../package.json" with { type: "json" };
import { saved } from "../inputs.ts";
import { type Table, verdict } from "../table.ts";
import { inTurns, posn, type Timing, timeProcess } from "../timing.ts";

const ROUNDS = 31;

export function start(scratch: string): Table[] {
  const empty = [process.execPath, saved(scratch, "empty.cjs", "")];
  const [node, version, repl] = inTurns(ROUNDS, [
    () => timeProcess(empty),
    () => timeProcess(posn("--version")),
    () => timeProcess(posn("repl")),
  ]);
  assert.equal(version.output.trim(), manifest.version);
  const row = (name: string, { wall }: Timing, most: number): Table["rows"][number] => ({
    Command: name,
    ms: wall,
    "Empty Node, ms": node.wall,
    "More, ms": wall - node.wall,
    Target: verdict(`${most} ms`, wall - node.wall <= most),
  });
  const rows = [
    row("`posn --version`", version, 20),
    row("`posn repl`, to its first read and out again", repl, 50),
  ];
  return [{ title: "Starting", rows }];
}
