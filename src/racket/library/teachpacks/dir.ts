/** htdp/dir: a folder, with all that is in it, as a tree of structures. */

import { FileError } from "../../runtime/host.ts";
import type { Machine, Task } from "../../runtime/machine.ts";
import { listFrom } from "../../values/list.ts";
import { isExactNatural, isNumber, isZero } from "../../values/numbers/index.ts";
import { RacketError, says, type Wording } from "../../values/problem.ts";
import { StructType, structPrimitive } from "../../values/struct.ts";
import { Str } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { type Export, primitive, task } from "../declare.ts";
import { isListOf } from "../image/contracts.ts";
import { fullPath, kindOf, sizeOfFile } from "../io/file-system.ts";
import { emit } from "../io/output.ts";
import { splitPath } from "../io/paths.ts";
import { BuiltInStructure, type Sample } from "../structure.ts";
import { expecting, teachpackError } from "../teachpack.ts";
import { symbolOrString } from "../text/contracts.ts";

const LIBRARY = "htdp/dir";

function transparent(name: string, fields: string[]): StructType {
  return new StructType({ name, fields, transparent: true });
}

const DIR = transparent("dir", ["name", "dirs", "files"]);
const FILE = transparent("file", ["name", "size", "date", "content"]);
const DATE = transparent("date", ["year", "month", "day", "hours", "minutes", "seconds"]);

const SAMPLE_DIR: Sample = {
  expression: "(make-dir \"docs\" '() '())",
  fields: ['"docs"', "'()", "'()"],
};
const SAMPLE_FILE: Sample = {
  expression: '(make-file "a.txt" 2 "hi")',
  fields: ['"a.txt"', "2", "0", '"hi"'],
};
const SAMPLE_DATE: Sample = {
  expression: "(make-date 1969 7 20 20 17 40)",
  fields: ["1969", "7", "20", "20", "17", "40"],
};

function fail(wording: Wording): never {
  throw new RacketError(wording, "exn:fail");
}

const isListOfDirs = isListOf((item) => DIR.has(item));
const isListOfFiles = isListOf((item) => FILE.has(item));

function makeDir(args: Value[]): Value {
  if (args.length !== 3) {
    const found = args.length === 0 ? "none" : `${args.length < 3 ? "only " : ""}${args.length}`;
    fail(says`make-dir: expects 3 arguments, but found ${found}`);
  }
  const [name, dirs, files] = args as [Value, Value, Value];
  if (!symbolOrString.accepts(name)) throw teachpackError("make-dir", "string or symbol", 0, name);
  if (!isListOfDirs(dirs)) throw teachpackError("make-dir", "list of dir-s", 1, dirs);
  if (!isListOfFiles(files)) throw teachpackError("make-dir", "list of file-s", 2, files);
  return DIR.make(name, dirs, files);
}

function makeFile(args: Value[]): Value {
  const fields = args.length === 3 ? args.toSpliced(2, 0, 0) : args;
  if (fields.length !== 4)
    fail(says`make-file: expects 3 or 4 arguments, but found only ${args.length}`);
  const [name, size, date] = fields as [Value, Value, Value];
  if (!symbolOrString.accepts(name)) throw teachpackError("make-file", "string or symbol", 0, name);
  if (!isExactNatural(size)) throw teachpackError("make-file", "natural number", 1, size);
  if (!DATE.has(date) && !(isNumber(date) && isZero(date))) {
    throw teachpackError("make-file", "date (or 0)", 2, date);
  }
  return FILE.make(...fields);
}

function dateOf(time: Date): Value {
  const day = [time.getFullYear(), time.getMonth() + 1, time.getDate()];
  return DATE.make(...day, time.getHours(), time.getMinutes(), time.getSeconds());
}

function describeFile(machine: Machine, path: string, name: string): Value {
  const isFile = kindOf(machine, { full: path }) === "file";
  const modified = isFile && machine.host.files.details?.(path)?.modified;
  const size = isFile ? sizeOfFile(machine, { full: path }) : 0;
  return FILE.make(new Str(name), size, modified ? dateOf(modified) : 0, new Str(""));
}

function namesIn(machine: Machine, path: string): string[] {
  try {
    return machine.host.files.list(path);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    emit(machine, "create-dir", `(inaccessible ${path}/)\n`);
    return [];
  }
}

/** The folder at `path` as a structure. A link counts as a file, so that no walk goes in circles. */
function* explore(machine: Machine, path: string, name: string): Task {
  const { files: disk } = machine.host;
  const dirs: Value[] = [];
  const files: Value[] = [];
  for (const entry of namesIn(machine, path)) {
    const inside = disk.resolve(path, entry);
    if (disk.kind(inside) === "folder" && !disk.details?.(inside)?.isLink) {
      dirs.push(yield machine.perform(explore(machine, inside, entry)));
    } else {
      files.push(describeFile(machine, inside, entry));
    }
  }
  return DIR.make(new Str(name), listFrom(dirs), listFrom(files));
}

export const dirPrimitives = (): Export[] => [
  task({
    name: "create-dir",
    in: LIBRARY,
    doc: "The folder of this name, and everything in it, as a dir. Each file's content is left empty.",
    example: ['(dir? (create-dir "."))', "#true"],
    params: [
      expecting(
        "string",
        (v) => v instanceof Str,
        (str: Str) => str.text,
      ),
    ],
    run: (machine, name) => {
      if (name === "" || kindOf(machine, name) !== "folder") {
        fail(says`create-dir: not a directory: ${new Str(name)}`);
      }
      const { last } = splitPath(name);
      const shown = last === "." ? "same" : last === ".." ? "up" : last;
      return explore(machine, fullPath(machine, name), shown);
    },
  }),
  primitive({
    name: "make-dir",
    in: LIBRARY,
    doc: "A dir with a name, a list of dirs and a list of files.",
    example: [SAMPLE_DIR.expression, SAMPLE_DIR.expression],
    params: [],
    rest: anything,
    run: makeDir,
  }),
  primitive({
    name: "make-file",
    in: LIBRARY,
    doc: "A file with a name, a size, a date and a content. Without a date, it has 0 for one.",
    example: [SAMPLE_FILE.expression, '(make-file "a.txt" 2 0 "hi")'],
    params: [],
    rest: anything,
    run: makeFile,
  }),
  {
    ...structPrimitive("make-date", DATE, { role: "make" }),
    in: LIBRARY,
    doc: "A date with a year, a month, a day, hours, minutes and seconds.",
    example: [SAMPLE_DATE.expression, SAMPLE_DATE.expression],
  },
  ...new BuiltInStructure(LIBRARY, DIR, SAMPLE_DIR).readers,
  ...new BuiltInStructure(LIBRARY, FILE, SAMPLE_FILE).readers,
  ...new BuiltInStructure(LIBRARY, DATE, SAMPLE_DATE).selectors,
];
