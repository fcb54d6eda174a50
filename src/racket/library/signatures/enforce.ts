/** Holds values to their signatures. A violation is recorded, and the program goes on. */
import type { Machine, Task } from "../../runtime/machine.ts";
import { TestLog } from "../../runtime/test-log.ts";
import { isEqual } from "../../values/equality.ts";
import { car, cdr, cons, isList, isPair, type List, Pair } from "../../values/list.ts";
import { RacketError, says, type Wording } from "../../values/problem.ts";
import { arityIncludes, generalProcedure, Procedure } from "../../values/procedure.ts";
import { type Rule, ValueSignature } from "../../values/signature.ts";
import type { Span } from "../../values/span.ts";
import type { StructType } from "../../values/struct.ts";
import type { Value } from "../../values/value.ts";

/** A value, and the part of a signature that it broke. */
type Breach = readonly [value: Value, signature: ValueSignature];

/** The pairs that have been checked, so that recursion down a list checks each only once. */
class CheckedPairs {
  readonly last = new WeakMap<object, { signature: ValueSignature; enforced: Value }>();
}

/** `value`, which must be a signature. */
export function asSignature(value: Value): ValueSignature {
  if (value instanceof ValueSignature) return value;
  throw new RacketError(says`signatures: expected a signature, found ${value}`, "exn:fail");
}

/** `signature`, or what it stands for if it is only a name or a call. */
export function* resolved(signature: ValueSignature): Task<ValueSignature> {
  const seen = new Set<ValueSignature>();
  let at = signature;
  while (at.rule.kind === "deferred") {
    if (seen.has(at)) throw new RacketError(says`recursive signature`);
    seen.add(at);
    at.rule.found ??= asSignature(yield at.rule.find.code());
    at = at.rule.found;
  }
  return at;
}

/** One checking of a value, which gathers the breaches. */
class Inquiry {
  readonly breaches: Breach[] = [];

  constructor(
    private readonly machine: Machine,
    /** What is being checked, such as "the result of f". */
    private readonly subject: string,
    private readonly stopsAtFirst = false,
    /** The calls of a function under this inquiry whose result an outer call will check. */
    private readonly tailCalls: ReadonlySet<Span | undefined> = new Set(),
  ) {}

  private get isOver(): boolean {
    return this.stopsAtFirst && this.breaches.length > 0;
  }

  /** Gives `value`, with each function in it wrapped so that its calls are checked. */
  *check(signature: ValueSignature, value: Value): Task {
    if (this.isOver) return value;
    const known = yield* resolved(signature);
    const enforced = yield* this.apply(known, value);
    if (enforced === undefined) this.breaches.push([value, signature]);
    return enforced === undefined ? value : enforced;
  }

  /** Like `check`, but through the machine's stack, since data can nest deeper than the native one. */
  private *checkPart(signature: ValueSignature, value: Value): Task {
    return yield this.machine.perform(this.check(signature, value));
  }

  /** `undefined` if `value` as a whole is not what `signature` describes. */
  private *apply(signature: ValueSignature, value: Value): Task<Value | undefined> {
    const { rule } = signature;
    const given = (holds: boolean): Value | undefined => (holds ? value : undefined);
    switch (rule.kind) {
      case "built-in":
        return given(rule.holds(value));
      case "predicate":
        return given((yield this.machine.apply(yield rule.test.code(), [value])) !== false);
      case "enum":
        return given(rule.choices.some((choice) => isEqual(choice, value)));
      case "mixed":
        return yield* this.checkAny(rule.parts, value);
      case "combined":
        return yield* this.checkAll(rule.parts, value);
      case "list":
        return isList(value) ? yield* this.checkList(signature, rule.item, value) : undefined;
      case "pair":
        return yield* this.checkPair(signature, rule.parts.map(asSignature), value);
      case "struct":
        return yield* this.checkStruct(rule, value);
      case "function":
        return value instanceof Procedure ? this.wrap(rule, value) : undefined;
      default:
        return value;
    }
  }

  private probe(): Inquiry {
    return new Inquiry(this.machine, this.subject, true);
  }

