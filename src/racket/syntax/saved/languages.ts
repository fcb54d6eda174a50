/** The names by which a file may ask for a language. */
import { Str } from "../../values/text.ts";
import type { Datum } from "../datum.ts";
import { type Language, LEVELS, type Level } from "../level.ts";

/** The module that implements each level. */
export const LEVEL_MODULES: Readonly<Record<Level, string>> = {
  bsl: "lang/htdp-beginner",
  "bsl+": "lang/htdp-beginner-abbr",
  isl: "lang/htdp-intermediate",
  "isl+": "lang/htdp-intermediate-lambda",
  asl: "lang/htdp-advanced",
};

/** The languages that come with Racket and are not written in its usual notation. */
const OTHER_NOTATIONS =
  /^(?:at-exp|reader|scribble|datalog|algol60|honu|2d|r6rs|rhombus|pollen|sweet-exp)(?:\/|$)/;

export function hasOwnNotation(name: string): boolean {
  return OTHER_NOTATIONS.test(name);
}

/** The language that `#lang name` asks for. */
export function languageNamed(name: string): Language {
  return LEVELS.find((level) => name === `htdp/${level}`) ?? name;
}

/** The level that the module at `path` implements. */
export function levelOfModule(path: string | undefined): Level | undefined {
  return LEVELS.find((level) => LEVEL_MODULES[level] === path);
}

/** "lang/x", for either of `lang/x` and `(lib "x.ss" "lang")`. */
export function modulePathOf(datum: Datum): string | undefined {
  if (datum.kind === "identifier") return datum.name;
  if (datum.kind !== "list") return undefined;
  const [head, ...parts] = datum.items;
  const [file, ...folders] = parts.map((part) =>
    part.kind === "literal" && part.value instanceof Str ? part.value.text : "",
  );
  if (head?.kind !== "identifier" || head.name !== "lib" || !file) return undefined;
  return [...folders, file.replace(/\.(?:ss|rkt)$/, "")].join("/");
}
