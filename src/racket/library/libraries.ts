import type { Binding, Exports } from "../syntax/binding.ts";
import type { Entry } from "../syntax/entry.ts";
import { auxiliary } from "../syntax/forms/racket/conditionals.ts";
import { isLevel, LEVELS } from "../syntax/level.ts";
import { FOR_SYNTAX, type Libraries } from "../syntax/module-context.ts";
import { allEntries, SEPARATE_LIBRARIES, TABLES } from "./catalog.ts";
import type { Export } from "./declare.ts";
import { type Lacked, NEWER_MISSING } from "./newer-names.ts";
import racketNames from "./racket-names.json" with { type: "json" };

/** Libraries that provide everything that some others do, beside their own entries. */
const INCLUDES: ReadonlyMap<string, readonly string[]> = new Map([
  ...LEVELS.map((level, index): [string, string[]] => [
    level,
    LEVELS.slice(Math.max(0, index - 1), index),
  ]),
  [
    "racket",
    "base bool class contract dict file format function list local match math path port pretty promise sequence set shared stream string vector"
      .split(" ")
      .map((part) => `racket/${part}`),
  ],
  ["scheme", ["racket"]],
  ["scheme/base", ["racket/base"]],
  ["posn/bullets", ["lang/posn"]],
]);

/** The library that each of these provides to the code of macros. */
const FOR_MACROS: ReadonlyMap<string, string> = new Map([
  ["racket", "racket/base"],
  ["scheme", "scheme/base"],
  ["racket/stxparam", "racket/stxparam-exptime"],
  ["syntax/parse/define", "syntax/parse"],
]);

/** racket/base provides only enough for macros that are written as rules. */
const FOR_RULES = ["syntax-rules", "syntax-id-rules", "...", "_"];

/** What `racket` has gained since it was called `scheme`. */
const NEWER_LIBRARIES = ["racket/format", "racket/sequence", "racket/set", "racket/stream"];
const NEWER_NAMES = ["hash", "hasheq", "hasheqv", "local-require", "struct"];

/** In `scheme`, this name belongs to units, and only `define-struct` defines a structure. */
const UNIT_STRUCT: Binding = {
  kind: "form",
  name: "struct",
  ...auxiliary("illegal use of signature form"),
};

/** What each library exports in Racket and not here, as recorded by `npm run names`. */
const MISSING_NAMES: ReadonlyMap<string, Lacked> = new Map([
  ...Object.entries(racketNames),
  ["scheme", racketNames.racket],
  ["scheme/base", racketNames["racket/base"]],
]);

/** The catalog's entries, sorted into the libraries and levels that provide them. */
export class BuiltInLibraries implements Libraries {
  private readonly declared = new Map<string, Export[]>();
  /** Each is made once, so that two libraries that include it provide the same bindings. */
  private readonly separate = new Map<string, readonly Export[]>();
  private readonly assembled = new Map<string, Exports>();
  private forRules: Exports | undefined;

  constructor() {
    for (const table of TABLES) {
      for (const entry of table) {
        for (const home of homesOf(entry)) {
          if (this.declared.get(home)?.push(entry) === undefined) this.declared.set(home, [entry]);
        }
      }
    }
  }

  find(name: string): Exports | undefined {
    if (name.startsWith(FOR_SYNTAX)) return this.forSyntax(name.slice(FOR_SYNTAX.length));
    if (
      !this.assembled.has(name) &&
      [this.declared, SEPARATE_LIBRARIES, INCLUDES, MISSING_NAMES].some((known) => known.has(name))
    ) {
      const exports = new Map<string, Binding>();
      this.addTo(exports, name);
      addMissing(exports, MISSING_NAMES.get(name));
      if (name.startsWith("scheme")) this.removeNewer(exports, name);
      this.assembled.set(name, exports);
    }
    return this.assembled.get(name);
  }

  private forSyntax(name: string): Exports | undefined {
    if (name === "racket/base" || name === "scheme/base") {
      const base = this.find(name) as Exports;
      this.forRules ??= new Map(FOR_RULES.map((each) => [each, base.get(each) as Binding]));
      return this.forRules;
    }
    const library = FOR_MACROS.get(name);
    return library === undefined ? undefined : this.find(library);
  }

  private addTo(exports: Map<string, Binding>, library: string): void {
    for (const included of INCLUDES.get(library) ?? []) this.addTo(exports, included);
    for (const entry of this.declared.get(library) ?? []) exports.set(entry.name, entry);
    if (!this.separate.has(library))
      this.separate.set(library, SEPARATE_LIBRARIES.get(library)?.() ?? []);
    for (const entry of this.separate.get(library) ?? []) exports.set(entry.name, entry);
    addMissing(exports, NEWER_MISSING.get(library), true);
  }

  private removeNewer(exports: Map<string, Binding>, language: string): void {
    const inLibraries = NEWER_LIBRARIES.flatMap((library) => [
      ...(this.find(library)?.keys() ?? []),
    ]);
    for (const name of [...NEWER_NAMES, ...inLibraries]) exports.delete(name);
    if (language === "scheme") exports.set("struct", UNIT_STRUCT);
  }

  homesOf(name: string): string[] {
    const homes = allEntries().flatMap((entry) => (entry.name === name ? homesOf(entry) : []));
    return [
      ...LEVELS.filter((level) => homes.includes(level)),
      ...homes.filter((home) => !isLevel(home)),
    ];
  }
}

export function homesOf(entry: Entry): readonly string[] {
  return typeof entry.in === "string" ? [entry.in] : entry.in;
}

function addMissing(
  exports: Map<string, Binding>,
  lacked: Lacked | undefined,
  yields?: true,
): void {
  for (const [kind, names] of Object.entries(lacked ?? {})) {
    for (const name of names.split(" ")) {
      if (name !== "" && !exports.has(name))
        exports.set(name, { kind: "missing", name, isForm: kind === "forms", yields });
    }
  }
}
