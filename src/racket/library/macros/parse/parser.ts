/** Matches syntax against the patterns of `syntax-parse`, and runs the code within them. */
import type { Machine } from "../../../runtime/machine.ts";
import type { Datum } from "../../../syntax/datum.ts";
import { itemsOf, type List } from "../../../values/list.ts";
import { Str } from "../../../values/text.ts";
import { Opaque, type Value } from "../../../values/value.ts";
import { Matcher, type Matches, type Mismatch, type Row, rowOf } from "../matcher.ts";
import type { Action, Described, Pattern } from "../pattern.ts";
import { listLike, restOf, Syntax } from "../syntax-object.ts";
import { Failures } from "./failures.ts";

/** A clause of `syntax-parse`, or one pattern of a syntax class. */
export interface Variant {
  readonly pattern: Pattern;
  readonly conditions: readonly Pattern[];
  /** How many slots it has. */
  readonly size: number;
  /** The slots of the attributes that its class gives. */
  readonly attributes?: readonly number[];
}

/** A syntax class that has been given its arguments. */
export class Parser extends Opaque {
  constructor(
    readonly variants: readonly Variant[],
    /** For each variant, a list of the functions that its codes stand for. */
    readonly codes: readonly Value[],
    readonly description: string | undefined,
    readonly isOpaque: boolean,
  ) {
    super("syntax-class");
  }
}

/** Thrown on going back to a `~!`, after which nothing else may be tried. */
class Cut {}

function* delimited(matches: Matches): Matches {
  try {
    yield* matches;
  } catch (thrown) {
    if (!(thrown instanceof Cut)) throw thrown;
  }
}

function isAction(pattern: Pattern): boolean {
  if (pattern.kind === "and") return pattern.parts.every(isAction);
  if (pattern.kind === "post") return isAction(pattern.pattern);
  return ["cut", "do", "bind", "parse", "fail"].includes(pattern.kind);
}

export class VariantMatcher extends Matcher {
  private codes: Value[];

  constructor(
    machine: Machine,
    private readonly variant: Variant,
    codes: Value,
    private failures: Failures,
    private readonly subject: Datum,
  ) {
    super(machine, variant.size);
    this.codes = itemsOf(codes as List);
  }

  /** The last code of a clause is its body. Gives that, and what to call it with. */
  body(): [Value, Value[]] {
    return [this.codes.at(-1) as Value, [this.found(), new Syntax(this.subject)]];
  }

  /** Each way in which the pattern matches and the conditions then hold. */
  *matches(row: Row, at: number): Matches {
    const { pattern, conditions } = this.variant;
    for (const end of this.match(pattern, row, at))
      for (const _ of this.match({ kind: "sequence", parts: conditions }, row, at)) yield end;
  }

  override match(pattern: Pattern, row: Row, at: number): Matches {
    // At the end of the list, report only that a term is missing, and not what each alternative
    // wanted.
    const isCompound = pattern.kind === "and" || pattern.kind === "or";
    if (isCompound && !row.list.items[at] && isOneTerm(pattern))
      return super.match(pattern, row, at);
    switch (pattern.kind) {
      case "and":
        return this.all(pattern.parts, row, at);
      case "or":
        return this.any(pattern.parts, pattern.slots, row, at);
      case "described":
        return this.described(pattern, row, at);
      case "not":
      case "peek-not":
        return this.none(pattern, row, at);
      case "peek":
      case "commit":
        return this.first(pattern.pattern, row, at, pattern.kind === "peek");
      case "delimit-cut":
        return delimited(this.match(pattern.pattern, row, at));
      case "post":
        return this.match(
          pattern.pattern,
          { ...row, path: [...row.path, at, Infinity, pattern.order] },
          at,
        );
      case "cut":
      case "do":
      case "bind":
      case "parse":
      case "fail":
        return this.act(pattern, row, at);
      default:
        return super.match(pattern, row, at);
    }
  }

  protected override mismatch(why: Mismatch, row: Row, at: number, pattern?: Pattern): void {
    this.failures.add({ why, row, at, pattern });
  }

  private evaluate(code: number): Value {
    const args = [this.found(), new Syntax(this.subject)];
    return this.machine.runAtOnce(() => this.machine.apply(this.codes[code] as Value, args));
  }

