/** The two kinds of treelist, whose functions are declared together. */
import type { Machine } from "../../runtime/machine.ts";
import type { Entry } from "../../syntax/entry.ts";
import { type Contract, contract } from "../../values/contract.ts";
import type { ExactInteger } from "../../values/numbers/index.ts";
import { failure } from "../../values/problem.ts";
import { type Tree, Treelist, treeOf } from "../../values/treelist.ts";
import { type Value, VOID } from "../../values/value.ts";

/** What an item costs, for `Machine.allocate`. */
const ITEM_BYTES = 64;

export class Kind {
  /** "treelist" or "mutable-treelist", as in its functions' names. */
  readonly name: string;
  readonly noun: string;
  readonly in: string;
  readonly contract: Contract<Treelist>;
  /** An expression for one with the items 1, 2 and 3. */
  readonly sample: string;

  constructor(readonly isMutable: boolean) {
    this.name = isMutable ? "mutable-treelist" : "treelist";
    this.noun = this.name.replace("-", " ");
    this.in = `racket/${this.name}`;
    this.sample = `(${this.name} 1 2 3)`;
    this.contract = contract(
      `${this.name}?`,
      (value): value is Treelist => value instanceof Treelist && value.isMutable === isMutable,
    );
  }

  /** A new one, charged to the run. */
  of(machine: Machine, items: readonly Value[]): Treelist {
    reserveItems(machine, items.length);
    return new Treelist(treeOf(items), this.isMutable);
  }

  /** The entry of a function that only looks. Its example gives it the sample and `operands`. */
  reader(ending: string, doc: string, operands: string, printed: string): Entry {
    const name = this.name + ending;
    const call = [name, this.sample, operands].join(" ").trim();
    return { name, in: this.in, doc, example: [`(${call})`, printed] };
  }

  /** The entry of a function that gives a new treelist, or changes a mutable one, to have `items`. */
  editor(
    verb: string,
    change: string,
    operands: string,
    items: string,
  ): Entry & { mutates?: true } {
    const printed = `(${this.name} ${items})`;
    if (!this.isMutable) return this.reader(`-${verb}`, `A treelist ${change}.`, operands, printed);
    const name = `${this.name}-${verb}!`;
    const program = `(define t ${this.sample}) (${[name, "t", operands].join(" ").trim()}) t`;
    const doc = `Changes a mutable treelist into one ${change}.`;
    return { name, in: this.in, doc, example: [program, printed], mutates: true };
  }
}

export function reserveItems(machine: Machine, count: number): void {
  machine.allocate(count * ITEM_BYTES);
}

/** What an editor of `list` gives, once it has worked out the new `tree`. */
export function edited(list: Treelist, tree: Tree): Value {
  if (!list.isMutable) return new Treelist(tree, false);
  list.tree = tree;
  return VOID;
}

/** `index` as a number, if it is from `least` to `most`. `role` is "starting ", "ending " or "". */
export function checkBound(
  who: string,
  list: Treelist,
  index: ExactInteger,
  { least = 0, most = list.size, role = "" }: { least?: number; most?: number; role?: string } = {},
): number {
  if (least <= index && index <= most) return index as number;
  const noun = list.typeName.replace("-", " ");
  const given = `\n  ${role}index: ${index}`;
  throw most < least
    ? failure`${who}: ${role}index is out of range for empty ${noun}${given}`
    : failure`${who}: ${role}index is out of range${given}\n  valid range: [${least}, ${most}]\n  ${noun}: ${list}`;
}

/** `index` as a number, if `list` has an item there. */
export function checkIndex(who: string, list: Treelist, index: ExactInteger): number {
  return checkBound(who, list, index, { most: list.size - 1 });
}

export function checkNotEmpty(who: string, list: Treelist): void {
  if (list.size === 0) throw failure`${who}: ${list.typeName.replace("-", " ")} is empty`;
}
