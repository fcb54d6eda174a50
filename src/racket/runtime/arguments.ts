/** Checks a call's arguments against what the procedure takes. */
import type { Contract } from "../values/contract.ts";
import { ANY_KEYWORDS, arityOf, contractAt, type Primitive } from "../values/primitive.ts";
import { failure, type RacketError } from "../values/problem.ts";
import {
  arityError,
  arityIncludes,
  type KeywordArguments,
  type Signature,
} from "../values/procedure.ts";
import type { Value } from "../values/value.ts";

export function signatureOf(primitive: Primitive): Signature {
  const { name, keywords, struct } = primitive;
  return {
    name,
    arity: arityOf(primitive),
    keywords: keywords && {
      allowed: keywords === ANY_KEYWORDS ? "any" : Object.keys(keywords),
      required: [],
    },
    printsName: struct === undefined,
  };
}

/** Throws unless `signature` takes this many arguments and these keywords. */
export function checkCall(signature: Signature, count: number, given?: KeywordArguments): void {
  const isUsual = given === undefined && !signature.keywords?.required.length;
  if (isUsual && arityIncludes(signature.arity, count)) return;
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

/** What `primitive.run` receives for `args`, whose number has been checked. */
export function receive(
  primitive: Primitive,
  args: readonly Value[],
  given?: KeywordArguments,
): unknown[] {
  const { name, params, optional, rest, keywords } = primitive;
  const named = params.length + (optional?.length ?? 0);
  const received: unknown[] = [];
  const others = new Array<unknown>(Math.max(0, args.length - named));
  for (let position = 0; position < args.length; position++) {
    const value = pass(name, contractAt(primitive, position), args, position);
    if (position < named) received.push(value);
    else others[position - named] = value;
  }
  while (received.length < named) received.push(undefined);
  if (rest) received.push(others);
  if (keywords && !given) received.push({});
  if (keywords && given) {
    const entries = Array.from(given, ([keyword, value]) => [
      keyword,
      keywords === ANY_KEYWORDS ? value : pass(name, keywords[keyword] as Contract, [value], 0),
    ]);
    received.push(Object.fromEntries(entries));
  }
  return received;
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
