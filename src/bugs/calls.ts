/** Makes up calls of a program's functions, as a tester would write them. */
import { Char, isNumber, Str, type Value, type Voice } from "../racket/engine/values.ts";
import { Random } from "../random/index.ts";
import type { Atom, Facts, Shape } from "./shape.ts";

/** A name that a test may use. */
export interface Visible {
  readonly name: string;
  readonly shape: Shape;
}

export interface Vocabulary {
  readonly visible: readonly Visible[];
  /** Whether a test can call the constructor of this name. */
  canMake(name: string): boolean;
  readonly literals: readonly Value[];
  readonly voice: Voice;
}

export interface MadeCall {
  readonly text: string;
  /** Whether each list in it holds one thing over and over, and so is sorted in any order. */
  readonly isLevel: boolean;
}

const SAMPLES: Readonly<Record<Exclude<Atom, "number">, readonly string[]>> = {
  negative: ["-1", "-3", "0", "2"],
  fraction: ["1/4", "3/2", "11/4"],
  string: ['""', '"a"', '"b"', '"ab"', '"Cat"', '"level"', '"to be"'],
  symbol: ["'a", "'b", "'c"],
  char: ["#\\a", "#\\b", "#\\Z"],
  boolean: ["#true", "#false"],
  empty: ["'()"],
  image: ['(circle 5 "solid" "red")', '(rectangle 8 20 "solid" "blue")'],
};

/** Built-in functions by how many operands they take: those that ask a question, and others. */
const QUESTIONS = [[], ["even?", "odd?", "zero?"], ["<", ">", "equal?"]];
const OPERATIONS = [[], ["add1", "sqr", "even?"], ["+", "-", "max"]];

/** Past this depth, data that can end does; at twice it, all does. */
const DEEPEST = 4;

export class CallMaker {
  private readonly random = new Random(1);
  private isLevel = true;

  constructor(private readonly vocabulary: Vocabulary) {}

  /** A call of the function `callee`, whose data grow with `size`, which starts at 1. */
  call(callee: Visible, size: number): MadeCall {
    this.isLevel = true;
    let text = callee.name;
    let { facts } = callee.shape;
    // If the result is itself a function, call that too: a bug in it shows only when it is called.
    for (let turn = 0; turn < DEEPEST && (turn === 0 || this.random.below(4) > 0); turn++) {
      if (!facts.call && facts.item?.facts.call) {
        text = `(${this.random.pick(["first", "second"])} ${text})`;
        facts = facts.item.facts;
      }
      if (!facts.call) break;
      text = this.applied(text, facts.call.params, size);
      facts = facts.call.result.facts;
    }
    return { text, isLevel: this.isLevel };
  }

  private applied(callee: string, params: readonly Shape[], size: number): string {
    const earlier = new Map<Facts, string>();
    const operands = params.map(({ facts }) => {
      // Sometimes repeat an earlier operand, since random operands would seldom be equal.
      const twin = this.random.below(5) === 0 ? earlier.get(facts) : undefined;
      earlier.set(facts, twin ?? this.value(facts, size));
      return earlier.get(facts);
    });
    return `(${[callee, ...operands].join(" ")})`;
  }

  private value(facts: Facts, size: number): string {
    const atoms = this.atoms(facts, size);
    const compounds = this.compounds(facts, size);
    const canEnd = atoms.length > 0;
    if (compounds.length === 0)
      return canEnd ? this.random.pick(atoms)() : this.number(facts, size);
    if (size < -DEEPEST) return "#false";
    const ends = canEnd && this.random.below(Math.max(1, size + 1)) === 0;
    return this.random.pick(ends ? atoms : compounds)();
  }

