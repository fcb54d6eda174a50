/** Printing values and text to a port. */
import type { Machine } from "../../runtime/machine.ts";
import { contract, positional } from "../../values/contract.ts";
import type { OutputPort } from "../../values/port.ts";
import { type PrintMode, REPL_COLUMNS } from "../../values/print/index.ts";
import { RacketError, says } from "../../values/problem.ts";
import { Str, symbolNamed } from "../../values/text.ts";
import { type Value, VOID } from "../../values/value.ts";
import { anything, items, string, text } from "../contracts.ts";
import { type Export, effect } from "../declare.ts";
import { FROM_ASL } from "../homes.ts";
import { checkRange } from "../indexes.ts";
import { exactNatural, integerIn, positiveInteger } from "../numbers/contracts.ts";
import { allocateText, concatenate } from "../text/building.ts";
import { charText, oneOf } from "../text/contracts.ts";
import { fillPattern } from "../text/pattern.ts";
import { builtInParameter } from "./parameters.ts";
import { illustrated } from "./pictures.ts";
import { CurrentPorts, outputPort } from "./ports.ts";

/** Writes `piece` to `port` on behalf of the primitive `who`. */
export function emit(
  machine: Machine,
  who: string,
  piece: string,
  port: OutputPort = machine.output,
): Value {
  if (port.closed) {
    throw new RacketError(says`${who}: output port is closed\n  output port: ${port}`, "exn:fail");
  }
  allocateText(machine, piece.length);
  port.write(piece);
  return VOID;
}

/** Like `emit`, for the text that `words` makes of values. A screen gets their images as pictures. */
export function say(
  machine: Machine,
  who: string,
  words: () => string,
  port: OutputPort = machine.output,
): Value {
  if (!port.show) return emit(machine, who, words(), port);
  for (const piece of illustrated(machine, words)) {
    if (typeof piece === "string") emit(machine, who, piece, port);
    else port.show(piece);
  }
  return VOID;
}

/** Each of `values` as `display` shows it, followed by `separator`. */
export function displayedLines(
  machine: Machine,
  values: readonly Value[],
  separator?: Value,
): string {
  const ending = separator === undefined ? "\n" : machine.voice.display(separator);
  return concatenate(
    machine,
    values.map((value) => machine.voice.display(value) + ending),
  ).text;
}

const INFINITY = symbolNamed("infinity");

const columns = contract(
  "(or/c exact-positive-integer? 'infinity)",
  (v): v is Value => v === INFINITY || positiveInteger.accepts(v),
);

class PrettySettings {
  columns: Value = REPL_COLUMNS;
}

export function prettyText(
  machine: Machine,
  value: Value,
  mode: PrintMode,
  width: Value = machine.state(PrettySettings).columns,
): string {
  return machine.voice.pretty(value, mode, width === INFINITY ? undefined : Number(width));
}

function prettyPrint(machine: Machine, value: Value, mode: PrintMode, port?: OutputPort): Value {
  const ending = machine.state(PrettySettings).columns === INFINITY ? "" : "\n";
  return say(machine, `pretty-${mode}`, () => prettyText(machine, value, mode) + ending, port);
}

/** `display`, `write` or `print`, with its relatives that end the line and that break long ones. */
function printers(mode: PrintMode, how: string, shown: string): Export[] {
  // Only `print` takes a depth. At 1 it is as if inside a quote, which it then leaves out.
  const depths = mode === "print" ? [integerIn(0, 1, "(or/c 0 1)")] : [];
  const show = ({ voice }: Machine, value: Value, depth?: number): string =>
    depth === 1 ? voice.pretty(value, "write") : voice[mode](value);
  return [
    effect({
      name: mode,
      in: FROM_ASL,
      doc: `Prints the value ${how}.`,
      example: [`(${mode} "hi")`, shown],
      params: [anything],
      optional: [outputPort, ...depths],
      run: (machine, value, port, depth?) =>
        say(machine, mode, () => show(machine, value, depth), port),
    }),
    effect({
      name: `${mode}ln`,
      in: "racket/base",
      doc: `Like ${mode}, and then ends the line.`,
      example: [`(${mode}ln "hi")`, shown],
      params: [anything],
      optional: [positional(outputPort), ...depths],
      run: (machine, value, port, depth?) =>
        say(machine, mode, () => `${show(machine, value, depth)}\n`, port),
    }),
    effect({
      name: `pretty-${mode}`,
      in: "racket/pretty",
      doc: `Like ${mode}ln, but breaks a long value into indented lines.`,
      example: [`(pretty-${mode} "hi")`, shown],
      params: [anything],
      optional: [outputPort, ...depths],
      run: (machine, value, port, depth?) =>
        prettyPrint(machine, value, depth === 1 ? "write" : mode, port),
    }),
  ];
}

