/** Building paths and taking them apart, with `/` between their parts. */
import { argumentError, type Contract, contract, converted } from "../../values/contract.ts";
import { listFrom } from "../../values/list.ts";
import { Path } from "../../values/path.ts";
import { failure } from "../../values/problem.ts";
import { Str, symbolNamed } from "../../values/text.ts";
import { MultipleValues, type Value } from "../../values/value.ts";
import { anything, text } from "../contracts.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { flag } from "../text/contracts.ts";
import { fullPath, pathText } from "./file-system.ts";
import { builtInParameter } from "./parameters.ts";

const UP = symbolNamed("up");
const SAME = symbolNamed("same");

const path = contract("path?", (v) => v instanceof Path);

const element = converted(
  contract(
    "(or/c path-string? path-for-some-system? 'up 'same)",
    (v): v is Path | Str | symbol => v === UP || v === SAME || pathText.accepts(v),
  ),
  (given) => (typeof given !== "symbol" ? given.text : given === UP ? ".." : "."),
);

/** A host on Windows gives folders that start with a drive's letter. */
function isAbsolute(name: string): boolean {
  return /^(\/|[a-z]:[\\/])/i.test(name);
}

const completePath: Contract<string> = {
  ...pathText,
  accepts: (value) => pathText.accepts(value) && isAbsolute((value as Path | Str).text),
  refuse: ({ who, given }) => argumentError(who, "(and/c path-string? complete-path?)", given),
};

export function asFolder(name: string): string {
  return name.endsWith("/") ? name : `${name}/`;
}

export function joinPaths(base: string, addition: string): string {
  if (!isAbsolute(addition)) return asFolder(base) + addition;
  throw failure`build-path: absolute path cannot be added to a path\n  absolute path: ${new Str(addition)}`;
}

/** The names in a path, after "/" if it starts at the root. */
export function partsOf(name: string): string[] {
  return name.match(/^\/|[^/]+/g) ?? [];
}

function valueOfPart(part: string): Value {
  return part === ".." ? UP : part === "." ? SAME : new Path(part);
}

/** A path's folder, which may be "", its last part, and whether it can only name a folder. */
export function splitPath(name: string): { folder: string; last: string; isFolder: boolean } {
  const last = partsOf(name).at(-1) as string;
  const folder = last === "/" ? "" : name.slice(0, name.lastIndexOf(last)).replace(/\/+/g, "/");
  return { folder, last, isFolder: name.endsWith("/") || last === "." || last === ".." };
}

/** `name` without its "." parts, and with each ".." that can be undone by the part before it. */
function simplified(name: string): string {
  const kept: string[] = [];
  for (const part of partsOf(name).filter((each) => each !== ".")) {
    if (part !== ".." || kept.length === 0 || kept.at(-1) === "..") kept.push(part);
    else if (kept.at(-1) !== "/") kept.pop();
  }
  const joined = kept.length === 0 ? "." : kept.reduce(joinPaths);
  return splitPath(name).isFolder ? asFolder(joined) : joined;
}

function completed(name: string, folder: string): string {
  return isAbsolute(name) ? name : joinPaths(folder, name);
}

