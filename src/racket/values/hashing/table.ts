import { Opaque, type Value } from "../value.ts";

/** How a table decides that two keys are the same. */
export interface KeyRule {
  /** What Racket adds to "hash" and "set" in the names of such tables. */
  readonly suffix: "" | "eqv" | "eq";
  same(a: Value, b: Value): boolean;
  /** A 32-bit integer that the same keys share. */
  codeOf(key: Value): number;
  /** What to file `key` under in a JavaScript `Map`. Keys that differ may share it. */
  slotOf(key: Value): unknown;
}

export type HashEntry = readonly [key: Value, value: Value];

export abstract class HashTable extends Opaque {
  constructor(readonly rule: KeyRule) {
    super("hash");
  }

  abstract get size(): number;
  abstract get(key: Value): Value | undefined;
  /** A copy, so that the table may change while its entries are visited. */
  abstract entries(): HashEntry[];

  keys(): Value[] {
    return this.entries().map(([key]) => key);
  }
}

interface Cell {
  readonly key: Value;
  value: Value;
  /** Another key with the same slot. */
  next: Cell | undefined;
  isRemoved: boolean;
}

export class MutableHash extends HashTable {
  private readonly slots = new Map<unknown, Cell>();
  private count = 0;

  /** A weak table keeps its keys like any other: only its name differs. */
  constructor(
    rule: KeyRule,
    readonly weak: boolean = false,
  ) {
    super(rule);
  }

  get size(): number {
    return this.count;
  }

  get(key: Value): Value | undefined {
    return this.cellOf(key)?.value;
  }

  /** Where the value for `key` is kept, so that an update need not look for it twice. */
  cellOf(key: Value): Cell | undefined {
    return this.find(this.slots.get(this.rule.slotOf(key)), key);
  }

  set(key: Value, value: Value): void {
    const slot = this.rule.slotOf(key);
    const first = this.slots.get(slot);
    const cell = this.find(first, key);
    if (cell) {
      cell.value = value;
    } else {
      this.slots.set(slot, { key, value, next: first, isRemoved: false });
      this.count++;
    }
  }

  setAll(entries: Iterable<HashEntry>): this {
    for (const [key, value] of entries) this.set(key, value);
    return this;
  }

  delete(key: Value): void {
    const slot = this.rule.slotOf(key);
    let before = this.slots.get(slot);
    const cell = this.find(before, key);
    if (cell === undefined) return;
    this.count--;
    cell.isRemoved = true;
    if (cell !== before) {
      while (before && before.next !== cell) before = before.next;
      (before as Cell).next = cell.next;
    } else if (cell.next) {
      this.slots.set(slot, cell.next);
    } else {
      this.slots.delete(slot);
    }
  }

  clear(): void {
    for (const cell of this.cells()) cell.isRemoved = true;
    this.slots.clear();
    this.count = 0;
  }

  entries(): HashEntry[] {
    const entries = this.cells().map(({ key, value }): HashEntry => [key, value]);
    return entries.every(([key]) => typeof key === "number") ? inBucketOrder(entries) : entries;
  }

  private cells(): Cell[] {
    const cells: Cell[] = [];
    for (const first of this.slots.values()) {
      for (let cell: Cell | undefined = first; cell; cell = cell.next) cells.push(cell);
    }
    return cells;
  }

  private find(first: Cell | undefined, key: Value): Cell | undefined {
    let cell = first;
    while (cell && cell.key !== key && !this.rule.same(cell.key, key)) cell = cell.next;
    return cell;
  }
}

/** Racket files an integer by its low bits, and programs come to rely on small ones being sorted. */
function inBucketOrder(entries: HashEntry[]): HashEntry[] {
  const mask = 2 ** Math.ceil(Math.log2(Math.max(8, entries.length))) - 1;
  const bucketOf = ([key]: HashEntry): number => (key as number) & mask;
  // This is a counting sort. Within a bucket, the entry that was added last comes first.
  const ends = new Array<number>(mask + 1).fill(0);
  for (const entry of entries) (ends[bucketOf(entry)] as number)++;
  for (let bucket = 1; bucket <= mask; bucket++)
    (ends[bucket] as number) += ends[bucket - 1] as number;
  const sorted = entries.slice();
  for (const entry of entries) sorted[--(ends[bucketOf(entry)] as number)] = entry;
  return sorted;
}

/** A set is the keys of a table, and is mutable if the table is. */
export class HashSet extends Opaque {
  constructor(readonly table: HashTable) {
    super("set");
  }

  /** The name of the procedure that makes such a set, such as "mutable-seteq". */
  get constructorName(): string {
    const { table } = this;
    const kind = table instanceof MutableHash ? (table.weak ? "weak-" : "mutable-") : "";
    return `${kind}set${table.rule.suffix}`;
  }
}
