/** Writes tests that a call passes, from the results that it gave. */
import type { Run } from "../../../racket/engine/index.ts";
import { isLevel } from "../../../racket/engine/levels.ts";
import { Cells } from "../../../racket/engine/machine.ts";
import {
  car,
  cdr,
  isEqual,
  isExact,
  isList,
  isNumber,
  isPair,
  lengthOf,
  Picture,
  pairedParts,
  Str,
  Struct,
  showResult,
  showResultWithPictures,
  type Value,
  within,
} from "../../../racket/engine/values.ts";

export type MomentTest = { readonly code: string } | { readonly refusal: string };

/** A check's name, and then its operands. */
type Check = readonly string[];

const COLUMNS = 76;
const TOLERANCE = "0.000001";
const MOST_ALTERNATIVES = 6;
/** If a result came up less often than this, there may well be others that never did. */
const FEWEST_SIGHTINGS = 20;

const KINDS: readonly (readonly [predicate: string, has: (value: Value) => boolean])[] = [
  ["number?", isNumber],
  ["string?", (value) => value instanceof Str],
  ["symbol?", (value) => typeof value === "symbol"],
  ["boolean?", (value) => typeof value === "boolean"],
  ["list?", isList],
  ["image?", (value) => value instanceof Picture],
];

const UNWRITABLE =
  "This world holds something that cannot be written down, such as a function, or an image that no constant names.";

export class TestWriter {
  private readonly isRackunit: boolean;

  constructor(
    private readonly run: Run,
    /** The program's text, in which a new name must not occur. */
    private readonly text: string,
  ) {
    this.isRackunit = !isLevel(run.program.language) && run.defines("check-equal?");
  }

  /** Tests of calling `name` on `args`. Several `results` are samples of a call that is random. */
  write(name: string, args: readonly Value[], results: readonly Value[]): MomentTest {
    if (!this.isRackunit && !this.run.defines("check-expect"))
      return { refusal: "Add (require rackunit) to the program first." };
    const [world, ...others] = args.map((value) => this.expressionFor(value));
    if (world === undefined) return { refusal: UNWRITABLE };
    const callOn = (start: string): string => `(${[spelled(name), start, ...others].join(" ")})`;
    if (results.length === 1) {
      const [check] = this.checksOfValue(callOn(world), results[0] as Value);
      return check ? this.ifNew(laidOut(check)) : { refusal: UNWRITABLE };
    }
    const constant = world.length > COLUMNS / 3 ? this.freshName() : undefined;
    const checks = this.checksOf(callOn(constant ?? world), results);
    if (checks.length === 0)
      return {
        refusal: "All of the next world depends on luck, so no test of it is sure to pass.",
      };
    const lines = [
      `;; ${name} draws random numbers, so this tests only what luck does not change.`,
      ...(constant ? [laidOut([`define ${constant}`, world])] : []),
      ...checks.map(laidOut),
    ];
    return this.ifNew(lines.join("\n"));
  }

  /** Compare tests without their indentation and their constant's name, which both differ each time. */
  private ifNew(code: string): MomentTest {
    const plain = (text: string): string =>
      `\n${text}`.replace(/\r?\n\s*/g, "\n").replace(/MOMENT-\d+/g, "MOMENT");
    return plain(this.text).includes(plain(code))
      ? { refusal: "The program has this test already." }
      : { code };
  }

