/** What a visitor has done to the tree. Old trees never change, so undo only has to keep them. */

import {
  type Branch,
  emptyIbst,
  type Ibst,
  ibstAdd,
  ibstContains,
  ibstInorder,
  ibstPath,
  ibstPostorder,
  ibstPreorder,
  ibstRemove,
  ibstSize,
} from "../../programs/ibst/index.ts";
import { branchesOf } from "./tree-drawing.ts";

/** The most keys that the page draws. */
const MAX_KEYS = 40;

/** The largest key that fits in a circle. */
const MAX_KEY = 999;

/** The three traversals, by name. */
export const ORDERS = { inorder: ibstInorder, preorder: ibstPreorder, postorder: ibstPostorder };
export type Order = keyof typeof ORDERS;

/** What the picture points out. A change is shown beside the tree that it was made from. */
export type Focus =
  | { readonly kind: "nothing" }
  | { readonly kind: "search"; readonly search: Search }
  | { readonly kind: "change"; readonly search: Search; readonly before: Ibst }
  | { readonly kind: "traversal"; readonly order: Order; readonly visited: readonly number[] };

/** The key that an operation was given, and the keys that it passed on its way. */
export interface Search {
  readonly operation: "contains?" | "add" | "remove";
  readonly key: number;
  readonly path: readonly number[];
}

/** The tree, the trees before it (oldest first), and the last thing that happened. */
export interface TreeSession {
  readonly tree: Ibst;
  readonly past: readonly Ibst[];
  readonly focus: Focus;
  /** The call that was made, in Racket, or nothing. */
  readonly call: string;
  readonly message: string;
}

/** The tree that adding `keys` one by one gives. */
export function grown(keys: readonly number[]): Ibst {
  return keys.reduce(ibstAdd, emptyIbst);
}

/** The session that a visit starts with. */
export function firstSession(): TreeSession {
  const tree = grown([50, 30, 70, 20, 40, 60, 85, 35, 65, 90]);
  return told({ tree, past: [] }, "Add, remove or find a key to see the path that it takes.");
}

/** The key that `text` spells, or what is wrong with it. */
export function readKey(text: string): number | string {
  const digits = text.normalize("NFKC").trim().replace("−", "-");
  if (digits === "") return "Type a key first.";
  if (!/^[+-]?\d+$/.test(digits)) return `A key must be an integer, and “${digits}” is not.`;
  const key = Number(digits);
  return Math.abs(key) <= MAX_KEY ? key : `This page draws keys from -${MAX_KEY} to ${MAX_KEY}.`;
}

/** The keys that `text` lists between spaces or commas, or what is wrong with the first bad one. */
export function readKeys(text: string): number[] | string {
  const keys = (text.match(/[^\s,]+/g) ?? [""]).map(readKey);
  return keys.find((key) => typeof key === "string") ?? keys.map(Number);
}

/** Something that can be done with one key. */
export type Operation = (session: TreeSession, key: number) => TreeSession;

/** Does `operation` with each key in turn, as one step to undo. Only the last is told in full. */
export function withEach(
  session: TreeSession,
  operation: Operation,
  keys: readonly number[],
): TreeSession {
  let last = session;
  const answers = keys.map((key, index) => {
    last = operation(last, key);
    return index === keys.length - 1 ? last.message : last.message.replace(/\. .*/, ".");
  });
  const past = last.past.slice(0, session.past.length + 1);
  return { ...last, past, message: answers.join(" ") };
}

/** Looks for `key`. */
export function find(session: TreeSession, key: number): TreeSession {
  const search: Search = { operation: "contains?", key, path: keysTowards(session.tree, key) };
  const answer = ibstContains(session.tree, key) ? `Found ${key}.` : `${key} is not in the tree.`;
  return searched(session, search, answer);
}

/** Adds `key`, unless the page has no room for it. */
export function add(session: TreeSession, key: number): TreeSession {
  const search: Search = { operation: "add", key, path: keysTowards(session.tree, key) };
  const tree = ibstAdd(session.tree, key);
  if (tree === session.tree) {
    return searched(session, search, `${key} is there already, so the tree is the same.`);
  }
  if (ibstSize(tree) > MAX_KEYS) {
    return told(session, `${key} does not fit. This page draws up to ${MAX_KEYS} keys.`);
  }
  return changed(session, search, tree, `Added ${key}.`);
}

/** Removes `key`. If its successor takes its place, the path goes on down to that. */
export function remove(session: TreeSession, key: number): TreeSession {
  const successor = promoted(session.tree, key);
  const path = keysTowards(session.tree, successor ?? key);
  const search: Search = { operation: "remove", key, path };
  const tree = ibstRemove(session.tree, key);
  if (tree === session.tree) {
    return searched(session, search, `${key} is not there, so the tree is the same.`);
  }
  const promotion = successor === undefined ? "" : ` Its successor, ${successor}, took its place.`;
  return changed(session, search, tree, `Removed ${key}.${promotion}`);
}

/** Starts again from `tree`. It can be undone like any change. */
export function replace(session: TreeSession, tree: Ibst, message: string): TreeSession {
  return told({ tree, past: [...session.past, session.tree] }, message);
}

/** Goes back to the tree before the last change, of which there must be one. */
export function undo({ past }: TreeSession): TreeSession {
  const earlier = { tree: past.at(-1) ?? emptyIbst, past: past.slice(0, -1) };
  return told(earlier, "Undone. The earlier tree was never changed, so it was there all along.");
}

/** Shows the first `count` keys of a traversal. */
export function traverse(session: TreeSession, order: Order, count: number): TreeSession {
  const keys = ORDERS[order](session.tree);
  const visited = keys.slice(0, count);
  const message = `${count} of ${keys.length} visited${count > 0 ? `: ${visited.join(" ")}` : "."}`;
  const focus: Focus = { kind: "traversal", order, visited };
  return { ...session, focus, call: `(ibst-${order} tree)`, message };
}

/** The branches of `tree` that are not the very same objects as branches of `before`. */
export function newBranches(tree: Ibst, before: Ibst): Branch[] {
  const old = new Set(branchesOf(before));
  return branchesOf(tree).filter((branch) => !old.has(branch));
}

function keysTowards(tree: Ibst, key: number): number[] {
  return ibstPath(tree, key).map((branch) => branch.key);
}

/** The key that moves up when `key` is removed from between two children. */
function promoted(tree: Ibst, key: number): number | undefined {
  const found = ibstPath(tree, key).at(-1);
  return found?.key === key && found.left !== null ? ibstInorder(found.right)[0] : undefined;
}

function told({ tree, past }: Pick<TreeSession, "tree" | "past">, message: string): TreeSession {
  return { tree, past, focus: { kind: "nothing" }, call: "", message };
}

function searched(session: TreeSession, search: Search, answer: string): TreeSession {
  const { operation, key, path } = search;
  const call = `(ibst-${operation} tree ${key})`;
  const message = path.length > 0 ? `${answer} Path: ${path.join(", ")}.` : answer;
  return { ...session, focus: { kind: "search", search }, call, message };
}

function changed(session: TreeSession, search: Search, tree: Ibst, answer: string): TreeSession {
  const { call, message } = searched(session, search, answer);
  const made = newBranches(tree, session.tree).length;
  const sharing = `New nodes: ${made}. Shared with the old tree: ${ibstSize(tree) - made}.`;
  const focus: Focus = { kind: "change", search, before: session.tree };
  return { ...replace(session, tree, `${message} ${sharing}`), focus, call };
}
