/**
 * Immutable tables, as hash array mapped tries. Each level takes four bits of a key's code, lowest
 * first, and entries come before branches: so integer keys are visited in the order Racket has.
 */
import type { Value } from "../value.ts";
import { type HashEntry, HashTable, type KeyRule } from "./table.ts";

const BITS = 4;
const MASK = 2 ** BITS - 1;

class Leaf {
  constructor(
    readonly code: number,
    readonly key: Value,
    readonly value: Value,
    /** Other keys with the same code. */
    readonly next: Leaf | undefined,
  ) {}
}

/** `digits` has a bit for each digit that has a child. One flat array spares a hop at each level. */
type Branch = readonly [digits: number, ...children: Trie[]];

type Trie = Leaf | Branch;

const EMPTY: Branch = [0];

export class ImmutableHash extends HashTable {
  constructor(
    rule: KeyRule,
    private readonly root: Trie = EMPTY,
    private readonly count: number = 0,
  ) {
    super(rule);
  }

  get size(): number {
    return this.count;
  }

  get(key: Value): Value | undefined {
    return this.find(leafAt(this.root, this.rule.codeOf(key)), key)?.value;
  }

  /** The table in which `key` has `value`. */
  with(key: Value, value: Value): ImmutableHash {
    const code = this.rule.codeOf(key);
    const first = leafAt(this.root, code);
    const old = this.find(first, key);
    if (old?.value === value) return this;
    const leaf = new Leaf(code, key, value, old ? chainWithout(first, old) : first);
    return new ImmutableHash(this.rule, put(this.root, leaf, 0), this.count + (old ? 0 : 1));
  }

  withAll(entries: Iterable<HashEntry>): ImmutableHash {
    let table: ImmutableHash = this;
    for (const [key, value] of entries) table = table.with(key, value);
    return table;
  }

  without(key: Value): ImmutableHash {
    const code = this.rule.codeOf(key);
    const first = leafAt(this.root, code);
    const old = this.find(first, key);
    if (old === undefined) return this;
    const others = chainWithout(first, old);
    const root = others ? put(this.root, others, 0) : drop(this.root, code, 0);
    return new ImmutableHash(this.rule, root, this.count - 1);
  }

  entries(): HashEntry[] {
    const entries: HashEntry[] = [];
    collect(this.root, entries);
    return entries;
  }

  /** The key that `entries` starts with, found without visiting the others. */
  firstKey(): Value | undefined {
    let at: Trie | undefined = this.root;
    while (at && isBranch(at)) at = childrenOf(at).find((child) => !isBranch(child)) ?? at[1];
    return at?.key;
  }

  private find(first: Leaf | undefined, key: Value): Leaf | undefined {
    let leaf = first;
    while (leaf && leaf.key !== key && !this.rule.same(leaf.key, key)) leaf = leaf.next;
    return leaf;
  }
}

function isBranch(trie: Trie): trie is Branch {
  return Array.isArray(trie);
}

function childrenOf(branch: Branch): Trie[] {
  return branch.slice(1) as Trie[];
}

function bitOf(code: number, shift: number): number {
  return 1 << ((code >>> shift) & MASK);
}

/** Where the child for `bit` is, or would go: after as many children as there are bits below it. */
function indexOf(digits: number, bit: number): number {
  const below = digits & (bit - 1);
  const twos = below - ((below >> 1) & 0x5555);
  const fours = (twos & 0x3333) + ((twos >> 2) & 0x3333);
  const eights = (fours + (fours >> 4)) & 0x0f0f;
  return 1 + ((eights + (eights >> 8)) & 0x1f);
}

/** The first of the leaves that have `code`. */
function leafAt(root: Trie, code: number): Leaf | undefined {
  let at = root;
  for (let shift = 0; isBranch(at); shift += BITS) {
    const bit = bitOf(code, shift);
    if ((at[0] & bit) === 0) return undefined;
    at = at[indexOf(at[0], bit)] as Trie;
  }
  return at.code === code ? at : undefined;
}

/** `trie` with `leaf` in place of any leaves that have its code. */
function put(trie: Trie, leaf: Leaf, shift: number): Trie {
  if (!isBranch(trie)) {
    return trie.code === leaf.code ? leaf : put([bitOf(trie.code, shift), trie], leaf, shift);
  }
  const digits = trie[0];
  const bit = bitOf(leaf.code, shift);
  const index = indexOf(digits, bit);
  if ((digits & bit) === 0) return withDigits(trie.toSpliced(index, 0, leaf), digits | bit);
  const copy = trie.slice();
  copy[index] = put(trie[index] as Trie, leaf, shift + BITS);
  return withDigits(copy, digits);
}

/** `trie` without the leaves that have `code`, of which there are some. */
function drop(trie: Trie, code: number, shift: number): Trie {
  if (!isBranch(trie)) return EMPTY;
  const digits = trie[0];
  const bit = bitOf(code, shift);
  const index = indexOf(digits, bit);
  const child = drop(trie[index] as Trie, code, shift + BITS);
  const branch =
    child === EMPTY
      ? withDigits(trie.toSpliced(index, 1), digits ^ bit)
      : withDigits(trie.with(index, child), digits);
  const only = branch[1];
  if (only === undefined) return EMPTY;
  return branch.length === 2 && !isBranch(only) ? only : branch;
}

/** Finishes a changed copy of a branch. */
function withDigits(copy: (number | Trie)[], digits: number): Branch {
  copy[0] = digits;
  return copy as [number, ...Trie[]];
}

function chainWithout(first: Leaf | undefined, unwanted: Leaf): Leaf | undefined {
  let chain = unwanted.next;
  for (let leaf = first; leaf && leaf !== unwanted; leaf = leaf.next) {
    chain = new Leaf(leaf.code, leaf.key, leaf.value, chain);
  }
  return chain;
}

function collect(trie: Trie, entries: HashEntry[]): void {
  if (isBranch(trie)) {
    for (let at = 1; at < trie.length; at++)
      if (!isBranch(trie[at] as Trie)) collect(trie[at] as Trie, entries);
    for (let at = 1; at < trie.length; at++)
      if (isBranch(trie[at] as Trie)) collect(trie[at] as Trie, entries);
  } else {
    for (let leaf: Leaf | undefined = trie; leaf; leaf = leaf.next) {
      entries.push([leaf.key, leaf.value]);
    }
  }
}