  /** What holds for all of `values`, which are those that the expression `actual` had. */
  private checksOf(actual: string, values: readonly Value[]): Check[] {
    const first = values[0] as Value;
    if (values.every((value) => isEqual(value, first))) return this.checksOfValue(actual, first);
    if (first instanceof Struct && !first.type.parent && values.every((v) => first.type.has(v))) {
      const { name, fields } = first.type.shape;
      return fields.flatMap((field, index) => {
        if (!this.run.defines(`${name}-${field}`)) return [];
        const parts = values.map((value) => (value as Struct).field(index));
        return this.checksOf(`(${spelled(`${name}-${field}`)} ${actual})`, parts);
      });
    }
    const choices = alternativesIn(values)?.map((value) => this.expressionFor(value));
    if (choices?.every((choice) => choice !== undefined)) {
      return this.isRackunit
        ? [["check-not-false", `(member ${actual} (list ${choices.join(" ")}))`]]
        : [["check-member-of", actual, ...choices]];
    }
    const lengths = values.every(isList) ? values.map(lengthOf) : [];
    if (alternativesIn(lengths)?.length) return this.checksOf(`(length ${actual})`, lengths);
    const [predicate] =
      KINDS.find(([name, has]) => this.run.defines(name) && values.every(has)) ?? [];
    if (predicate === undefined) return [];
    return [
      this.isRackunit ? ["check-pred", predicate, actual] : ["check-satisfied", actual, predicate],
    ];
  }

  private checksOfValue(actual: string, value: Value): Check[] {
    const expected = this.expressionFor(value);
    if (expected === undefined) return [];
    const inexacts = inexactsIn(value);
    if (inexacts.length === 0)
      return [[this.isRackunit ? "check-equal?" : "check-expect", actual, expected]];
    // An infinity is within no distance of itself.
    if (inexacts.every((number) => within(1)(number, number)))
      return [["check-within", actual, expected, TOLERANCE]];
    return [
      [
        this.isRackunit ? "check-equal?" : "check-expect",
        `(equal? ${actual} ${expected})`,
        "#true",
      ],
    ];
  }

  /** `value` in constructors, whatever the program's own settings for printing, if it can be. */
  private expressionFor(value: Value): string | undefined {
    const { style } = this.run.program;
    const plain =
      style.kind === "teaching"
        ? ({ ...style, notation: "constructor", showSharing: false } as const)
        : style;
    const text = showResultWithPictures(value, plain, COLUMNS)
      .map((part) => (part instanceof Picture ? (this.constantFor(part) ?? "#<image>") : part))
      .join("");
    return /#<|\(lambda \(a1/.test(text.replace(/"(\\.|[^"\\])*"/g, "")) ? undefined : text;
  }

  private constantFor(picture: Picture): string | undefined {
    const cells = this.run.machine.state(Cells);
    const definitions = [...this.run.program.module.scope.definitions()];
    return definitions.find(
      ([, each]) => each.kind === "variable" && cells.of(each).value === picture,
    )?.[0];
  }

  private freshName(): string {
    for (let number = 1; ; number++) {
      const name = `MOMENT-${number}`;
      if (!this.text.includes(name) && !this.run.defines(name)) return name;
    }
  }
}

/** The different ones among `values`, if they are few, exact, and surely all that there are. */
function alternativesIn(values: readonly Value[]): Value[] | undefined {
  const seen: { readonly value: Value; count: number }[] = [];
  for (const value of values) {
    const old = seen.find((each) => isEqual(each.value, value));
    if (old) old.count++;
    else if (seen.push({ value, count: 1 }) > MOST_ALTERNATIVES) return undefined;
  }
  const isSure = seen.every(
    ({ value, count }) => count >= FEWEST_SIGHTINGS && inexactsIn(value).length === 0,
  );
  return isSure ? seen.map(({ value }) => value) : undefined;
}

function inexactsIn(value: Value): Value[] {
  const parts = [value];
  for (const part of parts) {
    for (const inner of isPair(part)
      ? [car(part), cdr(part)]
      : (pairedParts(part, part)?.[0] ?? []))
      parts.push(inner);
  }
  return parts.filter((part) => isNumber(part) && !isExact(part));
}

function spelled(name: string): string {
  return showResult(Symbol.for(name), { kind: "racket" }).slice("'".length);
}

function laidOut(check: Check): string {
  const line = `(${check.join(" ")})`;
  return line.length <= COLUMNS ? line : `(${check.join("\n")})`;
}
