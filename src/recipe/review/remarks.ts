/** What the design recipe asks of each function, and a program lacks. */
import type { Diagnostic } from "../../racket/engine/index.ts";
import type { Identifier } from "../../racket/syntax/datum.ts";
import type { SavedProgram } from "../../racket/syntax/saved/index.ts";
import type { Span } from "../../racket/values/span.ts";
import { counted } from "../../racket/values/wording.ts";
import { wrongCount } from "./argument-count.ts";
import { type Notes, notesOn } from "./notes.ts";
import { type Defined, type DefinedFunction, outlineOf } from "./outline.ts";
import { exemptNames, testedNames } from "./testing.ts";

export type RemarkKind = "signature" | "argument-count" | "purpose" | "test" | "unreached" | "dots";

export interface Remark extends Diagnostic {
  readonly kind: RemarkKind;
  /** The name of the function, or for `dots` perhaps the constant, that it is about. */
  readonly subject: string;
  readonly span: Span;
}

const TEMPLATE_NAME =
  /template|^process-|(?:^|[-_/])(?:temp|templ|tmpl?|fn|fun|func)(?:$|[-_./\d])/i;

/**
 * The remarks on `program`, function by function. It need only have been read, not run.
 * `unreached` is what `unreachedSpans` found after a run of its tests.
 */
export function remarksOn(program: SavedProgram, unreached: readonly Span[] = []): Remark[] {
  const outline = outlineOf(program.forms);
  const tested = testedNames(outline);
  const exempt = exemptNames(outline);
  const gaps = spansWithin(outline.functions, unreached);
  const onTests = (defined: Defined): Remark[] => {
    if (exempt.has(defined.name.name)) return [];
    if (!tested.has(defined.name.name)) return [remark("test", defined, "has no test of its own")];
    // What is not yet written cannot be reached.
    const missed = dotsIn(defined).length > 0 ? [] : (gaps.get(defined) ?? []);
    return missed.map((span) =>
      remark("unreached", defined, "has code that no test reaches", span),
    );
  };
  const onFunctions = [...notesOn(outline.functions, program.source)].flatMap(
    ([defined, notes]) => {
      const { name } = defined.name;
      if (!tested.has(name) && isTemplate(defined, notes)) return [];
      const onComments = remarksOnComments(defined, notes, outline.declared.has(name));
      return [...onComments, ...onTests(defined), ...remarksOnDots(defined)];
    },
  );
  const remarks = [...onFunctions, ...outline.constants.flatMap(remarksOnDots)];
  return remarks.sort((a, b) => a.span.start - b.span.start);
}

/** A template is meant to keep its dots. */
function isTemplate(defined: Defined, { saysTemplate }: Notes): boolean {
  return dotsIn(defined).length > 0 && (saysTemplate || TEMPLATE_NAME.test(defined.name.name));
}

function remarksOnComments(defined: DefinedFunction, notes: Notes, isDeclared: boolean): Remark[] {
  const remarks: Remark[] = [];
  const { arity } = defined;
  const { signature } = notes;
  if (!notes.hasSignature && !isDeclared)
    remarks.push(remark("signature", defined, "has no signature"));
  if (signature && arity !== undefined) {
    const listed = wrongCount(signature, arity);
    const message = `takes ${counted(arity, "argument")}, but its signature lists ${listed}`;
    if (listed !== undefined)
      remarks.push(remark("argument-count", defined, message, signature.lines[0].span));
  }
  if (!notes.hasPurpose) remarks.push(remark("purpose", defined, "has no purpose statement"));
  return remarks;
}

/** One remark, on the first `...` of `defined`, if it has any. */
function remarksOnDots(defined: Defined): Remark[] {
  const [dots] = dotsIn(defined);
  return dots ? [remark("dots", defined, `still has ${dots.name} in it`, dots.span)] : [];
}

/** Is `name` one of the placeholders that a template has, from `..` to `......`? */
export function isDots(name: string): boolean {
  return /^\.{2,6}$/.test(name);
}

function dotsIn({ mentions }: Defined): Identifier[] {
  return mentions.filter(({ name }) => isDots(name));
}

function remark(kind: RemarkKind, { name }: Defined, predicate: string, span = name.span): Remark {
  return { kind, subject: name.name, message: `${name.name} ${predicate}`, span };
}

/** Sorts `spans` by the function that holds them. Both are in the order written. */
function spansWithin(functions: readonly Defined[], spans: readonly Span[]): Map<Defined, Span[]> {
  const within = new Map(functions.map((each): [Defined, Span[]] => [each, []]));
  let index = 0;
  for (const span of spans) {
    while ((functions[index]?.span.end ?? Infinity) <= span.start) index++;
    const holder = functions[index];
    if (holder && holder.span.start <= span.start) within.get(holder)?.push(span);
  }
  return within;
}