  private *checkAny(parts: readonly ValueSignature[], value: Value): Task<Value | undefined> {
    for (const part of parts) {
      const probe = this.probe();
      const enforced = yield* probe.checkPart(part, value);
      if (!probe.isOver) return enforced;
    }
    return undefined;
  }

  private *checkAll(parts: readonly ValueSignature[], value: Value): Task {
    const probe = this.probe();
    let enforced = value;
    for (const part of parts) enforced = yield* probe.checkPart(part, enforced);
    this.breaches.push(...probe.breaches);
    return enforced;
  }

  private *checkStruct(rule: Rule & { kind: "struct" }, value: Value): Task<Value | undefined> {
    const type = rule.type as StructType;
    if (!type.has(value)) return undefined;
    const probe = this.probe();
    for (const [index, part] of rule.parts.entries())
      yield* probe.checkPart(asSignature(part), value.field(index));
    this.breaches.push(...probe.breaches);
    return value;
  }

  private *checkList(signature: ValueSignature, item: ValueSignature, list: List): Task {
    const { last } = this.machine.state(CheckedPairs);
    const checked: [Pair, Value][] = [];
    let at = list;
    for (; at !== null && last.get(at)?.signature !== signature; at = at.rest) {
      checked.push([at, yield* this.checkPart(item, at.first)]);
      if (this.isOver) return list;
    }
    let enforced = (at && last.get(at)?.enforced) as List;
    for (const [pair, first] of checked.reverse()) {
      enforced = first === pair.first && enforced === pair.rest ? pair : new Pair(first, enforced);
      for (const key of [pair, enforced]) last.set(key, { signature, enforced });
    }
    return enforced;
  }

  private *checkPair(
    signature: ValueSignature,
    parts: readonly ValueSignature[],
    pair: Value,
  ): Task<Value | undefined> {
    if (!isPair(pair)) return undefined;
    const { last } = this.machine.state(CheckedPairs);
    const earlier = last.get(pair);
    if (earlier?.signature === signature) return earlier.enforced;
    // Noted beforehand too, so that the check of a cyclic list ends.
    last.set(pair, { signature, enforced: pair });
    const first = yield* this.checkPart(parts[0] as ValueSignature, car(pair));
    const rest = yield* this.checkPart(parts[1] as ValueSignature, cdr(pair));
    const enforced = first === car(pair) && rest === cdr(pair) ? pair : cons(first, rest);
    if (this.isOver) last.delete(pair);
    else last.set(pair, { signature, enforced });
    return enforced;
  }

  private wrap(rule: Rule & { kind: "function" }, inner: Procedure): Procedure | undefined {
    const { machine, subject, tailCalls } = this;
    const { name, arity } = inner.signature;
    if (!arityIncludes(arity, rule.params.length)) return undefined;
    function* call(args: readonly Value[]): Task {
      const { span } = machine;
      const given = new Inquiry(machine, `an argument of ${name ?? subject}`);
      const enforced: Value[] = [];
      for (const [index, arg] of args.entries()) {
        const param = rule.params[index];
        enforced.push(param ? yield* given.check(param, arg) : arg);
      }
      given.report(span);
      // Returning the call's own result makes it a tail call, so a checked loop takes no space.
      if (given.breaches.length > 0 || tailCalls.has(span))
        return machine.apply(inner, enforced) as Value;
      const result = yield machine.apply(inner, enforced);
      return yield* enforce(machine, rule.result, result, `the result of ${name ?? subject}`, span);
    }
    return generalProcedure({ name, arity }, (args) => machine.perform(call(args)), inner);
  }

  report(span: Span | undefined): void {
    for (const [value, { text }] of this.breaches) {
      const wording: Wording = says`signature violation: expected ${text} in ${this.subject}, but got ${value}`;
      this.machine.state(TestLog).addViolation({ span, wording });
    }
  }
}

/** Checks `value`, which reports call `subject`, and blames any violations on `span`. */
export function* enforce(
  machine: Machine,
  signature: ValueSignature,
  value: Value,
  subject: string,
  span: Span | undefined,
  tailCalls?: ReadonlySet<Span>,
): Task {
  const inquiry = new Inquiry(machine, subject, false, tailCalls);
  const enforced = yield* inquiry.check(signature, value);
  inquiry.report(span);
  return enforced;
}
