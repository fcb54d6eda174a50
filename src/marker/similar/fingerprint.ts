/** What is kept of a submission in order to compare it. It is plain data, and holds none of the text. */

import type { Files } from "../../racket/engine/host.ts";
import {
  type Analysis,
  analysisOf,
  analyze,
  type Libraries,
  Loader,
  type Program,
} from "../../racket/engine/index.ts";
import { type Datum, type Identifier, readAll } from "../../racket/engine/text.ts";
import { type Binding, isBuiltIn } from "../../racket/engine/tree.ts";
import { Problem } from "../../racket/engine/values.ts";
import { isBackup } from "../file-names.ts";
import { folderOf } from "../folder.ts";
import { Inventory } from "../search/inventory.ts";
import { EMPTY_HASH, mixed } from "./hash.ts";
import { flattened, keywordOf, type Meaning, type Shape, shapeOf } from "./shape.ts";

/** Fingerprints of different versions cannot be compared. */
export const FINGERPRINT_VERSION = 1;

export interface Fingerprint {
  readonly version: number;
  readonly passages: readonly Passage[];
}

/** A top-level form, such as a definition or a test. */
export interface Passage {
  readonly path: string;
  /** Its first and last lines. */
  readonly from: number;
  readonly to: number;
  /** One for each k-gram: the run of names, literals and brackets that starts at an opening bracket. */
  readonly hashes: readonly number[];
  /** The first and last lines of each of those. */
  readonly starts: readonly number[];
  readonly ends: readonly number[];
}

/** The k of the k-grams. */
const RUN = 14;
/** A shorter form, such as the definition of a constant, tells nothing. */
const SHORTEST_FORM = 8;
/** Of a submission's text, this many characters are compared. */
const MOST_TEXT = 400_000;
/** The names that a function's header binds. */
const HEADER = /\((?:define|lambda|λ)\s*\(([^()[\];"]*)/g;
/** Any other name whose binding is unknown is taken to be theirs, if they have it. */
const USUAL_LIBRARIES = ["isl+", "racket", "rackunit", "2htdp/image", "2htdp/universe"];

/**
 * The fingerprint of the programs among `paths`. If it `expands` them, their macros are run. If not,
 * and wherever expansion fails, a name is known only by its spelling. Those that are `expanded`
 * already are taken as they are.
 */
export function fingerprintOf(
  files: Files,
  paths: readonly string[],
  libraries: Libraries,
  expands = true,
  expanded: ReadonlyMap<string, Program> = new Map(),
): Fingerprint {
  const inventory = new Inventory(files);
  const loader = new Loader(files, { libraries, language: "racket" });
  const programs = paths.filter((path) => !isBackup(path) && inventory.isProgram(path));
  const bySpelling = (name: string): Meaning =>
    USUAL_LIBRARIES.some((library) => libraries.find(library)?.has(name))
      ? { builtIn: name }
      : { variable: name };
  const analysisAt = (path: string): Analysis => {
    const program = expanded.get(path);
    return program ? analysisOf(program) : analyze(loader, path, files.read(path), folderOf(path));
  };
  let room = MOST_TEXT;
  const passages = inventory.distinct(programs).flatMap((path) => {
    const text = inventory.decode(path);
    if (typeof text !== "string") return [];
    const kept = text.slice(0, room);
    room -= kept.length;
    const { program, mentions = [] } = expands && kept === text ? analysisAt(path) : {};
    const bindings = new Map<number, Binding>();
    for (const { span, binding } of mentions)
      if (binding && span.source === program?.source) bindings.set(span.start, binding);
    const forms = program?.forms ?? formsIn(path, kept);
    const own = new Set(
      Array.from(kept.matchAll(HEADER), ([, names = ""]) => names.split(/\s+/)).flat(),
    );
    const meaningOf = ({ name, span }: Identifier): Meaning => {
      const binding = bindings.get(span.start);
      if (binding === undefined) return own.has(name) ? { variable: name } : bySpelling(name);
      return isBuiltIn(binding) ? { builtIn: binding.name } : { variable: binding };
    };
    const lineOf = lineFinder(kept);
    return forms
      .map((form) => shapeOf(form, meaningOf))
      .filter(
        (shape) => shape.size >= SHORTEST_FORM && !/^(require|provide)$/.test(keywordOf(shape)),
      )
      .map((shape) => passageOf(path, shape, lineOf));
  });
  return { version: FINGERPRINT_VERSION, passages };
}

/** As much of `text` as can be read, whatever its language. */
function formsIn(name: string, text: string): Datum[] {
  const code = text.replace(/^#(lang|reader).*/m, (line) => " ".repeat(line.length));
  const read = (part: string, start: number): Datum[] =>
    readAll({ name, text: part }, { teaching: false, start, mistakes: [] });
  // The reader gives up on a text with very many mistakes, so each form at the margin is read apart.
  const starts = [0, ...Array.from(code.matchAll(/\n\(/g), ({ index }) => index)];
  const attempt = (start: number, end?: number): Datum[] | undefined => {
    try {
      return read(code.slice(0, end), start);
    } catch (thrown) {
      if (thrown instanceof Problem) return undefined;
      throw thrown;
    }
  };
  return attempt(0) ?? starts.flatMap((start, index) => attempt(start, starts[index + 1]) ?? []);
}

function passageOf(path: string, form: Shape, lineOf: (offset: number) => number): Passage {
  const shapes = flattened(form);
  const runs = shapes.flatMap(({ parts }, at) =>
    parts.length > 0 && (at === 0 || at + RUN <= shapes.length) ? [shapes.slice(at, at + RUN)] : [],
  );
  const offsets = runs.map((run) => run.map(({ span }) => span.start));
  return {
    path,
    from: lineOf(form.span.start),
    to: lineOf(form.span.end - 1),
    hashes: runs.map(hashOfRun),
    starts: offsets.map((each) => lineOf(Math.min(...each))),
    ends: offsets.map((each) => lineOf(Math.max(...each))),
  };
}

/**
 * Each variable is hashed by where it first occurs in the run, so renaming variables changes
 * nothing.
 */
function hashOfRun(run: readonly Shape[]): number {
  return run.reduce((hash, { label, variable }) => {
    const first = variable === undefined ? 0 : run.findIndex((each) => each.variable === variable);
    return mixed(hash, label + first);
  }, EMPTY_HASH);
}

function lineFinder(text: string): (offset: number) => number {
  const lines = new Uint32Array(text.length + 1);
  for (let at = 0, line = 1; at <= text.length; at++) {
    lines[at] = line;
    if (text[at] === "\n") line++;
  }
  return (offset) => lines[offset] ?? 1;
}
