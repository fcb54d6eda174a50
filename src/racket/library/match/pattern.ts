/** Reads the patterns of `match`. */
import type { StructName } from "../../syntax/binding.ts";
import type { Datum, Identifier, ListDatum } from "../../syntax/datum.ts";
import { itemsIn, keywordOf } from "../../syntax/form.ts";
import { allFieldsOf } from "../../syntax/forms/racket/structures.ts";
import type { Scope } from "../../syntax/scope.ts";
import type { Writer } from "../../syntax/writer.ts";
import { SourceError, unsupported } from "../../values/problem.ts";

/** The few kinds of pattern that all of the written ones come down to. */
export type Pattern =
  | { readonly kind: "variable"; readonly name: Identifier }
  /** `question` is true of the value. */
  | { readonly kind: "test"; readonly question: (value: Datum) => Datum }
  /** What `part` makes of the value matches `pattern`. */
  | { readonly kind: "part"; readonly part: (value: Datum) => Datum; readonly pattern: Pattern }
  | { readonly kind: "and" | "or" | "not"; readonly patterns: readonly Pattern[] }
  | Repetition;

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

const LACKING = ["list-no-order", "hash", "hash*"];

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
        return all(
          test((value) => write`(${first} ${value})`),
          ...others.map(read),
        );
      case "app":
        return part((value) => write`(${first} ${value})`, read(exactly(2)[1]));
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
    if (LACKING.includes(keyword)) throw unsupported(`the pattern ${keyword}`, datum.span);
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
    const spliced = items.find(
      (item) => item.kind === "list" && keywordOf(item) === "unquote-splicing",
    );
    if (spliced) throw unsupported(",@ in the middle of a pattern", spliced.span);
    return this.list(items, this.readQuasi, this.equalTo(tail ?? this.write`()`));
  };

  private equalTo(datum: Datum): Pattern {
    return test((value) => this.write`(equal? ${value} (quote ${datum}))`);
  }

  /** The pattern for `items`, which may have ellipses, followed by `end`. */
  private list(items: readonly Datum[], read: (item: Datum) => Pattern, end: Pattern): Pattern {
    const { write } = this;
    let rest = end;
    let restLength: number | undefined = 0;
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

  private hashTable(entries: readonly Datum[]): Pattern {
    const { write } = this;
    const lookups = entries.flatMap((entry) => {
      const [key, pattern] = entry.kind === "list" ? entry.items : [];
      if (!key || !pattern || (key.kind !== "literal" && keywordOf(key) !== "quote")) {
        throw unsupported("a hash-table pattern whose keys are not literals", entry.span);
      }
      return [
        test((table) => write`(hash-has-key? ${table} ${key})`),
        part((table) => write`(hash-ref ${table} ${key})`, this.read(pattern)),
      ];
    });
    return all(
      test((value) => write`(hash? ${value})`),
      ...lookups,
    );
  }

  private error(message: string, { span }: Datum): SourceError {
    return new SourceError(`${this.who}: ${message}`, span);
  }
}
