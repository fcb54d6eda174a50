/** The values of parameters, as `parameterize` sets them for a while. */

/** Where a value is kept that can be changed for a while, such as the current output port. */
export interface Place<T> {
  get(): T;
  set(value: T): void;
}

/** The property `key` of `holder`, as a place. */
export function placeIn<H, K extends keyof H>(holder: H, key: K): Place<H[K]> {
  return {
    get: () => holder[key],
    set(value) {
      holder[key] = value;
    },
  };
}

/**
 * One change, on top of those `outer` to it. A place always holds the value now in force, so reading
 * it costs nothing. A setting holds the other one: its own when out of force, or the one it hides.
 */
export class Setting<T = unknown> {
  readonly depth: number;

  constructor(
    private readonly place: Place<T>,
    private held: T,
    readonly outer: Setting | undefined,
  ) {
    this.depth = depthOf(outer) + 1;
  }

  swap(): void {
    const current = this.place.get();
    this.place.set(this.held);
    this.held = current;
  }
}

function depthOf(setting: Setting | undefined): number {
  return setting === undefined ? 0 : setting.depth;
}

/** Undoes the settings of `from` and makes those of `to`, but for those that they share. */
export function changeSettings(from: Setting | undefined, to: Setting | undefined): void {
  const entering: Setting[] = [];
  let [left, right] = [from, to];
  while (left !== right) {
    if (left && left.depth >= depthOf(right)) {
      left.swap();
      left = left.outer;
    } else if (right) {
      entering.push(right);
      right = right.outer;
    }
  }
  for (let setting = entering.pop(); setting; setting = entering.pop()) setting.swap();
}
