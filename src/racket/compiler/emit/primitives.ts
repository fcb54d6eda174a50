/** Calls of primitives that are known while compiling. */

import { anything } from "../../values/contract.ts";
import { arityOf, contractAt, type Primitive } from "../../values/primitive.ts";
import { arityIncludes } from "../../values/procedure.ts";
import type { PrimitiveCall } from "../ir.ts";
import {
  argumentNames,
  directCounts,
  dispatchOn,
  flexibleProcedure,
  maskOfAll,
} from "./dispatch.ts";
import { shortcutFor } from "./inline.ts";
import { laterShortcuts } from "./later-shortcuts.ts";
import { blaming, type Script } from "./script.ts";
import { type Operand, orElse } from "./shortcut.ts";

/** Calls with more arguments than this are rare, and are checked by the machine's loop. */
const MOST_UNROLLED = 16;

/** The code for `call`, whose arguments are `args`. */
export function primitiveCall(
  { primitive, site }: PrimitiveCall,
  args: readonly Operand[],
  script: Script,
): string {
  const fits = arityIncludes(arityOf(primitive), args.length);
  const shortcut = fits ? shortcutFor(primitive, args, script) : undefined;
  if (primitive.parameters) return flexibleProcedure(primitive.parameters, `${args}`, script);
  return orElse(shortcut, () =>
    fits && args.length <= MOST_UNROLLED
      ? `${checkedEntry(primitive, args.length, script)}(${[site, ...args]})`
      : blaming(site, generalCall(primitive, args, script)),
  );
}

/** `primitive` as a value, with direct code for the numbers of arguments that it most often gets. */
export function primitiveValue(primitive: Primitive, script: Script): string {
  const constant = script.constant(primitive);
  const counts = directCounts(arityOf(primitive));
  const code = script.helper(`${constant} as a value`, () =>
    dispatchOn(counts, (args) =>
      orElse(
        shortcutFor(primitive, args, script),
        () => `${checkedEntry(primitive, args.length, script)}(${["m.site-base", ...args]})`,
      ),
    ),
  );
  return script.linked(`m.procedureOf(${constant},${maskOfAll(counts)},${code})`);
}

/**
 * A function that does what `machine.callPrimitive` does for `count` arguments, with no loop. It
 * takes the site too, since V8 inlines only functions whose own code is short.
 */
function checkedEntry(primitive: Primitive, count: number, script: Script): string {
  return script.helper(`${script.constant(primitive)} on ${count}`, () => {
    const args = argumentNames(count);
    const checks: string[] = [];
    const received = args.map((arg, position) => {
      const { accepts, convert } = contractAt(primitive, position);
      if (accepts !== anything.accepts) checks.push(`${script.constant(accepts)}(${arg})`);
      return convert ? `${script.constant(convert)}(${arg})` : arg.code;
    });
    const accepted = { guard: checks.join("&&"), value: runCall(primitive, received, script) };
    const full = orElse(accepted, () => generalCall(primitive, args, script));
    const code = laterShortcuts(primitive, args).reduceRight(
      (otherwise, shortcut) => orElse(shortcut, () => otherwise),
      `(m.site=base+site,${full})`,
    );
    return `(${["site", ...args]}){return ${code}}`;
  });
}

function runCall(primitive: Primitive, received: readonly string[], script: Script): string {
  const { protocol, params, optional, rest, keywords, binary, run } = primitive;
  const isBinary = binary !== undefined && received.length === 2;
  const named = params.length + (optional?.length ?? 0);
  const args = isBinary
    ? [...received]
    : Array.from({ length: named }, (_, i) => received[i] ?? "undefined");
  if (rest && !isBinary) args.push(`[${received.slice(named)}]`);
  if (keywords) args.push("{}");
  if (protocol !== "pure") args.unshift("m");
  const call = `${script.constant(isBinary ? binary : run)}(${args})`;
  return protocol === "task" ? `m.perform(${call})` : call;
}

function generalCall(primitive: Primitive, args: readonly Operand[], script: Script): string {
  return `m.callPrimitive(${script.constant(primitive)},[${args}])`;
}
