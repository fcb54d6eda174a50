/** The patterns for lists and for the other kinds of data that are built in. */
import type { Datum } from "../../syntax/datum.ts";
import { identifierIn, itemsIn, keywordOf } from "../../syntax/form.ts";
import type { Writer } from "../../syntax/writer.ts";
import { ANYTHING, all, type Pattern, part, type Repetition, test } from "./pattern.ts";

type Read = (item: Datum) => Pattern;

/** The fewest repetitions that `datum` asks for, if it is `...` or one of its relatives. */
export function ellipsisIn(datum: Datum | undefined): number | undefined {
  const found =
    datum?.kind === "identifier" ? /^(?:\.\.\.|___|(?:\.\.|__)(\d+))$/.exec(datum.name) : null;
  return found ? Number(found[1] ?? 0) : undefined;
}

/** Up to this long, a quoted list is quicker to match item by item than to compare. */
const LONGEST_SPELLED_OUT = 4;

export function equalTo(write: Writer, datum: Datum): Pattern {
  const items = datum.kind === "list" && !datum.tail ? datum.items : [];
  const isAtom = (item: Datum): boolean => item.kind !== "list" && ellipsisIn(item) === undefined;
  if (items.length > 0 && items.length <= LONGEST_SPELLED_OUT && items.every(isAtom)) {
    return list(write, items, (item) => equalTo(write, item), empty(write));
  }
  return test((value) => write`(equal? ${value} (quote ${datum}))`);
}

export function empty(write: Writer): Pattern {
  return { kind: "test", question: (value) => write`(null? ${value})`, isEnd: true };
}

/** In `(list first others ...)`, `others` is simply the rest, so it takes no time to match. */
function repeated(write: Writer, repetition: Repetition): Pattern {
  const { item, fewest, rest } = repetition;
  const takesAnything = item === ANYTHING || item.kind === "variable";
  if (!takesAnything || fewest > 0 || rest.kind !== "test" || !rest.isEnd) return repetition;
  return all(
    test((value) => write`(list? ${value})`),
    item,
  );
}

/** `items`, which may have ellipses, and then `end`, which may take pairs unless `isWhole`. */
export function list(
  write: Writer,
  items: readonly Datum[],
  read: Read,
  end: Pattern,
  isWhole = true,
): Pattern {
  // Once a value is known to be a list, each of its tails is a pair unless it is empty.
  const isProper = end.kind === "test" && end.isEnd === true && items.length > 1;
  const isPair = test((value) =>
    isProper ? write`(not (null? ${value}))` : write`(pair? ${value})`,
  );
  let rest = end;
  let restLength = isWhole ? 0 : undefined;
  for (let at = items.length - 1; at >= 0; at--) {
    const fewest = at > 0 ? ellipsisIn(items[at]) : undefined;
    if (fewest !== undefined) {
      const item = read(items[--at] as Datum);
      rest = repeated(write, { kind: "repetition", item, fewest, rest, restLength });
      restLength = undefined;
    } else {
      rest = all(
        isPair,
        part((value) => write`(car ${value})`, read(items[at] as Datum)),
        part((value) => write`(cdr ${value})`, rest),
      );
      if (restLength !== undefined) restLength++;
    }
  }
  return isProper
    ? all(
        test((value) => write`(list? ${value})`),
        rest,
      )
    : rest;
}

export function vector(write: Writer, items: readonly Datum[], read: Read): Pattern {
  return all(
    test((value) => write`(vector? ${value})`),
    part((value) => write`(vector->list ${value})`, list(write, items, read, empty(write))),
  );
}

