/** A differential run: the same expressions in posn and in Racket, with each disagreement shown. */
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { type Batch, generatedBatches, type Selection } from "./batches.ts";
import { record } from "./cases.ts";
import { askPosn } from "./posn.ts";
import { askRacket } from "./racket.ts";
import { firstLine, headerOf, type Outcome } from "./setting.ts";
import { isComparable, type Verdict, verdictOn } from "./verdict.ts";

interface Options extends Selection {
  readonly expressions?: string;
  readonly record?: string;
  readonly all?: boolean;
  readonly show?: readonly string[];
}

type Tally = Record<Verdict | "skipped", number>;

const LONGEST_SHOWN = 300;
const hasDisplay = process.platform !== "linux" || Boolean(process.env.DISPLAY);

async function compare(
  { setting, expressions }: Batch,
  options: Options,
  tally: Tally,
): Promise<void> {
  console.log(`${headerOf(setting).replaceAll("\n", " ")}(${expressions.length} expressions)`);
  if (setting.requires.includes("2htdp/universe") && !hasDisplay) {
    console.log("  Skipped: Racket needs a display for this library. Run under xvfb-run -a.");
    tally.skipped += expressions.length;
    return;
  }
  const asked: { expression: string; ways: Outcome[] }[] = [];
  for (const expression of expressions) {
    const posn = await askPosn(setting, expression);
    if (!isComparable(posn)) {
      tally.skipped++;
      continue;
    }
    // A bare call is carried out from the tree, so the compiler's inline code needs its own turn.
    const compiled = await askPosn(setting, expression, { compilesAll: true });
    asked.push({ expression, ways: [posn, compiled].filter(isComparable) });
  }
  const answers = askRacket(
    setting,
    asked.map(({ expression }) => expression),
  );
  for (const [index, { expression, ways }] of asked.entries()) {
    const racket = answers[index] as Outcome;
    const judge = (way: Outcome): Verdict => {
      const found = verdictOn(expression, way, racket);
      return found === "newer" && options.current ? "different" : found;
    };
    const wrong = ways.find((way) => judge(way) === "different");
    const posn = wrong ?? (ways[0] as Outcome);
    const way = posn === ways[0] ? "" : " (compiled)";
    const verdict = isComparable(racket) ? judge(posn) : "skipped";
    tally[verdict]++;
    if (verdict === "different" || options.show?.includes(verdict)) {
      console.log(
        `  ${expression}${way}\n    Racket: ${describe(racket)}\n    posn:   ${describe(posn)}`,
      );
    }
    const isKept = verdict === "different" || (verdict === "same" && options.all);
    if (options.record && isKept) record(options.record, setting, expression, racket);
  }
}

function describe({ status, stdout, error }: Outcome): string {
  const printed = stdout.replace(/\n$/, "").replaceAll("\n", "⏎");
  const ending = error === null ? "" : `[${status}] ${firstLine(error)}`;
  return `${printed}${ending}`.slice(0, LONGEST_SHOWN);
}

function writtenBatch(path: string, { library = [], lang = "racket" }: Options): Batch {
  const lines = readFileSync(path, "utf8").split("\n");
  return {
    setting: { language: lang, requires: library },
    expressions: lines.map((line) => line.trim()).filter((line) => line !== ""),
  };
}

const options = new Command("npm run differential --")
  .option("--library <names...>", "only the primitives of these, such as bsl or racket/list")
  .option("--name <regexp>", "only the primitives whose whole name matches")
  .option("--lang <language>", "evaluate in this language, such as asl or racket")
  .option(
    "--current",
    "the Racket is today's: try the newer names too, and excuse nothing as newer",
  )
  .option("--count <n>", "calls to generate for each primitive", Number, 20)
  .option("--seed <n>", "which calls to generate", Number, 1)
  .option("--expressions <file>", "evaluate this file's lines instead, requiring each --library")
  .option("--record <file>", "add Racket's side of each disagreement to this file of test cases")
  .option("--all", "record the agreements too")
  .option("--show <classes...>", "also print what is counted as these, such as hash-order")
  .parse()
  .opts<Options>();

const tally: Tally = {
  same: 0,
  close: 0,
  "hash-order": 0,
  path: 0,
  internal: 0,
  "two-faults": 0,
  shading: 0,
  "curve-size": 0,
  "vast-geometry": 0,
  newer: 0,
  different: 0,
  skipped: 0,
};
const batches = options.expressions
  ? [writtenBatch(options.expressions, options)]
  : await generatedBatches(options);
for (const batch of batches) await compare(batch, options, tally);
console.log(
  Object.entries(tally)
    .map(([verdict, count]) => `${count} ${verdict}`)
    .join(", "),
);
process.exitCode = tally.different === 0 && tally.same > 0 ? 0 : 1;
