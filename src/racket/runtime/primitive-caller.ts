import type { Contract } from "../values/contract.ts";
import { ANY_KEYWORDS, arityOf, type Primitive, type Protocol } from "../values/primitive.ts";
import type { KeywordArguments, Result, Signature } from "../values/procedure.ts";
import type { Value } from "../values/value.ts";
import { pass } from "./arguments.ts";
import type { Machine, Task } from "./machine.ts";

/**
 * Calls a primitive on an array of arguments. It copies what it needs, since entries come in dozens
 * of shapes, and V8 reads a property slowly once it has seen more than four.
 */
export class PrimitiveCaller {
  readonly signature: Signature;
  private readonly name: string;
  private readonly protocol: Protocol;
  private readonly run: Primitive["run"];
  /** The required parameters, and then the optional ones. */
  private readonly named: readonly Contract[];
  private readonly rest: Contract | undefined;
  private readonly keywords: Primitive["keywords"];

  constructor(primitive: Primitive) {
    const { name, params, optional, keywords, struct } = primitive;
    this.name = name;
    this.protocol = primitive.protocol;
    this.run = primitive.run;
    this.named = optional ? [...params, ...optional] : params;
    this.rest = primitive.rest;
    this.keywords = keywords;
    const allowed = keywords === ANY_KEYWORDS ? "any" : Object.keys(keywords ?? {});
    this.signature = {
      name,
      arity: arityOf(primitive),
      keywords: keywords && { allowed, required: [] },
      printsName: struct === undefined,
    };
  }

  /** The arguments and the keywords must fit the signature. */
  call(machine: Machine, args: readonly Value[], keywords?: KeywordArguments): Result {
    const { name, protocol, run, named, rest } = this;
    const received: unknown[] = protocol === "pure" ? [] : [machine];
    for (let at = 0; at < named.length; at++) {
      received.push(at < args.length ? pass(name, named[at] as Contract, args, at) : undefined);
    }
    if (rest) received.push(this.others(rest, args));
    if (this.keywords) received.push(keywords ? this.byName(keywords) : {});
    const result = run(...(received as never[]));
    return protocol === "task" ? machine.perform(result as Task) : (result as Result);
  }

  private others(rest: Contract, args: readonly Value[]): unknown[] {
    const start = this.named.length;
    const others: unknown[] = args.slice(start);
    for (let at = start; at < args.length; at++)
      others[at - start] = pass(this.name, rest, args, at);
    return others;
  }

  private byName(given: KeywordArguments): object {
    const { name, keywords } = this;
    if (keywords === ANY_KEYWORDS) return Object.fromEntries(given);
    const received: Record<string, unknown> = {};
    for (const [keyword, value] of given)
      received[keyword] = pass(name, keywords?.[keyword] as Contract, [value], 0);
    return received;
  }
}
