/** Reads the patterns of `match`. */
import type { StructName } from "../../syntax/binding.ts";
import type { Datum, Identifier, ListDatum } from "../../syntax/datum.ts";
import { identifierIn, itemsIn, keywordOf } from "../../syntax/form.ts";
import { allFieldsOf } from "../../syntax/forms/racket/structures.ts";
import type { Scope } from "../../syntax/scope.ts";
import type { Writer } from "../../syntax/writer.ts";
import { SourceError, unsupported } from "../../values/problem.ts";
import { Box } from "../../values/value.ts";

/** The few kinds of pattern that all of the written ones come down to. */
export type Pattern =
  | { readonly kind: "variable"; readonly name: Identifier }
  /** `question` is true of the value. */
  | { readonly kind: "test"; readonly question: (value: Datum) => Datum }
  /** What `part` makes of the value matches `pattern`. */
  | { readonly kind: "part"; readonly part: (value: Datum) => Datum; readonly pattern: Pattern }
  | { readonly kind: "and" | "or" | "not"; readonly patterns: readonly Pattern[] }
  | Repetition
  /** A list whose items can be put in an order in which they match `items` and then `others`. */
  | { readonly kind: "unordered"; readonly items: readonly Pattern[]; readonly others: Pattern };

/** At least `fewest` items that match `item`, and then what matches `rest`. */
export interface Repetition {
  readonly kind: "repetition";
  readonly item: Pattern;
  readonly fewest: number;
  readonly rest: Pattern;
  /** How many pairs `rest` takes, unless it has a repetition of its own. */
  readonly restLength: number | undefined;
}

export const ANYTHING: Pattern = { kind: "and", patterns: [] };

function all(...patterns: Pattern[]): Pattern {
  return { kind: "and", patterns };
}

function test(question: (value: Datum) => Datum): Pattern {
  return { kind: "test", question };
}

function part(select: (value: Datum) => Datum, pattern: Pattern): Pattern {
  return { kind: "part", part: select, pattern };
}

/** The fewest repetitions that `datum` asks for, if it is `...` or one of its relatives. */
function ellipsisIn(datum: Datum | undefined): number | undefined {
  const found =
    datum?.kind === "identifier" ? /^(?:\.\.\.|___|(?:\.\.|__)(\d+))$/.exec(datum.name) : null;
  return found ? Number(found[1] ?? 0) : undefined;
}

export class PatternReader {
  constructor(
    private readonly scope: Scope,
    private readonly write: Writer,
    /** The name of the form that the patterns are in. */
    private readonly who: string,
  ) {}

  read = (datum: Datum): Pattern => {
    if (datum.kind === "list") return this.readList(datum);
    if (datum.kind === "literal" && datum.value instanceof Box)
      throw unsupported("#& in a pattern", datum.span);
    if (datum.kind === "literal")
      return datum.items ? this.vector(datum.items, this.read) : this.equalTo(datum);
    if (ellipsisIn(datum) !== undefined) throw this.error("incorrect use of ... in pattern", datum);
    return datum.name === "_" ? ANYTHING : { kind: "variable", name: datum };
  };

