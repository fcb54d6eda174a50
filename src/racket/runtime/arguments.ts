/** Checks a call's arguments against what the procedure takes. */
import type { Contract } from "../values/contract.ts";
import { failure, type RacketError } from "../values/problem.ts";
import {
  arityError,
  arityIncludes,
  type KeywordArguments,
  type Signature,
} from "../values/procedure.ts";
import type { Value } from "../values/value.ts";

/** Throws unless `signature` takes this many arguments and these keywords. */
export function checkCall(signature: Signature, count: number, given?: KeywordArguments): void {
  const error = misfit(signature, count, given);
  if (error) throw error;
}

/** What is wrong with calling a procedure on this many arguments and these keywords, if anything. */
export function misfit(
  signature: Signature,
  count: number,
  given?: ReadonlyMap<string, unknown>,
): RacketError | undefined {
  const { name = "#<procedure>", arity, keywords } = signature;
  if (given && keywords?.allowed !== "any") {
    for (const keyword of given.keys()) {
      if (keywords?.allowed.includes(keyword)) continue;
      const what = keywords ? "expect an argument with given keyword" : "accept keyword arguments";
      return failure`application: procedure does not ${what}\n  procedure: ${name}\n  given keyword: #:${keyword}`;
    }
  }
  if (!arityIncludes(arity, count)) {
    if (!given?.size) return arityError(signature, count);
    const noun = count === 1 ? "argument" : "arguments";
    return failure`application: no case matching ${count} non-keyword ${noun}\n  procedure: ${name}`;
  }
  const missing = keywords?.required.find((keyword) => !given?.has(keyword));
  if (missing === undefined) return undefined;
  return failure`application: required keyword argument not supplied\n  procedure: ${name}\n  required keyword: #:${missing}`;
}

/** What a primitive receives for the argument at `position`, if `contract` accepts it. */
export function pass(
  who: string,
  contract: Contract,
  args: readonly Value[],
  position: number,
): unknown {
  const given = args[position] as Value;
  if (!contract.accepts(given)) throw contract.refuse({ who, given, position, args });
  return contract.convert ? contract.convert(given) : given;
}
