/** Ports that read and write files. */

import type { Machine, Task } from "../../runtime/machine.ts";
import { encodeUtf8 } from "../../values/bytes.ts";
import { InputPort, OutputPort } from "../../values/port.ts";
import { RacketError, says } from "../../values/problem.ts";
import type { Result } from "../../values/procedure.ts";
import { type Export, effect, task } from "../declare.ts";
import { FROM_ASL } from "../homes.ts";
import { oneOf, unsupportedArgument } from "../text/contracts.ts";
import { fullPath, kindOf, pathText, readText, writeBytes, writeBytesAt } from "./file-system.ts";
import {
  CurrentPorts,
  close,
  inputUser,
  outputUser,
  readingFrom,
  thunk,
  writingTo,
} from "./ports.ts";

const IF_EXISTS = [
  "error",
  "append",
  "update",
  "can-update",
  "replace",
  "truncate",
  "must-truncate",
  "truncate/replace",
] as const;

/** What opening a file for output does to one that is there already. */
export type IfExists = (typeof IF_EXISTS)[number];

/** The mode only matters on Windows, where Racket's text mode changes line endings; ours does not. */
export const INPUT_KEYWORDS = { mode: oneOf("binary", "text") };
const permissions = unsupportedArgument("setting a file's permissions");
export const PERMISSION_KEYWORDS = { permissions, "replace-permissions?": permissions };
export const OUTPUT_KEYWORDS = {
  ...INPUT_KEYWORDS,
  ...PERMISSION_KEYWORDS,
  exists: oneOf(...IF_EXISTS),
};

export function openInput(machine: Machine, name: string): InputPort {
  return new InputPort(fullPath(machine, name), readText(machine, name));
}

/** A port passes its text on once it holds more than this many characters. */
const MOST_PENDING = 65_536;

/** The ports that hold text which is not yet in their files. */
class UnflushedPorts {
  readonly ports = new Set<OutputPort>();
}

/**
 * Runs a program or an interaction. However it ends, the current ports are then as they were, and
 * what it wrote to files that it never closed is saved, as Racket saves it on exit.
 */
export async function withPortsRestored(machine: Machine, run: () => unknown): Promise<void> {
  const current = machine.state(CurrentPorts);
  const { input, error } = current;
  const { output } = machine;
  try {
    await run();
  } finally {
    Object.assign(current, { input, error });
    machine.output = output;
    for (const port of machine.state(UnflushedPorts).ports) port.flush();
  }
}

/** Makes or empties the file, or refuses it, as `ifExists` asks. */
function prepare(machine: Machine, path: string, ifExists: IfExists): void {
  const kind = kindOf(machine, { full: path });
  if (kind === "file" && ifExists === "error") {
    const wording = says`open-output-file: file exists\n  path: ${path}`;
    throw new RacketError(wording, "exn:fail:filesystem:exists");
  }
  if (kind === undefined && (ifExists === "update" || ifExists === "must-truncate")) {
    const wording = says`open-output-file: error opening file\n  path: ${path}\n  system error: No such file or directory`;
    throw new RacketError(wording, "exn:fail:filesystem:errno");
  }
  const keeps = ifExists === "append" || ifExists.endsWith("update");
  if (kind !== "file" || !keeps) writeBytes(machine, { full: path }, new Uint8Array());
}

export function openOutput(
  machine: Machine,
  name: string,
  ifExists: IfExists = "error",
): OutputPort {
  const path = fullPath(machine, name);
  const unflushed = machine.state(UnflushedPorts).ports;
  prepare(machine, path, ifExists);
  let offset = ifExists.endsWith("update") ? 0 : Infinity;
  let pending = "";
  const write = (text: string): void => {
    pending += text;
    unflushed.add(port);
    if (pending.length > MOST_PENDING) flush();
  };
  const flush = (): void => {
    // A file that was deleted while it was open stays deleted.
    if (!unflushed.delete(port) || kindOf(machine, { full: path }) !== "file") return;
    const added = encodeUtf8(pending);
    pending = "";
    writeBytesAt(machine, { full: path }, offset, added);
    offset += added.length;
  };
  const port = new OutputPort(path, write, flush);
  return port;
}