  /** The ways to make a value that has no parts. */
  private atoms(facts: Facts, size: number): (() => string)[] {
    const { random, vocabulary } = this;
    const written = (fits: (value: Value) => boolean, from: Iterable<Value>): string[] =>
      [...from].filter(fits).map((value) => vocabulary.voice.print(value));
    const ways = [...facts.asked].map((atom) => (): string => {
      if (atom === "number") return this.number(facts, size);
      if (atom === "boolean" && facts.structures.size > 0) return "#false";
      const own = written((value) => atomOf(value) === atom, facts.literals);
      const others = written((value) => atomOf(value) === atom, vocabulary.literals);
      const from = own.length > 0 && random.below(2) > 0 ? own : [];
      return random.pick(from.length > 0 ? from : [...SAMPLES[atom], ...others.slice(0, 4)]);
    });
    for (const { make, fields } of facts.structures)
      if (fields.length === 0 && vocabulary.canMake(make)) ways.push(() => `(${make})`);
    if (ways.length > 0) return ways;
    const given = written((value) => atomOf(value) !== undefined, facts.literals);
    if (given.length === 0) return facts.item ? [() => "'()"] : [];
    const isNumeric = [...facts.literals].every((value) => isNumber(value));
    return [isNumeric ? () => this.number(facts, size) : () => random.pick(given)];
  }

  /** The ways to make a list, a structure or a function. */
  private compounds(facts: Facts, size: number): (() => string)[] {
    const { random, vocabulary } = this;
    const { item, call, structures } = facts;
    const ways = [...structures]
      .filter(({ make, fields }) => fields.length > 0 && vocabulary.canMake(make))
      .map((each) => () => this.applied(each.make, each.fields, size - 1));
    if (item) ways.push(() => this.list(item.facts, size));
    const table = call?.result.facts.asked.has("boolean") ? QUESTIONS : OPERATIONS;
    const functions = table[call?.params.length ?? 0] ?? [];
    if (functions.length > 0) ways.push(() => random.pick(functions));
    // The program's own constants make good arguments. A structure whose constructor is not
    // exported can only be got by calling one of the program's functions.
    const isHidden = [...structures].some(({ make }) => !vocabulary.canMake(make));
    const makers = vocabulary.visible.filter(({ shape }) => {
      const made = shape.facts.call ? isHidden && size > 0 && shape.facts.call.result : shape;
      return made && [...made.facts.structures].some((each) => structures.has(each));
    });
    if (makers.length > 0) ways.push(() => this.madeBy(random.pick(makers), size));
    return ways;
  }

  private madeBy({ name, shape }: Visible, size: number): string {
    const { call } = shape.facts;
    return call ? this.applied(name, call.params, size - 1) : name;
  }

  private list(item: Facts, size: number): string {
    const length = this.random.below(Math.max(1, size + 1)) + (size > 0 ? 1 : 0);
    const next = (): string => this.value(item, size - 1);
    const repeated = length > 0 && this.random.below(4) === 0 ? next() : undefined;
    const items = Array.from({ length }, () => repeated ?? next());
    if (new Set(items).size > 1) this.isLevel = false;
    return length === 0 ? "'()" : `(list ${items.join(" ")})`;
  }

  /**
   * A random number: usually a small natural, which few functions refuse, or one next to a literal
   * in the program, where off-by-one bugs show.
   */
  private number({ literals }: Facts, size: number): string {
    const { random, vocabulary } = this;
    const isOwn = random.below(3) > 0;
    const marks = [...(isOwn ? literals : vocabulary.literals)].filter((value) => isNumber(value));
    if (marks.length === 0 || random.below(2) === 0)
      return `${random.below(2 * Math.max(1, size) + 1)}`;
    const mark = random.pick(marks);
    if (typeof mark !== "number") return vocabulary.voice.print(mark);
    // The program may compute a boundary from its literals, so also try numbers of about their size.
    if (!isOwn && random.below(3) === 0)
      return `${random.below(2 * Math.min(Math.abs(mark), 1e6) + 1)}`;
    const near = mark + random.pick([-1, 0, 0, 1]);
    return `${isOwn ? near : Math.abs(near)}`;
  }
}

function atomOf(value: Value): Atom | undefined {
  if (isNumber(value)) return "number";
  if (value instanceof Str) return "string";
  if (value instanceof Char) return "char";
  if (value === null) return "empty";
  if (typeof value === "symbol") return "symbol";
  return typeof value === "boolean" ? "boolean" : undefined;
}
