import type { Binding, Exports } from "../syntax/binding.ts";
import { homesOf } from "../syntax/entry.ts";
import { auxiliary } from "../syntax/forms/racket/conditionals.ts";
import { isLevel, LEVELS } from "../syntax/level.ts";
import { FOR_SYNTAX, type Libraries } from "../syntax/module-context.ts";
import { TABLES } from "./catalog.ts";
import { type Export, entriesOf, type Table } from "./declare.ts";
import { LazyExports, type Supplier } from "./lazy-exports.ts";
import { type IndexRow, NAME_INDEX } from "./name-index.ts";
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

type Suppliers = Map<string, Supplier>;

/** The catalog's entries, sorted into the libraries and levels that provide them. */
export class BuiltInLibraries implements Libraries {
  private readonly declared = new Map<string, IndexRow[]>();
  private readonly assembled = new Map<string, Exports>();
  private forRules: Exports | undefined;

  constructor() {
    for (const row of NAME_INDEX) {
      const library = row[0];
      if (this.declared.get(library)?.push(row) === undefined) this.declared.set(library, [row]);
    }
  }

  find(name: string): Exports | undefined {
    if (name.startsWith(FOR_SYNTAX)) return this.forSyntax(name.slice(FOR_SYNTAX.length));
    if (
      !this.assembled.has(name) &&
      [this.declared, INCLUDES, MISSING_NAMES].some((known) => known.has(name))
    ) {
      const suppliers: Suppliers = new Map();
      this.addTo(suppliers, name);
      addMissing(suppliers, MISSING_NAMES.get(name));
      if (name.startsWith("scheme")) this.removeNewer(suppliers, name);
      this.assembled.set(name, new LazyExports(suppliers));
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

  private addTo(suppliers: Suppliers, library: string): void {
    for (const included of INCLUDES.get(library) ?? []) this.addTo(suppliers, included);
    for (const [, table, names] of this.declared.get(library) ?? []) {
      const supplier: Supplier = (name) =>
        entriesNamed(name, table).findLast((entry) => homesOf(entry).includes(library)) as Export;
      for (const name of names.split(" ")) suppliers.set(name, supplier);
    }
    addMissing(suppliers, NEWER_MISSING.get(library), true);
  }

  private removeNewer(suppliers: Suppliers, language: string): void {
    const inLibraries = NEWER_LIBRARIES.flatMap((library) => [
      ...(this.find(library)?.keys() ?? []),
    ]);
    for (const name of [...NEWER_NAMES, ...inLibraries]) suppliers.delete(name);
    if (language === "scheme") suppliers.set("struct", () => UNIT_STRUCT);
  }

  homesOf(name: string): string[] {
    const homes = NAME_INDEX.flatMap(([library, , names]) =>
      names.split(" ").includes(name) ? library : [],
    );
    return [
      ...LEVELS.filter((level) => homes.includes(level)),
      ...homes.filter((home) => !isLevel(home)),
    ];
  }
}

function entriesNamed(name: string, table: number): Export[] {
  return entriesOf(TABLES[table] as Table).filter((entry) => entry.name === name);
}

function addMissing(suppliers: Suppliers, lacked: Lacked | undefined, yields?: true): void {
  for (const [kind, names] of Object.entries(lacked ?? {})) {
    const isForm = kind === "forms";
    const supplier: Supplier = (name) => ({ kind: "missing", name, isForm, yields });
    for (const name of names.split(" "))
      if (name !== "" && !suppliers.has(name)) suppliers.set(name, supplier);
  }
}
