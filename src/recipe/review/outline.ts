/** A program's functions and tests. They are found in its forms, so that a mistake hides none. */
import type { Datum, Identifier, Span } from "../../racket/engine/text.ts";

/** A definition at the top level. */
export interface Defined {
  readonly name: Identifier;
  readonly span: Span;
  /** Every name written in its body. */
  readonly mentions: readonly Identifier[];
}

export interface DefinedFunction extends Defined {
  /** Absent if some arguments are optional. */
  readonly arity: number | undefined;
}

export interface Outline {
  readonly functions: readonly DefinedFunction[];
  readonly constants: readonly Defined[];
  readonly tests: readonly Span[];
  /** The forms that are neither functions, constants, tests nor signatures. */
  readonly others: readonly { readonly span: Span; readonly keyword: string }[];
  /** The names written in tests. */
  readonly inTests: ReadonlySet<string>;
  /** The names that have a signature or a contract in code. */
  readonly declared: ReadonlySet<string>;
  readonly isLibrary: boolean;
}

/** check-expect's family, rackunit, and the forms that courses define on top of them. */
const TEST_FORM = /^(?:check|test|assert)(?:$|-)|^begin-for-test$|^run-tests$/;
/** Inside a function, a name such as `check-bounds` is more likely the student's own. */
const INNER_TEST =
  /^(?:test-(?:case|suite|begin)|check-(?:equal\?|eqv?\?|true|false|=|exn|pred|expect|within))$/;
/** A comparison at the top level is a test that is checked by eye. */
const COMPARISON = /^(?:equal\?|eqv?\?|(?:\w+)?=\??)$/;

const WITH_PATTERNS = /^(?:match(?:-let\*?|-define|-lambda|\*)?|syntax-\w+|quasiquote)$/;

export function outlineOf(forms: readonly Datum[]): Outline {
  const functions: DefinedFunction[] = [];
  const constants: Defined[] = [];
  const tests: Span[] = [];
  const inTests = new Set<string>();
  const others: Outline["others"][number][] = [];
  const declared = new Set<string>();
  let isLibrary = false;
  for (const form of forms) {
    const [head, subject] = itemsOf(form);
    const keyword = nameOf(head);
    const defined = /^define(?:\/contract)?$/.test(keyword) ? definitionIn(form) : undefined;
    if (defined && isFunction(defined)) functions.push(defined);
    else if (defined) constants.push(defined);
    if (defined && keyword === "define/contract") declared.add(defined.name.name);
    if (keyword === ":") declared.add(nameOf(subject));
    if (keyword.startsWith("provide")) isLibrary = true;
    for (const clause of contractsIn(form)) declared.add(nameOf(itemsOf(clause)[0]));
    const isTest =
      COMPARISON.test(keyword) || (keyword.startsWith("module") && nameOf(subject) === "test");
    const checks = isTest ? [form] : testsIn(form);
    for (const { name } of identifiersIn(checks)) inTests.add(name);
    if (!defined && checks.length > 0) tests.push(form.span);
    if (!defined && checks.length === 0 && keyword !== ":")
      others.push({ span: form.span, keyword });
  }
  return { functions, constants, tests, others, inTests, declared, isLibrary };
}

function definitionIn(form: Datum): Defined | DefinedFunction | undefined {
  const [, header, ...body] = itemsOf(form);
  const mentions = identifiersIn(body);
  if (header?.kind === "identifier") {
    const [keyword, parameters] = itemsOf(body.at(-1));
    const constant = { name: header, span: form.span, mentions };
    return /^(?:lambda|λ)$/.test(nameOf(keyword))
      ? { ...constant, arity: arityOf(parameters, 0) }
      : constant;
  }
  const [name] = itemsOf(header);
  return name?.kind === "identifier"
    ? { name, span: form.span, mentions, arity: arityOf(header, 1) }
    : undefined;
}

function isFunction(defined: Defined): defined is DefinedFunction {
  return "arity" in defined;
}

function arityOf(header: Datum | undefined, skipped: number): number | undefined {
  const isPlain =
    header?.kind === "list" &&
    !header.tail &&
    header.items.every(({ kind }) => kind === "identifier");
  return isPlain ? header.items.length - skipped : undefined;
}

function contractsIn(form: Datum): readonly Datum[] {
  const [head, ...specs] = itemsOf(form);
  if (/^(?:provide\/contract|contract-out)$/.test(nameOf(head))) return specs;
  return nameOf(head) === "provide" ? specs.flatMap(contractsIn) : [];
}

function testsIn(form: Datum): Datum[] {
  if (TEST_FORM.test(nameOf(itemsOf(form)[0]))) return [form];
  const tests: Datum[] = [];
  const pending = [...itemsOf(form)];
  for (const datum of pending) {
    const items = itemsOf(datum);
    if (INNER_TEST.test(nameOf(items[0]))) tests.push(datum);
    else for (const item of items) pending.push(item);
  }
  return tests;
}

/** The names in `data`, leaving out quoted data and patterns, in which `...` is no placeholder. */
function identifiersIn(data: readonly Datum[]): Identifier[] {
  const found: Identifier[] = [];
  const pending = data.map((datum) => ({ datum, isInPattern: false }));
  for (const { datum, isInPattern } of pending) {
    if (datum.kind === "identifier" && !(isInPattern && datum.name === "...")) found.push(datum);
    const items = itemsOf(datum);
    const keyword = nameOf(items[0]);
    if (keyword === "quote") continue;
    const holdsPatterns = isInPattern || WITH_PATTERNS.test(keyword);
    for (const item of items) pending.push({ datum: item, isInPattern: holdsPatterns });
  }
  return found.sort((a, b) => a.span.start - b.span.start);
}

function itemsOf(datum: Datum | undefined): readonly Datum[] {
  return datum?.kind === "list" ? datum.items : [];
}

function nameOf(datum: Datum | undefined): string {
  return datum?.kind === "identifier" ? datum.name : "";
}