function* closingAfter(machine: Machine, port: InputPort | OutputPort, body: () => Result): Task {
  return yield machine.extents.within({ after: () => close(port) }, body);
}

/** An example that writes a line to a scratch file with `write`, and reads it back with `read`. */
export function fileExample(write: string, read: string, printed: string): Export["example"] {
  return [`(define f "note.txt")\n${write}\n${read}\n(delete-file f)`, printed];
}

export const WRITE_NOTE = '(with-output-to-file f (λ () (display "hi")))';
export const READ_NOTE = "(with-input-from-file f read-line)";

export const filePortPrimitives = (): Export[] => [
  effect({
    name: "open-input-file",
    in: "racket/base",
    doc: "A port that reads the file.",
    example: fileExample(WRITE_NOTE, "(read-line (open-input-file f))", '"hi"'),
    params: [pathText],
    keywords: INPUT_KEYWORDS,
    run: openInput,
  }),
  effect({
    name: "open-output-file",
    in: "racket/base",
    doc: "A port that writes a new file; #:exists says what to do if there is one already.",
    example: fileExample(
      '(let ([out (open-output-file f)]) (display "hi" out) (close-output-port out))',
      READ_NOTE,
      '"hi"',
    ),
    params: [pathText],
    keywords: OUTPUT_KEYWORDS,
    run: (machine, name, { exists }) => openOutput(machine, name, exists),
  }),
  task({
    name: "with-input-from-file",
    in: FROM_ASL,
    doc: "Calls the function, which reads from the file.",
    example: [
      '(with-output-to-file "in.txt" (λ () (write 7)))\n(with-input-from-file "in.txt" read)',
      "7",
    ],
    params: [pathText, thunk],
    keywords: INPUT_KEYWORDS,
    run: (machine, name, body) => {
      const port = openInput(machine, name);
      return closingAfter(machine, port, () => readingFrom(machine, port, body));
    },
  }),
  task({
    name: "with-output-to-file",
    in: FROM_ASL,
    doc: "Calls the function, and saves what it prints in a new file.",
    example: [
      '(with-output-to-file "out.txt" (λ () (write 7)))\n(with-input-from-file "out.txt" read)',
      "7",
    ],
    params: [pathText, thunk],
    keywords: OUTPUT_KEYWORDS,
    run: (machine, name, body, { exists }) => {
      const port = openOutput(machine, name, exists);
      return closingAfter(machine, port, () => writingTo(machine, port, body));
    },
  }),
  ...["call-with-input-file", "call-with-input-file*"].map((name) =>
    task({
      name,
      in: "racket/base",
      doc: "Calls the function with a port that reads the file, and then closes it.",
      example: fileExample(WRITE_NOTE, `(${name} f read-line)`, '"hi"'),
      params: [pathText, inputUser],
      keywords: INPUT_KEYWORDS,
      run: (machine, file, body) => {
        const port = openInput(machine, file);
        return closingAfter(machine, port, () => machine.apply(body, [port]));
      },
    }),
  ),
  ...["call-with-output-file", "call-with-output-file*"].map((name) =>
    task({
      name,
      in: "racket/base",
      doc: "Calls the function with a port that writes a new file, and then closes it.",
      example: fileExample(`(${name} f (λ (out) (display "hi" out)))`, READ_NOTE, '"hi"'),
      params: [pathText, outputUser],
      keywords: OUTPUT_KEYWORDS,
      run: (machine, file, body, { exists }) => {
        const port = openOutput(machine, file, exists);
        return closingAfter(machine, port, () => machine.apply(body, [port]));
      },
    }),
  ),
];