  private readList(datum: ListDatum): Pattern {
    const { write, read } = this;
    const [head, ...parts] = datum.items;
    const struct = this.scope.lookup(head);
    if (struct?.kind === "struct") return this.struct(struct, parts, datum);
    const keyword = keywordOf(datum);
    const exactly = (count: number): [Datum, Datum] => {
      if (parts.length !== count) throw this.error("syntax error in pattern", datum);
      return parts as [Datum, Datum];
    };
    const [first = datum, ...others] = parts;
    switch (head?.kind === "identifier" && !datum.tail && keyword) {
      case "quote":
        return this.equalTo(exactly(1)[0]);
      case "quasiquote":
        return this.readQuasi(exactly(1)[0]);
      case "var":
        return exactly(1)[0].kind === "identifier"
          ? { kind: "variable", name: first as Identifier }
          : read(first);
      case "and":
      case "or":
      case "not":
        return { kind: keyword as "and" | "or" | "not", patterns: parts.map(read) };
      case "?":
        if (parts.length === 0) break;
        return all(
          test((value) => write`(${first} ${value})`),
          ...others.map(read),
        );
      case "app":
        if (others.length === 1)
          return part((value) => write`(${first} ${value})`, read(exactly(2)[1]));
        return part(
          (value) => write`(call-with-values (lambda () (${first} ${value})) list)`,
          this.list(others, read, this.equalTo(write`()`)),
        );
      case "list-no-order":
        return this.unordered(parts, read, this.equalTo(write`()`));
      case "==":
        return test((value) => write`(${others[0] ?? write`equal?`} ${first} ${value})`);
      case "list":
        return this.list(parts, read, this.equalTo(write`()`));
      case "cons":
        return this.list([exactly(2)[0]], read, read(exactly(2)[1]));
      case "list*":
      case "list-rest":
        return this.list(parts.slice(0, -1), read, read(parts.at(-1) ?? exactly(1)[0]));
      case "vector":
        return this.vector(parts, read);
      case "box":
        return this.record(write`box?`, [write`unbox`], exactly(1));
      case "mcons":
        return this.record(write`mpair?`, [write`mcar`, write`mcdr`], exactly(2));
      case "struct":
        if (others[0]?.kind === "identifier" && others[0].name === "_")
          return this.namedFields(this.structNamed(first), []);
        return this.struct(this.structNamed(exactly(2)[0]), itemsIn(datum, others[0]), datum);
      case "struct*":
        return this.namedFields(this.structNamed(exactly(2)[0]), itemsIn(datum, others[0]));
      case "hash-table":
        return this.hashTable(parts);
      case "regexp":
      case "pregexp": {
        const regexp = write`(let ([r ${first}]) (if (string? r) (${keyword === "regexp" ? write`regexp` : write`pregexp`} r) r))`;
        const groups = all(
          test((found) => found),
          ...others.map(read),
        );
        return part(
          (value) => write`(and (string? ${value}) (regexp-match ${regexp} ${value}))`,
          groups,
        );
      }
    }
    throw this.error("syntax error in pattern", datum);
  }

  private readQuasi = (datum: Datum): Pattern => {
    if (datum.kind === "literal" && datum.items) return this.vector(datum.items, this.readQuasi);
    if (datum.kind !== "list") return this.equalTo(datum);
    const { items, tail } = datum;
    const isCall = (at: number, keyword: string): boolean =>
      items.length === at + 2 &&
      keywordOf(items[at] as Datum) === keyword &&
      items[at]?.kind === "identifier";
    const last = items.at(-1);
    // The reader sees (a . ,b) as (a unquote b).
    if (items.length >= 2 && isCall(items.length - 2, "unquote")) {
      return this.list(items.slice(0, -2), this.readQuasi, this.read(last as Datum));
    }
    if (!tail && last?.kind === "list" && keywordOf(last) === "unquote-splicing" && last.items[1]) {
      return this.list(items.slice(0, -1), this.readQuasi, this.read(last.items[1]));
    }
    const at = items.findIndex(
      (item) => item.kind === "list" && keywordOf(item) === "unquote-splicing",
    );
    if (at !== -1) {
      const [, inner] = itemsIn(datum, items[at]);
      const after = this.readQuasi({ ...datum, items: items.slice(at + 1) });
      const spliced =
        inner?.kind === "list" && keywordOf(inner) === "list"
          ? inner.items.slice(1)
          : [
              identifierIn(datum, inner, "non-list pattern inside unquote-splicing"),
              this.write`...`,
            ];
      return this.list(
        items.slice(0, at),
        this.readQuasi,
        this.list(spliced, this.read, after, false),
      );
    }
    return this.list(items, this.readQuasi, this.equalTo(tail ?? this.write`()`));
  };

  private equalTo(datum: Datum): Pattern {
    return test((value) => this.write`(equal? ${value} (quote ${datum}))`);
  }

  /** The pattern for `items`, which may have ellipses, and then `end`, which has pairs unless `isWhole`. */
  private list(
    items: readonly Datum[],
    read: (item: Datum) => Pattern,
    end: Pattern,
    isWhole = true,
  ): Pattern {
    const { write } = this;
    let rest = end;
    let restLength = isWhole ? 0 : undefined;
    for (let at = items.length - 1; at >= 0; at--) {
      const fewest = at > 0 ? ellipsisIn(items[at]) : undefined;
      if (fewest !== undefined) {
        rest = { kind: "repetition", item: read(items[--at] as Datum), fewest, rest, restLength };
        restLength = undefined;
      } else {
        const first = part((value) => write`(car ${value})`, read(items[at] as Datum));
        rest = all(
          test((value) => write`(pair? ${value})`),
          first,
          part((value) => write`(cdr ${value})`, rest),
        );
        if (restLength !== undefined) restLength++;
      }
    }
    return rest;
  }

