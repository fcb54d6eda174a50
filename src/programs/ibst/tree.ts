/**
 * The data of an integer binary search tree.
 *
 * Keys added in order make a tree as deep as it is large, so nothing in this folder follows a
 * given tree by recursion, which would overflow the stack.
 */

/** An IBST is either empty or a branch. No function changes one, so trees can share branches. */
export type Ibst = Branch | null;

/** One integer. Every key in `left` is below it, and every key in `right` is above it. */
export interface Branch {
  readonly left: Ibst;
  readonly key: number;
  readonly right: Ibst;
}

/** The tree with no keys. */
export const emptyIbst: Ibst = null;

/** The tree with `key` at its root. */
export function branch(left: Ibst, key: number, right: Ibst): Branch {
  return { left, key, right };
}

/** A balanced tree of `keys`, which may come in any order and may repeat. */
export function ibstFrom(keys: Iterable<number>): Ibst {
  const distinct = [...new Set(keys)];
  return balanced(distinct.sort((a, b) => a - b));
}

function balanced(sorted: readonly number[]): Ibst {
  const middle = Math.floor(sorted.length / 2);
  const key = sorted[middle];
  if (key === undefined) return null;
  return branch(balanced(sorted.slice(0, middle)), key, balanced(sorted.slice(middle + 1)));
}

/** Is `value`, which may be anything at all, a valid tree? */
export function isIbst(value: unknown): value is Ibst {
  try {
    return isOrdered(value);
  } catch {
    // Merely reading a field can throw, through a getter or a proxy. No tree does that.
    return false;
  }
}

/** Each key must lie strictly between bounds that its ancestors set, which also rules out a cycle. */
function isOrdered(root: unknown): boolean {
  const pending = [{ value: root, low: -Infinity, high: Infinity }];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const { value, low, high } = next;
    if (value === null) continue;
    if (!looksLikeBranch(value) || value.key <= low || value.key >= high) return false;
    pending.push({ value: value.left, low, high: value.key });
    pending.push({ value: value.right, low: value.key, high });
  }
  return true;
}

/** Does `value` have a branch's fields? What is below it is not looked at. */
export function looksLikeBranch(value: unknown): value is Branch {
  if (typeof value !== "object" || value === null) return false;
  return "left" in value && "right" in value && "key" in value && Number.isInteger(value.key);
}