  /** All of `parts` that take terms must take the same ones. */
  private *all([first, ...rest]: readonly Pattern[], row: Row, at: number, end?: number): Matches {
    if (!first) return yield end ?? at;
    for (const own of this.match(first, row, at)) {
      if (isAction(first)) yield* this.all(rest, row, at, end);
      else if (own === (end ?? own)) yield* this.all(rest, row, at, own);
    }
  }

  private *any(parts: readonly Pattern[], slots: readonly number[], row: Row, at: number): Matches {
    for (const part of parts) {
      this.fill(slots, []);
      yield* this.match(part, row, at);
    }
  }

  private *first(pattern: Pattern, row: Row, at: number, isPeek: boolean): Matches {
    const { done, value } = delimited(this.match(pattern, row, at)).next();
    if (!done) yield isPeek ? at : value;
  }

  private *none(whole: Pattern & { pattern: Pattern }, row: Row, at: number): Matches {
    const takesTerm = whole.kind === "not";
    if (takesTerm && !row.list.items[at]) return this.mismatch("too-few", row, at);
    const { failures } = this;
    this.failures = new Failures();
    const { done } = delimited(this.match(whole.pattern, row, at)).next();
    this.failures = failures;
    if (done) yield takesTerm ? at + 1 : at;
    else this.mismatch("term", row, at);
  }

  private *act(action: Action, row: Row, at: number): Matches {
    if (action.kind === "cut") {
      yield at;
      throw new Cut();
    }
    const value = this.evaluate(action.code);
    if (action.kind === "parse") {
      const inner = rowOf((value as Syntax).datum, [...row.path, at], row.within);
      for (const _ of this.match(action.pattern, inner, 0)) yield at;
    } else if (action.kind === "fail" && value !== false) {
      const text = this.evaluate(action.message);
      const blamed = value instanceof Syntax ? value.datum : undefined;
      this.mismatch({ message: text instanceof Str ? text.text : undefined, blamed }, row, at);
    } else {
      if (action.kind === "bind") this.slots[action.slot] = value;
      if (action.kind === "do")
        this.codes = [...this.codes.slice(0, action.code + 1), ...itemsOf(value as List)];
      yield at;
    }
  }

  private *described(pattern: Described, row: Row, at: number): Matches {
    const isSingle = pattern.pattern ? isOneTerm(pattern.pattern) : !pattern.isSplicing;
    if (isSingle && !row.list.items[at]) return this.mismatch("too-few", row, at, pattern);
    const parser = pattern.code === undefined ? undefined : (this.evaluate(pattern.code) as Parser);
    const { description, isOpaque } = parser ?? pattern;
    const inner = description ? { ...row, within: { description, isOpaque, row, at } } : row;
    if (!parser) return yield* this.match(pattern.pattern as Pattern, inner, at);
    const subject = isSingle ? (row.list.items[at] as Datum) : restOf(row.list, at);
    const found = variantMatches(this.machine, parser, this.failures, subject, inner, at);
    for (const [matcher, end] of found) {
      const whole = isSingle ? subject : listLike(row.list, row.list.items.slice(at, end));
      if (pattern.slot !== undefined) this.slots[pattern.slot] = new Syntax(whole);
      const values = matcher.variant.attributes?.map((slot) => matcher.slots[slot] as Value);
      this.fill(pattern.attributes ?? [], values ?? []);
      yield end;
    }
  }
}

function isOneTerm(pattern: Pattern): boolean {
  if (pattern.kind === "and" || pattern.kind === "or")
    return pattern.parts.length > 0 && pattern.parts.every(isOneTerm);
  if (pattern.kind === "described") return !pattern.isSplicing;
  return ["any", "literal", "datum", "test", "not", "list", "vector"].includes(pattern.kind);
}

/** The matches of each variant in turn, until there is a cut. */
export function* variantMatches(
  machine: Machine,
  { variants, codes }: Pick<Parser, "variants" | "codes">,
  failures: Failures,
  subject: Datum,
  row: Row,
  at: number,
): Generator<[VariantMatcher, number], void> {
  try {
    for (const [index, variant] of variants.entries()) {
      const matcher = new VariantMatcher(
        machine,
        variant,
        codes[index] as Value,
        failures,
        subject,
      );
      for (const end of matcher.matches(row, at)) yield [matcher, end];
    }
  } catch (thrown) {
    if (!(thrown instanceof Cut)) throw thrown;
  }
}
