/** The `#reader` line that DrRacket writes above a program in a teaching language, and hides. */
import type { TeachingStyle } from "../../values/print/style.ts";
import { SourceError, unsupported } from "../../values/problem.ts";
import { type Span, textOf } from "../../values/span.ts";
import type { Datum } from "../datum.ts";
import type { Level } from "../level.ts";
import { readOne } from "../reader/index.ts";
import { teachingStyleFor } from "./defaults.ts";
import { levelOfModule, modulePathOf } from "./languages.ts";

export interface Header {
  readonly level: Level;
  readonly span: Span;
  readonly teachpacks: readonly Datum[];
  readonly style: TeachingStyle;
  readonly foldsCase: boolean;
}

/** The header that starts with the word `#reader` at `word`. */
export function readHeader(word: Span): Header {
  const { source } = word;
  const reader = readOne(source, { teaching: false, start: word.end });
  if (reader === undefined) throw damagedHeader(word);
  const level = levelOfModule(modulePathOf(reader)?.replace(/-reader$/, ""));
  if (level === undefined) throw unsupported(`#reader ${textOf(reader.span)}`, reader.span);
  const table = readOne(source, { teaching: false, start: reader.span.end });
  const teachpacks = table && entryOf(table, "teachpacks");
  if (table === undefined || teachpacks?.kind !== "list") throw damagedHeader(word);
  const settings = entryOf(table, "htdp-settings");
  return {
    level,
    span: { ...word, end: table.span.end },
    teachpacks: teachpacks.items,
    style: styleOf(level, (settings?.kind === "literal" && settings.items) || []),
    foldsCase: flagOf(entryOf(table, "read-case-sensitive")) === false,
  };
}

function damagedHeader(span: Span): SourceError {
  return new SourceError("read-syntax: the settings after `#reader` are damaged", span).withHint(
    "Replace the file's first three lines by a language line, such as #lang htdp/bsl.",
  );
}

/** The value in the `(key value)` of `table`. */
function entryOf(table: Datum, key: string): Datum | undefined {
  if (table.kind !== "list") return undefined;
  const entries = table.items.map((entry) => (entry.kind === "list" ? entry.items : []));
  return entries.find(([name]) => wordOf(name) === key)?.[1];
}

function styleOf(level: Level, settings: readonly Datum[]): TeachingStyle {
  const defaults = teachingStyleFor(level);
  if (settings.length === 0) return defaults;
  const [, notation, fractions, sharing, , , , , constants] = settings;
  return {
    ...defaults,
    notation: notationOf(wordOf(notation)),
    decimals: !wordOf(fractions)?.startsWith("mixed-fraction"),
    showSharing: flagOf(sharing) ?? defaults.showSharing,
    constantsAsNames: flagOf(constants) ?? false,
  };
}

function notationOf(word: string | undefined): TeachingStyle["notation"] {
  if (word === "write" || word === "trad-write") return "write";
  return word === "quasiquote" ? "quasiquote" : "constructor";
}

function wordOf(datum: Datum | undefined): string | undefined {
  return datum?.kind === "identifier" ? datum.name : undefined;
}

function flagOf(datum: Datum | undefined): boolean | undefined {
  return datum?.kind === "literal" && typeof datum.value === "boolean" ? datum.value : undefined;
}
