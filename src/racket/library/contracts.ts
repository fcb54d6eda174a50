/** The contracts that primitives of every topic use. Those on numbers are in numbers/. */
import { type Contract, contract, converted } from "../values/contract.ts";
import { isList, itemsOf, type List } from "../values/list.ts";
import { arityIncludes, Procedure } from "../values/procedure.ts";
import { Char, Str } from "../values/text.ts";
import type { Value } from "../values/value.ts";

export { anything } from "../values/contract.ts";

export const boolean: Contract<boolean> = contract("boolean?", (v) => typeof v === "boolean");
export const symbol: Contract<symbol> = contract("symbol?", (v) => typeof v === "symbol");
export const char: Contract<Char> = contract("char?", (v) => v instanceof Char);
export const string: Contract<Str> = contract("string?", (v) => v instanceof Str);
export const procedure: Contract<Procedure> = contract("procedure?", (v) => v instanceof Procedure);
export const list: Contract<List> = contract("list?", isList);

/** A string, received as its text. */
export const text: Contract<string> = converted(string, (str) => str.text);

/** A list, received as an array. */
export const items: Contract<Value[]> = converted(list, itemsOf);

/** A list whose items all meet `item`, received as an array of what `item` makes of them. */
export function listOf<T>(item: Contract<T>, name = `(listof ${item.name})`): Contract<T[]> {
  const base = contract(name, (v): v is List => isList(v) && allAre(item, v));
  return converted(base, (values) =>
    item.convert ? itemsOf(values).map(item.convert) : (itemsOf(values) as T[]),
  );
}

function allAre({ accepts }: Contract, items: List): boolean {
  let at = items;
  while (at !== null && accepts(at.first)) at = at.rest;
  return at === null;
}

/** A procedure that can be called with `count` arguments. `name` is how errors put that. */
export function procedureTaking(count: number, name: string): Contract<Procedure> {
  return contract(
    name,
    (v): v is Procedure => v instanceof Procedure && arityIncludes(v.signature.arity, count),
  );
}

export const unary: Contract<Procedure> = procedureTaking(1, "(any/c . -> . any/c)");
export const binary: Contract<Procedure> = procedureTaking(2, "(any/c any/c . -> . any/c)");
