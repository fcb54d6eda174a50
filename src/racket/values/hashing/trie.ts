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

class Branch {
  constructor(
    /** Has a bit for each digit that has a child. */
    readonly digits: number,
    readonly children: readonly Trie[],
  ) {}
}

type Trie = Leaf | Branch;

const EMPTY = new Branch(0, []);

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
    while (at instanceof Branch) at = at.children.find(isLeaf) ?? at.children[0];
    return at?.key;
  }

  private find(first: Leaf | undefined, key: Value): Leaf | undefined {
    let leaf = first;
    while (leaf && leaf.key !== key && !this.rule.same(leaf.key, key)) leaf = leaf.next;
    return leaf;
  }
}

function isLeaf(trie: Trie): trie is Leaf {
  return trie instanceof Leaf;
}

function bitOf(code: number, shift: number): number {
  return 1 << ((code >>> shift) & MASK);
}

/** Where the child for `bit` is, or would go: the number of bits set below it. */
function indexOf({ digits }: Branch, bit: number): number {
  const below = digits & (bit - 1);
  const twos = below - ((below >> 1) & 0x5555);
  const fours = (twos & 0x3333) + ((twos >> 2) & 0x3333);
  const eights = (fours + (fours >> 4)) & 0x0f0f;
  return (eights + (eights >> 8)) & 0x1f;
}

/** The first of the leaves that have `code`. */
function leafAt(root: Trie, code: number): Leaf | undefined {
  let at = root;
  for (let shift = 0; at instanceof Branch; shift += BITS) {
    const bit = bitOf(code, shift);
    if ((at.digits & bit) === 0) return undefined;
    at = at.children[indexOf(at, bit)] as Trie;
  }
  return at.code === code ? at : undefined;
}

/** `trie` with `leaf` in place of any leaves that have its code. */
function put(trie: Trie, leaf: Leaf, shift: number): Trie {
  if (trie instanceof Leaf) {
    if (trie.code === leaf.code) return leaf;
    return put(new Branch(bitOf(trie.code, shift), [trie]), leaf, shift);
  }
  const bit = bitOf(leaf.code, shift);
  const index = indexOf(trie, bit);
  if ((trie.digits & bit) === 0) {
    return new Branch(trie.digits | bit, trie.children.toSpliced(index, 0, leaf));
  }
  const children = trie.children.slice();
  children[index] = put(children[index] as Trie, leaf, shift + BITS);
  return new Branch(trie.digits, children);
}

/** `trie` without the leaves that have `code`, of which there are some. */
function drop(trie: Trie, code: number, shift: number): Trie {
  if (trie instanceof Leaf) return EMPTY;
  const bit = bitOf(code, shift);
  const index = indexOf(trie, bit);
  const child = drop(trie.children[index] as Trie, code, shift + BITS);
  const { digits, children } = trie;
  const branch =
    child === EMPTY
      ? new Branch(digits ^ bit, children.toSpliced(index, 1))
      : new Branch(digits, children.with(index, child));
  const [only = EMPTY] = branch.children;
  return branch.children.length <= 1 && (only === EMPTY || isLeaf(only)) ? only : branch;
}

function chainWithout(first: Leaf | undefined, unwanted: Leaf): Leaf | undefined {
  let chain = unwanted.next;
  for (let leaf = first; leaf && leaf !== unwanted; leaf = leaf.next) {
    chain = new Leaf(leaf.code, leaf.key, leaf.value, chain);
  }
  return chain;
}

function collect(trie: Trie, entries: HashEntry[]): void {
  if (trie instanceof Leaf) {
    for (let leaf: Leaf | undefined = trie; leaf; leaf = leaf.next) {
      entries.push([leaf.key, leaf.value]);
    }
  } else {
    for (const child of trie.children) if (isLeaf(child)) collect(child, entries);
    for (const child of trie.children) if (!isLeaf(child)) collect(child, entries);
  }
}
