/** Calls of primitives that are known while compiling. */
import { anything } from "../values/contract.ts";
import { arityOf, contractAt, maySuspend, type Primitive } from "../values/primitive.ts";
import { arityIncludes } from "../values/procedure.ts";
import type { Span } from "../values/span.ts";
import { shortcutFor } from "./inline.ts";
import { laterShortcuts } from "./later-shortcuts.ts";
import type { Routine } from "./routine.ts";
import { orElse } from "./shortcut.ts";
import type { Unit } from "./unit.ts";

/** Calls with more arguments than this are rare, and are checked by the machine's loop. */
const MOST_UNROLLED = 16;

export interface PrimitiveCall {
  readonly code: string;
  readonly maySuspend: boolean;
  readonly isBoolean: boolean;
}

/** A call of `primitive` on the names or literals `args`. */
export function primitiveCall(
  primitive: Primitive,
  args: readonly string[],
  span: Span,
  routine: Routine,
): PrimitiveCall {
  const { unit } = routine;
  const fits = arityIncludes(arityOf(primitive), args.length);
  let shortcut = fits ? shortcutFor(primitive, args, unit) : undefined;
  if (shortcut?.guard && routine.knows(shortcut.guard)) shortcut = { value: shortcut.value };
  const full = (): string =>
    fits && args.length <= MOST_UNROLLED
      ? `${checkedEntry(primitive, args.length, unit)}(${[routine.siteAt(span), ...args]})`
      : routine.blaming(span, generalCall(primitive, args, unit));
  return {
    code: orElse(shortcut, full),
    maySuspend: maySuspend(primitive),
    isBoolean: shortcut?.isBoolean ?? false,
  };
}

/** `primitive` as a value, with direct code for the number of arguments that it most often gets. */
export function primitiveValue(primitive: Primitive, unit: Unit): string {
  const constant = unit.constant(primitive);
  const { min, max } = arityOf(primitive);
  const count = primitive.rest ? Math.max(min, 2) : Math.min(max, Math.max(min, 1));
  const code = unit.helper(`${constant} as a value`, () => {
    const args = argumentNames(count);
    const full = (): string =>
      `${checkedEntry(primitive, count, unit)}(${["m.site-base", ...args]})`;
    return `(${args}){var x;return ${orElse(shortcutFor(primitive, args, unit), full)}}`;
  });
  return unit.linked(`m.procedureOf(${constant},${count},${code})`);
}

/**
 * A function that does what `machine.callPrimitive` does for `count` arguments, with no loop. It
 * takes the site too, since V8 inlines only functions whose own code is short.
 */
function checkedEntry(primitive: Primitive, count: number, unit: Unit): string {
  return unit.helper(`${unit.constant(primitive)} on ${count}`, () => {
    const args = argumentNames(count);
    const checks: string[] = [];
    const received = args.map((arg, position) => {
      const { accepts, convert } = contractAt(primitive, position);
      if (accepts !== anything.accepts) checks.push(`${unit.constant(accepts)}(${arg})`);
      return convert ? `${unit.constant(convert)}(${arg})` : arg;
    });
    const accepted = { guard: checks.join("&&"), value: runCall(primitive, received, unit) };
    const code = [...laterShortcuts(primitive, args), accepted].reduceRight(
      (otherwise, shortcut) => orElse(shortcut, () => otherwise),
      generalCall(primitive, args, unit),
    );
    return `(${["site", ...args]}){m.site=base+site;return ${code}}`;
  });
}

function runCall(primitive: Primitive, received: readonly string[], unit: Unit): string {
  const { protocol, params, optional, rest, keywords, binary, run } = primitive;
  const isBinary = binary !== undefined && received.length === 2;
  const named = params.length + (optional?.length ?? 0);
  const args = isBinary
    ? [...received]
    : Array.from({ length: named }, (_, i) => received[i] ?? "undefined");
  if (rest && !isBinary) args.push(`[${received.slice(named)}]`);
  if (keywords) args.push("{}");
  if (protocol !== "pure") args.unshift("m");
  const call = `${unit.constant(isBinary ? binary : run)}(${args})`;
  return protocol === "task" ? `m.perform(${call})` : call;
}

function generalCall(primitive: Primitive, args: readonly string[], unit: Unit): string {
  return `m.callPrimitive(${unit.constant(primitive)},[${args}])`;
}

function argumentNames(count: number): string[] {
  return Array.from({ length: count }, (_, position) => `a${position}`);
}
