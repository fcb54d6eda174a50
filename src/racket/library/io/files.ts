/** Whole files at once, and the folders that hold them. */
import type { Machine } from "../../runtime/machine.ts";
import { Bytes } from "../../values/bytes.ts";
import { listFrom } from "../../values/list.ts";
import { Path } from "../../values/path.ts";
import { RacketError, says } from "../../values/problem.ts";
import { Str } from "../../values/text.ts";
import { type Value, VOID } from "../../values/value.ts";
import { anything, items } from "../contracts.ts";
import { control, type Export, effect, task } from "../declare.ts";
import { listOfStrings } from "../text/building.ts";
import { flag } from "../text/contracts.ts";
import { readDatum } from "./data.ts";
import {
  fileExample,
  type IfExists,
  INPUT_KEYWORDS,
  OUTPUT_KEYWORDS,
  openInput,
  openOutput,
  PERMISSION_KEYWORDS,
  READ_NOTE,
  WRITE_NOTE,
} from "./file-ports.ts";
import {
  fullPath,
  kindOf,
  pathText,
  readBytes,
  readText,
  sizeOfFile,
  withPath,
  writeBytes,
} from "./file-system.ts";
import { readAll, reader } from "./input.ts";
import { displayedLines } from "./output.ts";
import { joinPaths } from "./paths.ts";
import { close } from "./ports.ts";
import { lineMode, linesOf } from "./reading.ts";

function save(machine: Machine, name: string, text: string, ifExists?: IfExists): Value {
  const port = openOutput(machine, name, ifExists);
  port.write(text);
  return close(port);
}

export const filePrimitives = (): Export[] => [
  effect({
    name: "file-exists?",
    in: ["racket/base", "2htdp/batch-io"],
    doc: "Is there a file of this name?",
    example: ['(file-exists? "no-such-file.txt")', "#f"],
    params: [pathText],
    run: (machine, name) => kindOf(machine, name) === "file",
  }),
  effect({
    name: "directory-exists?",
    in: "racket/base",
    doc: "Is there a folder of this name?",
    example: ['(directory-exists? "no-such-folder")', "#f"],
    params: [pathText],
    run: (machine, name) => kindOf(machine, name) === "folder",
  }),
  effect({
    name: "directory-list",
    in: "racket/base",
    doc: "The sorted names in a folder, as paths.",
    example: fileExample(
      WRITE_NOTE,
      "(car (member (string->path f) (directory-list)))",
      "#<path:note.txt>",
    ),
    params: [],
    optional: [pathText],
    keywords: { "build?": flag },
    run: (machine, folder = machine.folder, { "build?": builds }) => {
      const names = withPath(machine, "directory-list: could not open directory", folder, (path) =>
        machine.host.files.list(path),
      );
      return listFrom(names.map((name) => new Path(builds ? joinPaths(folder, name) : name)));
    },
  }),
  effect({
    name: "file-size",
    in: "racket/base",
    doc: "The number of bytes in the file.",
    example: fileExample(WRITE_NOTE, "(file-size f)", "2"),
    params: [pathText],
    run: sizeOfFile,
  }),
  effect({
    name: "delete-file",
    in: "racket/base",
    doc: "Deletes the file.",
    example: fileExample(WRITE_NOTE, "(file-exists? f)", "#t"),
    params: [pathText],
    run: (machine, name) => {
      withPath(machine, "delete-file: cannot delete file", name, (path) =>
        machine.host.files.remove(path),
      );
      return VOID;
    },
  }),
  effect({
    name: "copy-file",
    in: "racket/base",
    doc: "Copies a file. It replaces one that exists only if the third argument is true.",
    example: fileExample(
      WRITE_NOTE,
      '(copy-file f "twin.txt" #t)\n(file->string "twin.txt")',
      '"hi"',
    ),
    params: [pathText, pathText],
    optional: [flag],
    keywords: { ...PERMISSION_KEYWORDS, "exists-ok?": flag },
    run: (machine, from, to, third, { "exists-ok?": replaces = third }) => {
      const bytes = readBytes(machine, from, "copy-file: cannot open source file");
      if (!replaces && kindOf(machine, to) !== undefined) {
        const wording = says`copy-file: destination exists\n  source path: ${fullPath(machine, from)}\n  destination path: ${fullPath(machine, to)}`;
        throw new RacketError(wording, "exn:fail:filesystem:exists");
      }
      writeBytes(machine, to, bytes);
      return VOID;
    },
  }),
  effect({
    name: "file->string",
    in: "racket/file",
    doc: "The file's text.",
    example: fileExample(WRITE_NOTE, "(file->string f)", '"hi"'),
    params: [pathText],
    keywords: INPUT_KEYWORDS,
    run: (machine, name) => new Str(readText(machine, name)),
  }),
  effect({
    name: "file->bytes",
    in: "racket/file",
    doc: "The file's bytes.",
    example: fileExample(WRITE_NOTE, "(file->bytes f)", '#"hi"'),
    params: [pathText],
    keywords: INPUT_KEYWORDS,
    run: (machine, name) => new Bytes(Uint8Array.from(readBytes(machine, name))),
  }),
  effect({
    name: "file->lines",
    in: "racket/file",
    doc: "The list of the file's lines.",
    example: fileExample(WRITE_NOTE, "(file->lines f)", '\'("hi")'),
    params: [pathText],
    keywords: { ...INPUT_KEYWORDS, "line-mode": lineMode },
    run: (machine, name, { "line-mode": mode }) =>
      listOfStrings(machine, linesOf(readText(machine, name), mode)),
  }),
  control({
    name: "file->value",
    in: "racket/file",
    doc: "The first datum in the file.",
    example: fileExample(WRITE_NOTE, "(file->value f)", "'hi"),
    params: [pathText],
    keywords: INPUT_KEYWORDS,
    run: (machine, name) => readDatum(machine, openInput(machine, name)),
  }),
  task({
    name: "file->list",
    in: "racket/file",
    doc: "The list of all that a function, by default read, takes from the file.",
    example: fileExample(WRITE_NOTE, "(file->list f)", "'(hi)"),
    params: [pathText],
    optional: [reader],
    keywords: INPUT_KEYWORDS,
    run: (machine, name, read) => readAll(machine, openInput(machine, name), read),
  }),
  ...(["display", "write"] as const).map((mode) =>
    effect({
      name: `${mode}-to-file`,
      in: "racket/file",
      doc: `Saves the value in a new file, as ${mode} shows it.`,
      example: fileExample(`(${mode}-to-file 'hi f)`, READ_NOTE, '"hi"'),
      params: [anything, pathText],
      keywords: OUTPUT_KEYWORDS,
      run: (machine, value, name, { exists }) =>
        save(machine, name, machine.voice[mode](value), exists),
    }),
  ),
  effect({
    name: "display-lines-to-file",
    in: "racket/file",
    doc: "Saves the items of the list in a new file, each displayed on a line of its own.",
    example: fileExample("(display-lines-to-file '(a b) f)", "(file->lines f)", '\'("a" "b")'),
    params: [items, pathText],
    keywords: { ...OUTPUT_KEYWORDS, separator: anything },
    run: (machine, values, name, { separator, exists }) =>
      save(machine, name, displayedLines(machine, values, separator), exists),
  }),
];
