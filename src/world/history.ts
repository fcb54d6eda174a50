/** A bounded sample of a game's past: all of the latest, and the rest evenly spaced. */

const RECENT = 256;
const OLDER = 256;

export class History<T extends { readonly step: number }> {
  private older: T[] = [];
  private recent: T[] = [];
  private spacing = 1;

  /** The oldest item kept. There must be one. */
  get first(): T {
    return (this.older[0] ?? this.recent[0]) as T;
  }

  /** The newest item. There must be one. */
  get last(): T {
    return (this.recent.at(-1) ?? this.older.at(-1)) as T;
  }

  /** Adds `item`, which must come after the others. */
  add(item: T): void {
    this.recent.push(item);
    if (this.recent.length <= RECENT) return;
    const aged = this.recent.shift() as T;
    if (aged.step - (this.older.at(-1)?.step ?? -Infinity) >= this.spacing) this.older.push(aged);
    if (this.older.length <= OLDER) return;
    this.older = this.older.filter((_, index) => index % 2 === 0);
    this.spacing *= 2;
  }

  /** The newest item at or before `step`, or else the oldest. */
  upTo(step: number): T {
    const reaches = (item: T): boolean => item.step <= step;
    return this.recent.findLast(reaches) ?? this.older.findLast(reaches) ?? this.first;
  }

  /** The oldest item at or after `step`, or else the newest. */
  from(step: number): T {
    const reaches = (item: T): boolean => item.step >= step;
    return this.older.find(reaches) ?? this.recent.find(reaches) ?? this.last;
  }

  /** Drops the items outside the steps from `first` to `last`. */
  keep(first: number, last: number): void {
    const inside = ({ step }: T): boolean => first <= step && step <= last;
    this.older = this.older.filter(inside);
    this.recent = this.recent.filter(inside);
  }
}