export const outputPrimitives = (): Export[] => [
  ...printers("display", "for people, with no quotes around strings", "hi"),
  ...printers("write", "as data that read would take back", '"hi"'),
  ...printers("print", "as the language prints results", '"hi"'),
  effect({
    name: "pretty-print",
    in: "asl",
    doc: "Like write, but breaks a long value into indented lines, and ends the last.",
    example: ["(pretty-print '(a b))", "(a b)"],
    params: [anything],
    run: (machine, value) => prettyPrint(machine, value, "write"),
  }),
  effect({
    name: "pretty-format",
    in: "racket/pretty",
    doc: "What pretty-print would print, as a string, within a number of columns if one is given.",
    example: ["(pretty-format '(aa bb) 5)", '"\'(aa\\n  bb)"'],
    params: [anything],
    optional: [columns],
    keywords: { mode: oneOf("print", "write", "display") },
    run: (machine, value, width, { mode = "print" }) =>
      new Str(prettyText(machine, value, mode, width)),
  }),
  builtInParameter({
    name: "pretty-print-columns",
    in: "racket/pretty",
    doc: "The parameter that holds the width within which pretty-print stays.",
    example: ["(pretty-print-columns)", "79"],
    holds: columns,
    get: (machine) => machine.state(PrettySettings).columns,
    set: (machine, width) => {
      machine.state(PrettySettings).columns = width;
    },
  }),
  effect({
    name: "newline",
    in: FROM_ASL,
    doc: "Ends the line.",
    example: ['(begin (display "a") (newline) (display "b"))', "a\nb"],
    params: [],
    optional: [outputPort],
    run: (machine, port) => emit(machine, "newline", "\n", port),
  }),
  effect({
    name: "printf",
    in: FROM_ASL,
    doc: "Prints what format makes of the pattern and the values.",
    example: ['(printf "~a + ~a" 1 2)', "1 + 2"],
    params: [text],
    rest: anything,
    run: (machine, pattern, args) =>
      say(machine, "printf", () => fillPattern(machine, "printf", pattern, args)),
  }),
  effect({
    name: "fprintf",
    in: "racket/base",
    doc: "Like printf, to the given port.",
    example: ['(fprintf (current-output-port) "~s" "hi")', '"hi"'],
    params: [outputPort, text],
    rest: anything,
    run: (machine, port, pattern, args) =>
      say(machine, "fprintf", () => fillPattern(machine, "fprintf", pattern, args), port),
  }),
  effect({
    name: "eprintf",
    in: "racket/base",
    doc: "Like printf, to the current error port.",
    example: ['(parameterize ([current-error-port (current-output-port)]) (eprintf "oh"))', "oh"],
    params: [text],
    rest: anything,
    run: (machine, pattern, args) => {
      const { error } = machine.state(CurrentPorts);
      return say(machine, "eprintf", () => fillPattern(machine, "eprintf", pattern, args), error);
    },
  }),
  effect({
    name: "write-string",
    in: "racket/base",
    doc: "Prints the string, or a part of it, and gives the number of characters printed.",
    example: ['(write-string "abc")', "abc3"],
    params: [string],
    optional: [outputPort, exactNatural, exactNatural],
    run: (machine, str, port, from, to) => {
      const [start, end] = checkRange("write-string", str, from, to);
      emit(machine, "write-string", str.slice(start, end), port);
      return end - start;
    },
  }),
  effect({
    name: "write-char",
    in: "racket/base",
    doc: "Prints the character itself.",
    example: ["(write-char #\\a)", "a"],
    params: [charText],
    optional: [outputPort],
    run: (machine, character, port) => emit(machine, "write-char", character, port),
  }),
  effect({
    name: "display-lines",
    in: "racket/port",
    doc: "Displays each item of the list on a line of its own.",
    example: ["(display-lines '(a b))", "a\nb"],
    params: [items],
    optional: [outputPort],
    keywords: { separator: anything },
    run: (machine, values, port, { separator }) =>
      say(machine, "display-lines", () => displayedLines(machine, values, separator), port),
  }),
];