/** A stream that starts with `items`, each of which may be `(values pattern ...)`, and goes on with `end`. */
export function stream(write: Writer, items: readonly Datum[], read: Read, end: Pattern): Pattern {
  const elements = items.reduceRight((rest, item) => {
    const results =
      item.kind === "list" && keywordOf(item) === "values" ? item.items.slice(1) : [item];
    return all(
      test((value) => write`(not (stream-empty? ${value}))`),
      part(
        (value) => write`(call-with-values (lambda () (stream-first ${value})) list)`,
        list(write, results, read, empty(write)),
      ),
      part((value) => write`(stream-rest ${value})`, rest),
    );
  }, end);
  return all(
    test((value) => write`(stream? ${value})`),
    elements,
  );
}

/** `items` in any order. The last may have an ellipsis. */
export function unordered(write: Writer, items: readonly Datum[], read: Read): Pattern {
  const count = items.length - (ellipsisIn(items.at(-1)) === undefined ? 0 : 2);
  const others = list(write, items.slice(count), read, empty(write));
  return { kind: "unordered", items: items.slice(0, count).map(read), others };
}

/** If all keys are literals, they are looked up, and the table may have others. */
export function hashTable(write: Writer, entries: readonly Datum[], read: Read): Pattern {
  const isTable = test((value) => write`(hash? ${value})`);
  const pairs = entries.map((entry) => (entry.kind === "list" ? entry.items : []));
  const isLookup = ([key, value]: readonly Datum[]): boolean =>
    key !== undefined &&
    value !== undefined &&
    (key.kind === "literal" || keywordOf(key) === "quote");
  if (pairs.length === 0 || !pairs.every(isLookup)) {
    const readEntry: Read = (entry) =>
      read(entry.kind === "list" ? write`(list ${entry.items})` : entry);
    const listed = unordered(write, entries, readEntry);
    return all(
      isTable,
      part((table) => write`(hash-map ${table} list)`, listed),
    );
  }
  const lookups = (pairs as [Datum, Datum][]).flatMap(([key, pattern]) => [
    test((table) => write`(hash-has-key? ${table} ${key})`),
    part((table) => write`(hash-ref ${table} ${key})`, read(pattern)),
  ]);
  return all(isTable, ...lookups);
}

/** A string in which `source`, a regexp or a string for `compile`, finds what matches `groups`. */
export function regexp(
  write: Writer,
  compile: Datum,
  source: Datum,
  groups: readonly Pattern[],
): Pattern {
  const compiled = write`(let ([given ${source}]) (if (string? given) (${compile} given) given))`;
  return part(
    (value) => write`(and (string? ${value}) (regexp-match ${compiled} ${value}))`,
    all(
      test((found) => found),
      ...groups,
    ),
  );
}

/** The operand of a quasiquote. `read` takes what is unquoted in it. */
export function quasi(write: Writer, datum: Datum, read: Read): Pattern {
  const quoted: Read = (item) => quasi(write, item, read);
  if (datum.kind === "literal" && datum.items) return vector(write, datum.items, quoted);
  if (datum.kind !== "list") return equalTo(write, datum);
  const { items, tail } = datum;
  const at = items.findIndex(
    (item) => item.kind === "list" && keywordOf(item) === "unquote-splicing",
  );
  if (at !== -1) {
    const [, inner = datum] = itemsIn(datum, items[at]);
    const later = items.slice(at + 1);
    const rest =
      later.length === 0 && !tail
        ? read(inner)
        : list(write, splicedItems(write, inner), read, quoted({ ...datum, items: later }), false);
    return list(write, items.slice(0, at), quoted, rest);
  }
  // The reader sees (a . ,b) as (a unquote b).
  const marker = items.at(-2);
  if (marker?.kind === "identifier" && marker.name === "unquote")
    return list(write, items.slice(0, -2), quoted, read(items.at(-1) as Datum));
  return list(write, items, quoted, tail ? equalTo(write, tail) : empty(write));
}

function splicedItems(write: Writer, inner: Datum): readonly Datum[] {
  if (inner.kind === "list" && keywordOf(inner) === "list") return inner.items.slice(1);
  return [
    identifierIn(write`match`, inner, "non-list pattern inside unquote-splicing"),
    write`...`,
  ];
}