export const pathPrimitives = (): Export[] => [
  builtInParameter({
    name: "current-directory",
    in: "racket/base",
    doc: "The parameter that holds the folder where relative paths start: at first, the program's.",
    example: ["(complete-path? (current-directory))", "#t"],
    holds: pathText,
    get: (machine) => new Path(asFolder(machine.folder)),
    set: (machine, name) => {
      machine.folder = fullPath(machine, name);
    },
  }),
  primitive({
    name: "path?",
    in: "racket/base",
    doc: "Is the value a path? A string is not.",
    example: ['(path? "notes.txt")', "#f"],
    params: [anything],
    run: path.accepts,
  }),
  primitive({
    name: "path-string?",
    in: "racket/base",
    doc: "Is the value a path, or a string that can stand for one?",
    example: ['(path-string? "notes.txt")', "#t"],
    params: [anything],
    run: pathText.accepts,
  }),
  primitive({
    name: "string->path",
    in: "racket/base",
    doc: "The path that the string writes.",
    example: ['(string->path "notes.txt")', "#<path:notes.txt>"],
    params: [text],
    run: (name) => {
      if (name === "") throw failure`string->path: path string is empty`;
      if (!name.includes("\0")) return new Path(name);
      throw failure`string->path: path string contains a nul character\n  path string: ${new Str(name)}`;
    },
  }),
  primitive({
    name: "path->string",
    in: "racket/base",
    doc: "The path as a string.",
    example: ['(path->string (build-path "a" "b"))', '"a/b"'],
    params: [path],
    run: (given) => new Str(given.text),
  }),
  primitive({
    name: "build-path",
    in: "racket/base",
    doc: "The path that goes through each of the given ones in turn.",
    example: ['(build-path "data" \'up "notes.txt")', "#<path:data/../notes.txt>"],
    params: [element],
    rest: element,
    run: (base, additions) => new Path(additions.reduce(joinPaths, base)),
  }),
  ...["absolute-path?", "complete-path?", "relative-path?"].map((name) => {
    const wanted = name !== "relative-path?";
    return primitive({
      name,
      in: "racket/base",
      doc: `Does the path start ${wanted ? "at the root" : "in the current folder"}?`,
      example: [`(${name} "/home")`, wanted ? "#t" : "#f"],
      params: [pathText],
      run: (given) => isAbsolute(given) === wanted,
    });
  }),
  effect({
    name: "path->complete-path",
    in: "racket/base",
    doc: "The path from the root, if it starts in the given folder or the current one.",
    example: ['(path->complete-path "notes.txt" "/home")', "#<path:/home/notes.txt>"],
    params: [pathText],
    optional: [completePath],
    run: (machine, name, folder = machine.folder) => new Path(completed(name, folder)),
  }),
  primitive({
    name: "path->directory-path",
    in: "racket/base",
    doc: "The path, written so that it can only name a folder.",
    example: ['(path->directory-path "data")', "#<path:data/>"],
    params: [pathText],
    run: (name) => new Path(asFolder(name)),
  }),
  effect({
    name: "simplify-path",
    in: "racket/base",
    doc: "The path without its . and .. parts. If it had any it is completed, unless told #f.",
    example: ['(simplify-path "a/../b" #f)', "#<path:b>"],
    params: [pathText],
    optional: [flag],
    run: (machine, name, completes = true) => {
      const isSimple = simplified(name) === name && !/(^|\/)\.\.?(\/|$)/.test(name);
      return new Path(simplified(completes && !isSimple ? completed(name, machine.folder) : name));
    },
  }),
  effect({
    name: "simple-form-path",
    in: "racket/path",
    doc: "The path from the root, without . and .. parts.",
    example: ['(simple-form-path "/a/../b")', "#<path:/b>"],
    params: [pathText],
    run: (machine, name) => new Path(simplified(completed(name, machine.folder))),
  }),
  primitive({
    name: "split-path",
    in: "racket/base",
    doc: "Three values: the path's folder, its last part, and whether it can only name a folder.",
    example: ['(split-path "a/b")', "#<path:a/>\n#<path:b>\n#f"],
    givesMultipleValues: true,
    params: [pathText],
    run: (name) => {
      const { folder, last, isFolder } = splitPath(name);
      const base = folder !== "" ? new Path(folder) : last !== "/" && symbolNamed("relative");
      return new MultipleValues([base, valueOfPart(last), isFolder]);
    },
  }),
  primitive({
    name: "explode-path",
    in: "racket/base",
    doc: "The list of the path's parts.",
    example: ['(explode-path "a/../b")', "'(#<path:a> up #<path:b>)"],
    params: [pathText],
    run: (name) => listFrom(partsOf(name).map(valueOfPart)),
  }),
];
