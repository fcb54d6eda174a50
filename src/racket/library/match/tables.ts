/** The `hash` and `hash*` patterns, which look keys up in a table. */
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { keywordIn } from "../../syntax/expression.ts";
import { formError } from "../../syntax/form.ts";
import type { Writer } from "../../syntax/writer.ts";
import { ImmutableHash, type MutableHash } from "../../values/hash.ts";
import { hash, mutableCopy } from "../collections/tables.ts";
import { items } from "../contracts.ts";
import { effect } from "../declare.ts";
import { ANYTHING, all, type Pattern, part, test } from "./pattern.ts";

type Lookup = readonly [key: Datum, pattern: Datum, fallback?: Datum];

/** A table of the same kind, without the keys. */
const without = effect({
  name: "match",
  params: [hash, items],
  run(machine, table, keys) {
    if (table instanceof ImmutableHash)
      return keys.reduce<ImmutableHash>((rest, key) => rest.without(key), table);
    const rest = mutableCopy(machine, table) as MutableHash;
    for (const key of keys) rest.delete(key);
    return rest;
  },
});

/** `(hash key pattern ... option)`, or if `isGrouped`, `(hash* [key pattern] ... option)`. */
export function hashPattern(
  write: Writer,
  datum: ListDatum,
  isGrouped: boolean,
  read: (item: Datum) => Pattern,
): Pattern {
  const parts = datum.items.slice(1);
  const rest = keywordIn(parts.at(-2)) === "rest" ? parts.splice(-2)[1] : undefined;
  const isStated = !rest && /^(?:open|closed)$/.test(keywordIn(parts.at(-1)) ?? "");
  const isOpen = isStated ? keywordIn(parts.pop()) === "open" : isGrouped;
  const lookups = isGrouped ? parts.map((each) => groupIn(datum, each)) : pairsIn(datum, parts);
  // The patterns below are given a list of the table and its keys, so that each key is computed once.
  const found = lookups.map(([, pattern, fallback], index) => {
    const operands = (both: Datum): Datum[] => [
      write`(car ${both})`,
      write`(list-ref ${both} ${write.quote(index + 1)})`,
    ];
    const otherwise = fallback ? write`(lambda () ${fallback})` : [];
    return all(
      fallback ? ANYTHING : test((both) => write`(hash-has-key? ${operands(both)})`),
      part((both) => write`(hash-ref ${operands(both)} ${otherwise})`, read(pattern)),
    );
  });
  if (rest || !isOpen) {
    const others = rest ? read(rest) : test((table) => write`(hash-empty? ${table})`);
    found.push(part((both) => write`(${without} (car ${both}) (cdr ${both}))`, others));
  }
  return all(
    test((value) => write`(hash? ${value})`),
    part((table) => write`(list ${table} ${lookups.map(([key]) => key)})`, all(...found)),
  );
}

function groupIn(datum: ListDatum, group: Datum): Lookup {
  const parts = group.kind === "list" ? group.items : [];
  const [key, pattern, keyword, fallback] = parts;
  const isWhole = parts.length === 2 || (parts.length === 4 && keywordIn(keyword) === "default");
  if (!key || !pattern || !isWhole) throw formError(datum, "expect a key-value group", group);
  return [key, pattern, fallback];
}

function pairsIn(datum: ListDatum, parts: readonly Datum[]): Lookup[] {
  if (parts.length % 2 === 1) throw formError(datum, "key does not have a value");
  return parts.flatMap((key, at) => (at % 2 === 0 ? [[key, parts[at + 1] as Datum] as const] : []));
}
