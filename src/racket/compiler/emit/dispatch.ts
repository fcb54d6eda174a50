/** Direct code for procedures that take more than one number of arguments. */
import { ABSENT, type Makings, type ParameterList } from "../../values/flexible.ts";
import { type Arity, maskOf } from "../../values/procedure.ts";
import type { Script } from "./script.ts";
import { Operand } from "./shortcut.ts";

/** Calls with at least this many optional arguments are rare, and go through the machine. */
const FEWEST_INDIRECT = 4;

/** The numbers of arguments within `arity` that are worth code of their own. */
export function directCounts({ min, max }: Arity): number[] {
  return Array.from({ length: Math.min(max - min + 1, FEWEST_INDIRECT) }, (_, more) => min + more);
}

export function maskOfAll(counts: readonly number[]): number {
  return counts.reduce((mask, count) => mask | maskOf(count), 0);
}

/** The parameters and body of a function that gives `resultFor` its arguments, for each of `counts`. */
export function dispatchOn(
  counts: readonly number[],
  resultFor: (args: Operand[]) => string,
): string {
  const params = argumentNames(counts.at(-1) as number);
  const cases = counts.map((count) => {
    const result = `return ${resultFor(params.slice(0, count))};`;
    return count === params.length ? result : `if(arguments.length===${count})${result}`;
  });
  return `(${params}){var x;${cases.join("")}}`;
}

/** Code that wraps the procedure `worker` in one that has these `parameters`. */
export function flexibleProcedure(
  parameters: ParameterList,
  worker: string,
  script: Script,
): string {
  const constant = script.constant(parameters);
  const { arity, keywords } = parameters.signature;
  if (keywords?.required.length) return `${constant}.wrap(${worker})`;
  const asCode: Makings<Operand | string> = {
    absent: script.constant(ABSENT),
    empty: "null",
    cons: (first, rest) => `new Pair(${first},${rest})`,
  };
  const counts = directCounts(arity);
  const code = script.helper(constant, () =>
    dispatchOn(
      counts,
      (args) => `this.captured.code(${parameters.arrange(args, undefined, asCode)})`,
    ),
  );
  return `${constant}.wrap(${worker},${maskOfAll(counts)},${code})`;
}

export function argumentNames(count: number): Operand[] {
  return Array.from({ length: count }, (_, position) => new Operand(`a${position}`));
}
