/** The things in a program that could stand for a name of the assignment's. */
import { distance } from "fastest-levenshtein";
import type { Run } from "../../racket/engine/index.ts";
import {
  type Definition,
  modulesOf,
  nodesOf,
  type Variable,
  walk,
} from "../../racket/engine/tree.ts";
import { arityIncludes, Procedure, Str, Struct, type Value } from "../../racket/engine/values.ts";
import { type Alias, valueAt } from "../assignment/stand-in.ts";

/** Every order of more arguments than this would be too many to try. */
const MOST_REORDERED = 4;

export class Candidates {
  private readonly definitions: readonly Definition[];
  private helpers: ReadonlySet<Variable> | undefined;

  /** `run` has loaded the program. */
  constructor(private readonly run: Run) {
    this.definitions = modulesOf(run.program.module)
      .flatMap(({ statements }) => statements)
      .filter((statement) => statement.kind === "define")
      .filter(({ variable }) => valueAt(variable, run.machine) !== undefined);
  }

  all(): Alias[] {
    return this.definitions.map(({ variable }) => ({ label: variable.name, target: variable }));
  }

  /** The functions that take `count` arguments. */
  functions(count: number): Alias[] {
    return this.all().filter((alias) => this.takes(alias, count));
  }

  /** The named values, then those that are only written out, with the plainest first. */
  values(): Alias[] {
    const { machine, program } = this.run;
    const modules = modulesOf(program.module);
    const constructors = modules
      .flatMap(({ statements }) => statements)
      .flatMap((statement) => (statement.kind === "define-struct" ? statement.procedures : []))
      .map(({ variable }) => ({ label: variable.name, target: variable }));
    const calls = [...constructors, ...this.all()]
      .filter((alias) => this.takes(alias, 0))
      .map((alias) => ({ ...alias, label: `(${alias.label})`, isCalled: true }));
    const quoted = modules.flatMap(nodesOf).flatMap((n) => (n.kind === "quoted" ? [n.value] : []));
    const literals = [...new Set([null, false, ...quoted.filter(isPlain)])].map((value): Alias => {
      const label = machine.voice.brief(value);
      return { label, target: { kind: "constant", name: label, value } };
    });
    const named = this.all().filter((alias) => !(this.valueOf(alias) instanceof Procedure));
    const plain = named.filter((alias) => isPlain(this.valueOf(alias)));
    return [...new Set([...plain, ...calls, ...literals, ...named])];
  }

  /** Does another definition use it? If so, it is more likely a helper than an answer. */
  isHelper({ target }: Alias): boolean {
    this.helpers ??= this.findHelpers();
    return this.helpers.has(target as Variable);
  }

  private findHelpers(): Set<Variable> {
    const helpers = new Set<Variable>();
    for (const { variable, value } of this.definitions) {
      if (!(valueAt(variable, this.run.machine) instanceof Procedure)) continue;
      walk(value, (node) => {
        if (
          node.kind === "reference" &&
          node.target.kind === "variable" &&
          node.target !== variable
        )
          helpers.add(node.target);
      });
    }
    return helpers;
  }

  private valueOf({ target }: Alias): Value {
    return valueAt(target, this.run.machine);
  }

  private takes(alias: Alias, count: number): boolean {
    const value = this.valueOf(alias);
    return value instanceof Procedure && arityIncludes(value.signature.arity, count);
  }
}

/** `alias` as it is, and then with its `count` arguments in each other order. */
export function inEachOrder(alias: Alias, count: number): Alias[] {
  if (count > MOST_REORDERED) return [alias];
  const orders = ordersOf(Array.from({ length: count }, (_, index) => index));
  return [alias, ...orders.slice(1).map((order) => ({ ...alias, order }))];
}

/** Do two names differ only in case, punctuation or the order of their words? */
export function isSameName(a: string, b: string): boolean {
  // `a->b` is not `b->a`, nor is `a<?` `a>?`.
  const signs = (name: string): string => name.replace(/[^<>=+*/]/g, "");
  if (signs(a) !== signs(b)) return false;
  if (words(a).join("") === words(b).join("")) return true;
  return signs(a) === "" && String(words(a).sort()) === String(words(b).sort());
}

/** Are two names a slip of the fingers apart, or one word? */
export function isSlip(a: string, b: string): boolean {
  const [fewer = [], more = []] = [words(a), words(b)].sort((x, y) => x.length - y.length);
  if (more.length === fewer.length + 1 && fewer.every((word) => more.includes(word))) return true;
  return distance(a.toLowerCase(), b.toLowerCase()) <= Math.min(2, Math.floor(a.length / 4));
}

function words(name: string): string[] {
  return name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [name];
}

function ordersOf(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    ordersOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

/** Is this a value with nothing inside it? */
function isPlain(value: Value): boolean {
  if (value instanceof Struct) return value.type.size === 0;
  const isWord = typeof value === "symbol" || value instanceof Str;
  return isWord || value === null || value === 0 || typeof value === "boolean";
}
