/** Racket's exception structures, and errors as the values that a handler gets. */

import { VariableError } from "../../runtime/cells.ts";
import type { Entered } from "../../runtime/extents.ts";
import type { StructName } from "../../syntax/binding.ts";
import { type Contract, contract } from "../../values/contract.ts";
import { RacketError, says, type Voice } from "../../values/problem.ts";
import { StructType } from "../../values/struct.ts";
import { Str, symbolNamed } from "../../values/text.ts";
import { Opaque, type Value } from "../../values/value.ts";
import { string } from "../contracts.ts";
import type { Export } from "../declare.ts";
import { BuiltInStructure } from "../structure.ts";

/** A set of continuation marks. As the second field of an exception, it knows the error behind that. */
export class Marks extends Opaque {
  constructor(
    readonly origin?: RacketError,
    /** The extents that hold the marks. */
    readonly innermost?: Entered,
  ) {
    super("continuation-mark-set");
  }
}

export const NO_MARKS: Opaque = new Marks();

/** Parents come first. A type's library is racket/base unless it says otherwise. */
const KINDS: readonly (readonly [name: string, parent: string, fields: string[], home?: string])[] =
  [
    ["exn", "", ["message", "continuation-marks"]],
    ["exn:break", "exn", ["continuation"]],
    ["exn:fail", "exn", []],
    ["exn:fail:contract", "exn:fail", []],
    ["exn:fail:contract:arity", "exn:fail:contract", []],
    ["exn:fail:contract:blame", "exn:fail:contract", ["object"], "racket/contract"],
    ["exn:fail:contract:continuation", "exn:fail:contract", []],
    ["exn:fail:contract:divide-by-zero", "exn:fail:contract", []],
    ["exn:fail:contract:variable", "exn:fail:contract", ["id"]],
    ["exn:fail:filesystem", "exn:fail", []],
    ["exn:fail:filesystem:exists", "exn:fail:filesystem", []],
    ["exn:fail:object", "exn:fail", [], "racket/class"],
    ["exn:fail:support", "exn:fail", [], "racket/generic"],
    ["exn:fail:read", "exn:fail", ["srclocs"]],
    ["exn:fail:read:eof", "exn:fail:read", []],
    ["exn:fail:resource", "exn:fail", ["resource"], "racket/sandbox"],
    ["exn:fail:syntax", "exn:fail", ["exprs"]],
    ["exn:fail:unsupported", "exn:fail", []],
    ["exn:fail:user", "exn:fail", []],
    ["exn:test", "exn:fail", [], "rackunit"],
    ["exn:test:check", "exn:test", ["stack"], "rackunit"],
  ];

const TYPES = new Map<string, StructType>();
for (const [name, parent, fields] of KINDS) {
  TYPES.set(name, new StructType({ name, fields, transparent: true }, TYPES.get(parent)));
}
// racket/match provides only the predicate of this one.
const NO_MATCH = { name: "exn:misc:match", fields: [], transparent: true };
TYPES.set(NO_MATCH.name, new StructType(NO_MATCH, TYPES.get("exn:fail")));

/** The structure type called `name`, or else its nearest ancestor. */
export function exnType(name: string): StructType {
  return TYPES.get(name) ?? exnType(name.replace(/:[^:]*$/, ""));
}

/** What `raise` throws. */
export class Raised extends RacketError {
  /** The error that a handler caught, if `value` is that again. */
  readonly origin: RacketError | undefined;

  constructor(readonly value: Value) {
    const [message, given] = exnType("exn").has(value) ? value.fields() : [];
    super(
      message instanceof Str ? () => message.text : says`uncaught exception: ${value}`,
      "exn:fail",
    );
    this.origin = given instanceof Marks ? given.origin : undefined;
    this.span = this.origin?.span;
  }
}

/** What a handler gets for `error`. */
export function raisedValue(error: RacketError, voice: Voice): Value {
  if (error instanceof Raised) return error.value;
  const detail = error instanceof VariableError ? symbolNamed(error.name) : null;
  return exnType(error.type).make(new Str(error.wording(voice), false), new Marks(error), detail);
}

export const marks: Contract<Marks> = contract(
  "continuation-mark-set?",
  (value) => value instanceof Marks,
);

function allEntries(): Export[] {
  const names = new Map<string, StructName>();
  return KINDS.flatMap(([name, parent, , home = "racket/base"]) => {
    const type = exnType(name);
    const structure = new BuiltInStructure(home, type, {
      expression: `(${name} "no" (current-continuation-marks)${type.size > 2 ? " 1" : ""})`,
      fields: name === "exn" ? ['"no"', "#<continuation-mark-set>"] : ["1"],
    });
    const entries = structure.whole(names.get(parent), [string, marks]);
    names.set(name, entries[0]);
    // racket/generic defines its exception with `struct`, which gives no `make-` name.
    return entries.filter((entry) => entry.name !== "make-exn:fail:support");
  });
}

export const exnStructures = (): Export[] => allEntries();
