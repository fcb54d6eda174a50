/** Asks posn, through its engine. Programs write their files to memory. */
import { quietHost } from "../../src/node/host.ts";
import { execute, Loader } from "../../src/racket/engine/index.ts";
import { BuiltInLibraries } from "../../src/racket/library/libraries.ts";
import type { Value } from "../../src/racket/values/value.ts";
import type { Pool, Sample } from "./calls.ts";
import { SAMPLES } from "./samples.ts";
import { type Outcome, PROGRAM_SEED, programOf, type Setting } from "./setting.ts";

/** Well below the oracle's, so that a call that posn finishes is one that Racket can be given. */
const LIMITS = { seconds: 1, megabytes: 512, output: 100_000 };
const libraries = new BuiltInLibraries();

/** What posn makes of `expression`. With `show`, its values go there and are not printed. */
export async function askPosn(
  setting: Setting,
  expression: string,
  { show, compilesAll }: { show?: (value: Value) => void; compilesAll?: boolean } = {},
): Promise<Outcome> {
  const host = quietHost();
  const loader = new Loader(host.files, { libraries, compilesAll });
  const open = () => loader.parse("program", programOf(setting, expression));
  const { report } = await execute("test", loader, open, {
    host,
    limits: LIMITS,
    seed: PROGRAM_SEED,
    show,
  });
  const error = report.error ? withoutPlaces(report.error.message) : null;
  return { status: report.status, stdout: withoutPlaces(host.output()), error };
}

/** A lambda in a module is called after its place. The oracle evaluates ones that have none. */
function withoutPlaces(text: string): string {
  return text.replace(/:program:\d+:\d+/g, "").replace(/program:\d+:\d+/g, "#<procedure>");
}

/** The samples that have a value in `setting`. */
export async function poolFor(setting: Setting): Promise<Pool> {
  const pool: Sample[][] = [];
  for (const texts of Object.values(SAMPLES)) {
    const samples: Sample[] = [];
    for (const text of texts)
      await askPosn(setting, text, { show: (value) => samples.push({ text, value }) });
    if (samples.length > 0) pool.push(samples);
  }
  return pool;
}
