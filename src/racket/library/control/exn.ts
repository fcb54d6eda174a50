/** Racket's exception structures, and errors as the values that a handler gets. */

import type { StructName } from "../../syntax/binding.ts";
import type { Entry } from "../../syntax/entry.ts";
import { listFrom } from "../../values/list.ts";
import { type ExnType, RacketError, says, type Voice } from "../../values/problem.ts";
import { StructType, structPrimitive } from "../../values/struct.ts";
import { Str } from "../../values/text.ts";
import { Opaque, type Value } from "../../values/value.ts";
import { type Export, primitive } from "../declare.ts";
import { BuiltInStructure } from "../structure.ts";

export const NO_MARKS: Opaque = new Opaque("continuation-mark-set");

/** Each type's own fields. Its parent is named by all but the last part of its name. */
const FIELDS: Readonly<Record<string, readonly string[]>> = {
  exn: ["message", "continuation-marks"],
  "exn:fail": [],
  "exn:fail:contract": [],
  "exn:fail:contract:arity": [],
  "exn:fail:contract:divide-by-zero": [],
  "exn:fail:contract:variable": ["id"],
  "exn:fail:contract:blame": ["object"],
  "exn:fail:filesystem": [],
  "exn:fail:filesystem:exists": [],
  "exn:fail:read": ["srclocs"],
  "exn:fail:syntax": ["exprs"],
  "exn:fail:unsupported": [],
  "exn:fail:user": [],
  "exn:break": ["continuation"],
};

function parentName(name: string): string {
  return name.replace(/:?[^:]*$/, "");
}

const TYPES = new Map<string, StructType>();
for (const [name, fields] of Object.entries(FIELDS)) {
  TYPES.set(name, new StructType({ name, fields, transparent: true }, TYPES.get(parentName(name))));
}

/** The structure type called `name`, or else its nearest ancestor. */
export function exnType(name: ExnType | "exn"): StructType {
  return TYPES.get(name) ?? exnType(parentName(name) as ExnType);
}

/** What `raise` throws. */
export class Raised extends RacketError {
  constructor(readonly value: Value) {
    const message = exnType("exn").has(value) && value.field(0);
    super(
      message instanceof Str ? () => message.text : says`uncaught exception: ${value}`,
      "exn:fail",
    );
  }
}

/** What a handler gets for `error`. */
export function raisedValue(error: RacketError, voice: Voice): Value {
  if (error instanceof Raised) return error.value;
  return new (exnType(error.type).Instance)(
    new Str(error.wording(voice), false),
    NO_MARKS,
    listFrom([]),
  );
}

function entriesOf(type: StructType, names: Map<StructType | undefined, StructName>): Export[] {
  const { name } = type.shape;
  const sample = `(${name} "no" (current-continuation-marks)${type.size > 2 ? " 1" : ""})`;
  const home = name.endsWith(":blame") ? "racket/contract" : "racket/base";
  const structure = new BuiltInStructure(home, type, {
    expression: sample,
    fields: name === "exn" ? ['"no"', "#<continuation-mark-set>"] : ["1"],
  });
  const make = structPrimitive(name, type, { role: "make" });
  const makes = (maker: string): Entry => ({
    name: maker,
    in: home,
    doc: `Makes an ${name} exception.`,
    example: [`(exn-message ${sample.replace(name, maker)})`, '"no"'],
  });
  const parent = names.get(type.parent);
  const struct = structure.name(make, { ...makes(name), constructs: true, parent });
  names.set(type, struct);
  return [struct, { ...make, ...makes(`make-${name}`) }, ...structure.readers];
}

function allEntries(): Export[] {
  const names = new Map<StructType | undefined, StructName>();
  return [...TYPES.values()].flatMap((type) => entriesOf(type, names));
}

export const exnStructures: readonly Export[] = [
  ...allEntries(),
  primitive({
    name: "current-continuation-marks",
    in: "racket/base",
    doc: "What the constructor of an exception takes after the message. Here it holds no marks.",
    example: ["(current-continuation-marks)", "#<continuation-mark-set>"],
    params: [],
    run: () => NO_MARKS,
  }),
];
