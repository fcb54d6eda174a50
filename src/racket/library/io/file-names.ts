/** The name and extension at the end of a path, and the way from one path to another. */
import { Bytes, decodeUtf8, encodeUtf8 } from "../../values/bytes.ts";
import { contract, converted } from "../../values/contract.ts";
import { Path } from "../../values/path.ts";
import { failure } from "../../values/problem.ts";
import { Str } from "../../values/text.ts";
import { type Export, primitive } from "../declare.ts";
import { flag } from "../text/contracts.ts";
import { isText } from "../text/regexps/contracts.ts";
import { pathText } from "./file-system.ts";
import { joinPaths, partsOf, splitPath } from "./paths.ts";

const extension = converted(contract("(or/c string? bytes?)", isText), (given) =>
  given instanceof Str ? given.text : decodeUtf8(given.bytes),
);

const pathOrString = contract(pathText.name, (v): v is Path | Str => pathText.accepts(v));

/** A name that starts with its only dot, such as ".profile", has no extension. */
const EXTENSION = /(?<!^)\.[^.]*$/;

function extensionOf(name: string): string | undefined {
  const { last, isFolder } = splitPath(name);
  return isFolder || last.endsWith(".") ? undefined : EXTENSION.exec(last)?.[0];
}

/** The path `name`, with what `change` makes of its last part. */
function renamed(who: string, name: string, change: (last: string) => string): Path {
  const { folder, last } = splitPath(name);
  if (!["/", ".", ".."].includes(last)) return new Path(folder + change(last));
  throw failure`${who}: cannot add an extension to a root path or to . or ..\n  path: ${new Path(name)}`;
}

export const fileNamePrimitives = (): Export[] => [
  primitive({
    name: "file-name-from-path",
    in: "racket/path",
    doc: "The last part of the path, or #f if it can only name a folder.",
    example: ['(file-name-from-path "data/notes.txt")', "#<path:notes.txt>"],
    params: [pathText],
    run: (name) => {
      const { last, isFolder } = splitPath(name);
      return !isFolder && new Path(last);
    },
  }),
  primitive({
    name: "path-only",
    in: "racket/path",
    doc: "The folder in the path, or #f if it has none.",
    example: ['(path-only "data/notes.txt")', "#<path:data/>"],
    params: [pathText],
    run: (name) => {
      const { folder, isFolder } = splitPath(name);
      return isFolder ? new Path(name) : folder !== "" && new Path(folder);
    },
  }),
  primitive({
    name: "path-get-extension",
    in: "racket/path",
    doc: "The file's extension with its dot, as a byte string, or #f.",
    example: ['(path-get-extension "notes.txt")', '#".txt"'],
    params: [pathText],
    run: (name) => {
      const found = extensionOf(name);
      return found !== undefined && new Bytes(encodeUtf8(found));
    },
  }),
  primitive({
    name: "path-has-extension?",
    in: "racket/path",
    doc: "Does the file's name end in the extension, with something before it?",
    example: ['(path-has-extension? "notes.txt" ".txt")', "#t"],
    params: [pathText, extension],
    run: (name, ending) => {
      const { last, isFolder } = splitPath(name);
      return !isFolder && last !== ending && last.endsWith(ending);
    },
  }),
  primitive({
    name: "path-replace-extension",
    in: "racket/base",
    doc: "The path with another extension.",
    example: ['(path-replace-extension "notes.txt" ".md")', "#<path:notes.md>"],
    params: [pathText, extension],
    run: (name, ending) =>
      renamed("path-replace-extension", name, (last) => last.replace(EXTENSION, "") + ending),
  }),
  primitive({
    name: "path-add-extension",
    in: "racket/base",
    doc: "The path with a new extension, after the old one, whose dot becomes an underscore.",
    example: ['(path-add-extension "notes.txt" ".md")', "#<path:notes_txt.md>"],
    params: [pathText, extension],
    run: (name, ending) =>
      renamed(
        "path-add-extension",
        name,
        (last) => last.replace(EXTENSION, (old) => `_${old.slice(1)}`) + ending,
      ),
  }),
  primitive({
    name: "find-relative-path",
    in: "racket/path",
    doc: "The way from a folder to a path; or the path itself, if they have nothing in common.",
    example: ['(find-relative-path "/a/b" "/a/c")', "#<path:../c>"],
    params: [pathText, pathOrString],
    keywords: { "more-than-root?": flag, "more-than-same?": flag },
    run: (base, goal, { "more-than-root?": beyondRoot, "more-than-same?": beyondSame = true }) => {
      const from = partsOf(base);
      const to = partsOf(goal.text);
      let shared = 0;
      while (shared < from.length && from[shared] === to[shared]) shared++;
      const way = [...from.slice(shared).fill(".."), ...to.slice(shared)];
      if (shared === 0 || (beyondRoot && shared === 1)) return goal;
      if (way.length === 0) return beyondSame ? goal : new Path(".");
      return new Path(way.reduce(joinPaths));
    },
  }),
];
