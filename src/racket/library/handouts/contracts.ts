import { type Contract, contract, converted } from "../../values/contract.ts";
import { nameOf, symbolNamed } from "../../values/text.ts";

/** One of the symbols that `names` lists, received as its name. */
export function symbolAmong<Name extends string>(names: readonly Name[]): Contract<Name> {
  const expected = `(or/c ${names.map((name) => `'${name}`).join(" ")})`;
  const among = contract(expected, (v): v is symbol =>
    names.some((name) => v === symbolNamed(name)),
  );
  return converted(among, (symbol) => nameOf(symbol) as Name);
}