  private vector(items: readonly Datum[], read: (item: Datum) => Pattern): Pattern {
    const { write } = this;
    const list = this.list(items, read, this.equalTo(write`()`));
    return all(
      test((value) => write`(vector? ${value})`),
      part((value) => write`(vector->list ${value})`, list),
    );
  }

  private record(predicate: Datum, selectors: readonly Datum[], parts: readonly Datum[]): Pattern {
    const { write } = this;
    const fields = selectors.map((selector, index) =>
      part((value) => write`(${selector} ${value})`, this.read(parts[index] as Datum)),
    );
    return all(
      test((value) => write`(${predicate} ${value})`),
      ...fields,
    );
  }

  private structNamed(name: Datum): StructName {
    const struct = this.scope.lookup(name);
    if (struct?.kind !== "struct")
      throw this.error(`${keywordOf(name)} does not refer to a structure definition`, name);
    return struct;
  }

  private struct(struct: StructName, parts: readonly Datum[], datum: Datum): Pattern {
    const selectors = allFieldsOf(struct).map(({ get }) => get);
    if (parts.length !== selectors.length) {
      const counts = `number of fields for structure ${struct.name}: expected ${selectors.length} but got ${parts.length}`;
      const missing = selectors.slice(parts.length).map(({ name }) => name);
      throw this.error(
        missing.length > 0
          ? `insufficient ${counts}; missing fields (${missing.join(" ")})`
          : `excess ${counts}`,
        datum,
      );
    }
    return this.record(
      this.write`${struct.test}`,
      selectors.map((get) => this.write`${get}`),
      parts,
    );
  }

  private namedFields(struct: StructName, fields: readonly Datum[]): Pattern {
    const pairs = fields.map((field) => itemsIn(field, field) as [Datum, Datum]);
    const selectors = pairs.map(([name]) => {
      const field = struct.fields.find((each) => each.name === keywordOf(name));
      if (!field) throw this.error("field name not associated with given structure type", name);
      return this.write`${field.get}`;
    });
    return this.record(
      this.write`${struct.test}`,
      selectors,
      pairs.map(([, pattern]) => pattern),
    );
  }

  /** `items` in any order. The last may have an ellipsis; otherwise `end` matches what is left. */
  private unordered(
    items: readonly Datum[],
    read: (item: Datum) => Pattern,
    end: Pattern,
  ): Pattern {
    const count = items.length - (ellipsisIn(items.at(-1)) === undefined ? 0 : 2);
    const others = this.list(items.slice(count), read, end);
    return { kind: "unordered", items: items.slice(0, count).map(read), others };
  }

  /** If all keys are literals, they are looked up, and the table may have others. */
  private hashTable(entries: readonly Datum[]): Pattern {
    const { write } = this;
    const isTable = test((value) => write`(hash? ${value})`);
    const pairs = entries.map((entry) => (entry.kind === "list" ? entry.items : []));
    const isLiteral = (key?: Datum): boolean =>
      key !== undefined && (key.kind === "literal" || keywordOf(key) === "quote");
    if (pairs.length === 0 || !pairs.every(([key, value]) => isLiteral(key) && value)) {
      const readEntry = (entry: Datum): Pattern =>
        this.read(entry.kind === "list" ? write`(list ${entry.items})` : entry);
      const listed = this.unordered(entries, readEntry, this.equalTo(write`()`));
      return all(
        isTable,
        part((table) => write`(hash-map ${table} list)`, listed),
      );
    }
    const lookups = (pairs as [Datum, Datum][]).flatMap(([key, pattern]) => [
      test((table) => write`(hash-has-key? ${table} ${key})`),
      part((table) => write`(hash-ref ${table} ${key})`, this.read(pattern)),
    ]);
    return all(isTable, ...lookups);
  }

  private error(message: string, { span }: Datum): SourceError {
    return new SourceError(`${this.who}: ${message}`, span);
  }
}
