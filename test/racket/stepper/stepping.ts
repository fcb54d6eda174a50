/** Steps Racket text for a test. */
import { quietHost } from "../../../src/node/host.ts";
import { Loader } from "../../../src/racket/engine/index.ts";
import { openStepping } from "../../../src/racket/engine/stepping.ts";
import { libraries } from "../racket.ts";

export function open(level, source, { files = {}, limits = {}, seed = 1, playWorld } = {}) {
  const host = { ...quietHost(), playWorld };
  for (const [name, content] of Object.entries(files)) {
    host.files.write(host.files.resolve(".", name), Buffer.from(content));
  }
  const loader = new Loader(host.files, { libraries, language: level });
  return openStepping(loader, () => loader.parse("program.rkt", source), { host, seed, limits });
}

export async function steppingOf(level, source, options) {
  const { stepping, refusal } = await open(level, source, options);
  if (!stepping) throw new Error(refusal.error.message);
  return stepping;
}

/** Every step of a program as its record, and the report at the end. */
export async function stepAll(level, source, options) {
  const stepping = await steppingOf(level, source, options);
  const records = [];
  const report = await stepping.visitAll((step) => {
    const record = stepping.viewer.record(step);
    if (record) records.push(record);
  });
  return { records, report };
}

/** What each step leads to. */
export async function results(level, source, options) {
  const { records } = await stepAll(level, source, options);
  return records.map(({ after, error }) => after ?? `error: ${error}`);
}

/** Laid-out text, with the marked part between « and ». */
export function marked(pieces) {
  const texts = pieces.map(({ text, isMarked }) => (isMarked ? `«${text}»` : text));
  return texts.join("").replaceAll("»«", "");
}
