/**
 * Avoids apparent variable capture. The stepper substitutes by binding, so real capture cannot
 * happen. But a student reads the text, where a global `f` put inside `(lambda (f) ...)` would look
 * captured.
 */
import type { Variable } from "../syntax/binding.ts";
import { type Lambda, type Local, variablesOf, walk } from "../syntax/tree.ts";
import { Pair } from "../values/list.ts";
import { partsOf } from "../values/parts.ts";
import { Struct } from "../values/struct.ts";
import type { Value } from "../values/value.ts";
import { Closure } from "./closure.ts";
import { namesIn, renaming } from "./lifting.ts";
import { type Dialect, nameShownFor } from "./notation.ts";
import { mapParts, type Term } from "./terms.ts";

/** No more of a value than this many parts is ever shown. */
const MOST_PARTS = 300;

/** Adds the top-level names in the text of `value` to `names`. */
function addNamesIn(value: Value, dialect: Dialect, names: Set<string>): void {
  const parts = [value];
  const addTerm = (term: Term): void => {
    if (term.kind === "quoted") parts.push(term.value);
    else if (term.kind === "reference" && isTopLevel(term)) names.add(term.target.name);
  };
  for (let at = 0; at < Math.min(parts.length, MOST_PARTS); at++) {
    const part = parts[at] as Value;
    const name = nameShownFor(part, dialect);
    if (name !== undefined) names.add(name);
    else if (part instanceof Closure) walk(part.lambda.body, addTerm);
    else if (part instanceof Pair) names.add(dialect.style.abbreviateLists ? "list" : "cons");
    else if (part instanceof Struct) names.add(`make-${part.type.shape.name}`);
    parts.push(...(partsOf(part)?.slice(0, MOST_PARTS) ?? []));
  }
}

function isTopLevel({ target }: Term & { kind: "reference" }): boolean {
  return target.kind !== "variable" || target.place === "module" || target.place === "interaction";
}

/** The variables that `binder` names, and the terms in which they can be used. */
function scopeOf(binder: Lambda | Local): [readonly Variable[], readonly Term[]] {
  if (binder.kind === "lambda") return [binder.params, [binder.body]];
  const { keyword, statements, body } = binder;
  const variables = statements.filter(({ kind }) => kind === "define").flatMap(variablesOf);
  const seeing = keyword === "let" ? [] : statements.slice(keyword === "let*" ? 1 : 0);
  return [variables, [...seeing, body]];
}

function apart(binder: Lambda | Local, dialect: Dialect): Term {
  const [variables, terms] = scopeOf(binder);
  const shown = new Set<string>();
  for (const term of terms) {
    walk(term, (part) => part.kind === "quoted" && addNamesIn(part.value, dialect, shown));
  }
  const capturing = variables.filter(({ name }) => shown.has(name));
  if (capturing.length === 0) return binder;
  const taken = new Set([...shown, ...namesIn([binder])]);
  const copies = new Map<Variable, Variable>();
  for (const variable of capturing) {
    let name = `${variable.name}*`;
    while (taken.has(name)) name += "*";
    taken.add(name);
    copies.set(variable, { ...variable, name });
  }
  const rename = renaming(copies);
  if (binder.kind === "local") {
    return { ...binder, statements: binder.statements.map(rename), body: rename(binder.body) };
  }
  const params = binder.params.map((param) => copies.get(param) ?? param);
  return { ...binder, params, body: rename(binder.body) };
}

/** `term`, with a star after the name of each variable that would seem to capture a value's name. */
export function withoutCapture<T extends Term>(term: T, dialect: Dialect): T {
  const visit = (part: Term): Term => {
    // A derived form is shown from its source text, so its variables cannot be renamed.
    if (part.kind === "derived" && part.keyword !== "recur") return part;
    const binds = part.kind === "lambda" || part.kind === "local";
    return mapParts(binds ? apart(part, dialect) : part, visit);
  };
  return visit(term) as T;
}

const withBinders = new WeakMap<Lambda, boolean>();

/** Whether the body of `lambda` names any variables of its own. Most do not. */
export function hasBinders(lambda: Lambda): boolean {
  let found = withBinders.get(lambda);
  if (found === undefined) {
    found = false;
    walk(lambda.body, ({ kind }) => {
      found ||= kind === "lambda" || kind === "local";
    });
    withBinders.set(lambda, found);
  }
  return found;
}
