/** Code for the commonest case of a call, and the tests that such code is made of. */

/** The code for an argument, which may be repeated, and its value if it is a constant. */
export class Operand {
  constructor(
    readonly code: string,
    readonly constant?: unknown,
  ) {}

  /** Is it a symbol, a small integer, a boolean or the empty list, which JavaScript compares by value? */
  isImmediate(): boolean {
    const { constant } = this;
    return constant === null || ["symbol", "number", "boolean"].includes(typeof constant);
  }

  toString(): string {
    return this.code;
  }
}

/** If `guard` holds, or there is none, the result is `value`. Both may use the scratch name `x`. */
export interface Shortcut {
  readonly guard?: string;
  readonly value: string;
}

/** `shortcut`, falling back on `otherwise`. */
export function orElse(shortcut: Shortcut | undefined, otherwise: () => string): string {
  if (!shortcut) return otherwise();
  return shortcut.guard
    ? `(${shortcut.guard}?${shortcut.value}:${otherwise()})`
    : `(${shortcut.value})`;
}

/** A shortcut whose value is a boolean. */
export function question(value: string, guard?: string): Shortcut {
  return { guard, value };
}

/** Code that asks whether all of `atoms` are small integers. */
export function integers(...atoms: Operand[]): string {
  const unknown = atoms.filter(({ constant }) => typeof constant !== "number");
  return unknown.map((atom) => `typeof ${atom}==="number"`).join("&&") || "true";
}

/**
 * Code that asks whether `atom` is of the class `name`, which has no subclass. V8 answers this from
 * the object's shape, where `instanceof` would walk its prototypes.
 */
export function isA(atom: Operand, name: string): string {
  return `${atom}!==null&&${atom}.constructor===${name}`;
}
