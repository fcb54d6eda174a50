/** Which expressions a run evaluates, and where. */

import { createHash } from "node:crypto";
import { allEntries } from "../../src/racket/library/catalog.ts";
import { isBelow, isLevel, type Language } from "../../src/racket/syntax/level.ts";
import type { Primitive } from "../../src/racket/values/primitive.ts";
import { Random } from "../../src/random/index.ts";
import { callsOf } from "./calls.ts";
import { poolFor } from "./posn.ts";
import { headerOf, type Setting, settingFor } from "./setting.ts";

/** What one Racket process evaluates. */
export interface Batch {
  readonly setting: Setting;
  readonly expressions: readonly string[];
}

export interface Selection {
  readonly library?: readonly string[];
  /** A regular expression for the whole of a name. */
  readonly name?: string;
  readonly lang?: Language;
  /** Whether the Racket on the PATH is today's, rather than 8.7. */
  readonly current?: boolean;
  readonly count: number;
  readonly seed: number;
}

/** These wait, open a window, end the run, or answer differently each time. */
const UNREPEATABLE =
  /^(current-.*(seconds|directory)|sleep|exit|gensym|animate|run-(movie|simulation)|.*hash-code)$/;

/** Generated calls of the selected primitives, with one batch for each setting. */
export async function generatedBatches(selection: Selection): Promise<Batch[]> {
  const batches: Batch[] = [];
  for (const { setting, primitives } of selected(selection)) {
    const pool = await poolFor(setting);
    const calls = primitives.flatMap((each) =>
      callsOf(each, pool, randomFor(each, selection.seed), selection.count),
    );
    batches.push({
      setting,
      expressions: [...new Set(calls)].map((call) => measured(call, setting)),
    });
  }
  return batches;
}

/** A primitive's calls depend on its name and the seed alone, whatever else is selected. */
function randomFor({ name }: Primitive, seed: number): Random {
  return new Random(createHash("sha256").update(`${seed} ${name}`).digest().readUInt32BE() >>> 1);
}

function selected({
  library,
  name = ".*",
  lang,
  current: isCurrent,
}: Selection): Iterable<{ setting: Setting; primitives: Primitive[] }> {
  const groups = new Map<string, { setting: Setting; primitives: Primitive[] }>();
  const wanted = new RegExp(`^(${name})$`);
  for (const entry of allEntries()) {
    if (entry.kind !== "primitive" || !wanted.test(entry.name) || UNREPEATABLE.test(entry.name))
      continue;
    if ((entry.yields || /treelist$/.test(String(entry.in))) && !isCurrent) continue;
    for (const provider of [entry.in].flat()) {
      if (!(library?.includes(provider) ?? true) || !isAvailable(provider, lang)) continue;
      const setting = settingFor(provider, lang);
      const group = groups.get(headerOf(setting)) ?? { setting, primitives: [] };
      group.primitives.push(entry);
      groups.set(headerOf(setting), group);
    }
  }
  return groups.values();
}

/** Can Racket give a program in `language` the names of `library`? */
function isAvailable(library: string, language: Language | undefined): boolean {
  if (/^(posn|spd)\//.test(library)) return false;
  if (language === undefined) return true;
  if (isLevel(library)) return isLevel(language) && !isBelow(language, library);
  return !(isLevel(language) && library === "racket/base");
}

/** Every image prints alike, so one is compared by its size, where the language has `let`. */
function measured(call: string, { language, requires }: Setting): string {
  if (!requires.includes("2htdp/image") || isBelow(language, "isl")) return call;
  return `(let ([it ${call}]) (if (image? it) (list (image-width it) (image-height it)) it))`;
}
