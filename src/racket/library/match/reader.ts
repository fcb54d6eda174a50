/** Reads the patterns of `match`. */

import type { StructName } from "../../syntax/binding.ts";
import type { Datum, Identifier, ListDatum } from "../../syntax/datum.ts";
import { itemsIn, keywordOf } from "../../syntax/form.ts";
import { allFieldsOf } from "../../syntax/forms/racket/structures.ts";
import type { Scope } from "../../syntax/scope.ts";
import type { Writer } from "../../syntax/writer.ts";
import { SourceError, unsupported } from "../../values/problem.ts";
import { Box } from "../../values/value.ts";
import { ANYTHING, all, type Pattern, part, test } from "./pattern.ts";
import {
  ellipsisIn,
  empty,
  equalTo,
  hashTable,
  list,
  quasi,
  regexp,
  stream,
  unordered,
  vector,
} from "./shapes.ts";
import { hashPattern } from "./tables.ts";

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
      return datum.items ? vector(this.write, datum.items, this.read) : equalTo(this.write, datum);
    if (ellipsisIn(datum) !== undefined) throw this.error("incorrect use of ... in pattern", datum);
    return datum.name === "_" ? ANYTHING : { kind: "variable", name: datum };
  };

  private readList(datum: ListDatum): Pattern {
    const { write, read } = this;
    const [head, ...parts] = datum.items;
    const struct = this.scope.lookup(head);
    if (struct && struct.kind !== "variable") this.scope.note(head, struct);
    const expansion = struct?.kind === "form" && struct.macro?.expandPattern(datum, this.scope);
    if (expansion) return read(expansion);
    if (struct?.kind === "struct") return this.struct(struct, parts, datum);
    // Racket knows most patterns by their spelling, and those that it defines by their binding.
    const keyword = (struct?.kind === "form" && this.scope.builtInName(head)) || keywordOf(datum);
    const exactly = (count: number): [Datum, Datum] => {
      if (parts.length !== count) throw this.error("syntax error in pattern", datum);
      return parts as [Datum, Datum];
    };
    const [first = datum, ...others] = parts;
    switch (head?.kind === "identifier" && !datum.tail && keyword) {
      case "quote":
        return equalTo(write, exactly(1)[0]);
      case "quasiquote":
        return quasi(write, exactly(1)[0], read);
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
          list(write, others, read, empty(write)),
        );
      case "list-no-order":
        return unordered(write, parts, read);
      case "==":
        return test((value) => write`(${others[0] ?? write`equal?`} ${first} ${value})`);
      case "list":
        return list(write, parts, read, empty(write));
      case "cons":
        return list(write, [exactly(2)[0]], read, read(exactly(2)[1]));
      case "list*":
      case "list-rest":
        return list(write, parts.slice(0, -1), read, read(parts.at(-1) ?? exactly(1)[0]));
      case "vector":
        return vector(write, parts, read);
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
      case "stream":
        return stream(
          write,
          parts,
          read,
          test((value) => write`(stream-empty? ${value})`),
        );
      case "stream*":
        return stream(write, parts.slice(0, -1), read, read(parts.at(-1) ?? exactly(1)[0]));
      case "hash":
      case "hash*":
        return hashPattern(write, datum, keyword === "hash*", read);
      case "hash-table":
        return hashTable(write, parts, read);
      case "regexp":
      case "pregexp":
        return regexp(
          write,
          keyword === "regexp" ? write`regexp` : write`pregexp`,
          first,
          others.map(read),
        );
    }
    throw this.error("syntax error in pattern", datum);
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
    const struct = this.scope.use(name);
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

  private error(message: string, { span }: Datum): SourceError {
    return new SourceError(`${this.who}: ${message}`, span);
  }
}
