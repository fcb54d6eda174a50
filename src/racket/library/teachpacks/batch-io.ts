/** 2htdp/batch-io: reading a whole file as text, lines, words or rows, and writing one. */
import type { Machine } from "../../runtime/machine.ts";
import { form, formError } from "../../syntax/form.ts";
import { writer } from "../../syntax/writer.ts";
import { encodeUtf8 } from "../../values/bytes.ts";
import { ListBuilder } from "../../values/list.ts";
import { BadNumber, type Num, parseNumber } from "../../values/numbers/index.ts";
import { failure } from "../../values/problem.ts";
import { arityIncludes, Procedure } from "../../values/procedure.ts";
import { Str } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { anything, text } from "../contracts.ts";
import { type Export, effect, task } from "../declare.ts";
import { writeBytes } from "../io/file-system.ts";
import { emit } from "../io/output.ts";
import { linesOf } from "../io/reading.ts";
import { expecting } from "../teachpack.ts";
import { listOfParts, listOfStrings } from "../text/building.ts";
import { csvRows } from "./csv.ts";
import { fileName, fileOrDevice, SimulatedFiles, source, textAt } from "./sources.ts";

export const BATCH_IO = "2htdp/batch-io";

/** The number that `word` writes, if it writes one. */
export function numberIn(word: string): Num | undefined {
  const parsed = parseNumber(word);
  return parsed instanceof BadNumber ? undefined : parsed;
}

function withoutLastNewline(content: string): string {
  return content.endsWith("\n") ? content.slice(0, -1) : content;
}

/** Only spaces part words, though a line may start with white space of any kind. */
function wordsByLine(content: string): string[][] {
  return linesOf(content).map(
    (line) => line.replace(/^\p{White_Space}+/u, "").match(/[^ ]+/g) ?? [],
  );
}

function listOfRows(
  machine: Machine,
  rows: string[][],
  wrap: (field: string) => Value = (field) => new Str(field),
): Value {
  return listOfParts(machine, rows, (row) => listOfParts(machine, row, wrap));
}

/** Checked by `checkFunction`, once the file is known to be there. */
const someFunction = { ...anything, name: "procedure?", takesFunction: true };

/** `given`, if it is a function of one argument. The two other words are those of Racket's error. */
function checkFunction(who: string, given: Value, place: string, wanted: string): Procedure {
  if (!(given instanceof Procedure)) {
    throw failure`${who}: expected a function as ${place} argument; given ${given}`;
  }
  const { arity } = given.signature;
  if (arityIncludes(arity, 1)) return given;
  const count = arity.min === arity.max ? `${arity.min} arguments` : "variable number of arguments";
  throw failure`${who}: expected function of ${wanted} as ${place} argument; given function of ${count} `;
}

function reader(
  name: string,
  doc: string,
  [content, printed]: Export["example"],
  convert: (machine: Machine, content: string) => Value,
): Export {
  return task({
    name,
    in: BATCH_IO,
    doc,
    example: [`(${name} (write-file "sample.txt" ${JSON.stringify(content)}))`, printed],
    params: [source],
    *run(machine, place) {
      return convert(machine, yield* textAt(machine, name, place));
    },
  });
}

const simulateFile = task({
  name: "simulate-file",
  params: [someFunction],
  rest: anything,
  *run(machine, given, lines) {
    const read = checkFunction("simulate-file", given, "reader", "one argument");
    const { texts } = machine.state(SimulatedFiles);
    const name = `simulated-file-${texts.size + 1}`;
    texts.set(name, lines.map(simulatedLine).join(""));
    try {
      return yield machine.call1(read, new Str(name));
    } finally {
      texts.delete(name);
    }
  },
});

function simulatedLine(line: Value): string {
  if (line instanceof Str) return `${line.text}\n`;
  // Racket's message leaves out which argument it means.
  const refusal = failure`simulate-file: expects a sequence of strings as  argument, given ${line}`;
  throw refusal.withHint("Each argument after the reading function is one line, as a string.");
}

export const batchPrimitives = (): Export[] => [
  reader(
    "read-file",
    "The file's text, without a final newline.",
    ["one\ntwo\n", '"one\\ntwo"'],
    (_machine, content) => new Str(withoutLastNewline(content)),
  ),
  reader(
    "read-1strings",
    "The list of the file's 1Strings, without a final newline.",
    ["hi\n", '(list "h" "i")'],
    (machine, content) => listOfStrings(machine, new Str(withoutLastNewline(content)).characters),
  ),
  reader(
    "read-lines",
    "The list of the file's lines.",
    ["to be\nor not", '(list "to be" "or not")'],
    (machine, content) => listOfStrings(machine, linesOf(content)),
  ),
  reader(
    "read-words",
    "The list of the file's words.",
    ["to be\nor", '(list "to" "be" "or")'],
    (machine, content) => listOfStrings(machine, wordsByLine(content).flat()),
  ),
  reader(
    "read-words/line",
    "The list of the file's lines, each as a list of words.",
    ["to be\nor", '(list (list "to" "be") (list "or"))'],
    (machine, content) => listOfRows(machine, wordsByLine(content)),
  ),
  reader(
    "read-words-and-numbers/line",
    "Like read-words/line, but a word that writes a number becomes that number.",
    ["3 pears", '(list (list 3 "pears"))'],
    (machine, content) =>
      listOfRows(machine, wordsByLine(content), (word) => numberIn(word) ?? new Str(word)),
  ),
  reader(
    "read-csv-file",
    "The list of the file's rows, each as a list of its comma-separated fields.",
    ["pears, 3", '(list (list "pears" "3"))'],
    (machine, content) => listOfRows(machine, csvRows(content)),
  ),
  task({
    name: "read-csv-file/rows",
    in: BATCH_IO,
    doc: "The list of what a function makes of each row of a file of comma-separated fields.",
    example: ['(read-csv-file/rows (write-file "sample.csv" "a,b\\nc") length)', "(list 2 1)"],
    params: [source, someFunction],
    *run(machine, place, given) {
      const content = yield* textAt(machine, "read-csv-file/rows", place);
      const process = checkFunction("read-csv-file", given, "one argument", "row");
      const results = new ListBuilder();
      for (const row of csvRows(content))
        results.add(yield machine.call1(process, listOfStrings(machine, row)));
      return results.finish();
    },
  }),
  effect({
    name: "write-file",
    in: BATCH_IO,
    doc: "Makes the string the file's whole text, or prints it if the file is 'stdout. Gives the file's name.",
    example: ['(write-file "sample.txt" "hello")', '"sample.txt"'],
    params: [
      fileOrDevice("stdout", "standard-out"),
      expecting("string", text.accepts, (str: Str) => str.text),
    ],
    run: (machine, place, content) => {
      if (typeof place === "symbol") emit(machine, "write-file", content);
      else writeBytes(machine, fileName("with-output-to-file", place), encodeUtf8(content));
      return place;
    },
  }),
  form({
    name: "simulate-file",
    in: BATCH_IO,
    doc: "What a reading function gives for a file with these lines, which is never really written.",
    example: ['(simulate-file read-words "to be" "or")', '(list "to" "be" "or")'],
    rewrite(datum, scope) {
      const operands = datum.items.slice(1);
      if (operands.length === 0) throw formError(datum, "expects at least one sub-expression");
      return writer(scope, datum)`(${simulateFile} ${operands})`;
    },
  }),
];
