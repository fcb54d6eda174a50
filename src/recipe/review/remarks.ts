/** What the design recipe asks of each function, and a program lacks. */
import type { Diagnostic } from "../../racket/engine/index.ts";
import type { SavedProgram } from "../../racket/engine/saved.ts";
import { type Identifier, type Span, textOf } from "../../racket/engine/text.ts";
import { counted } from "../../racket/engine/wording.ts";
import { isDots, isTemplateName } from "../drafts.ts";
import { wrongCount } from "./argument-count.ts";
import { type Notes, notesOn } from "./notes.ts";
import { type Defined, type DefinedFunction, type Outline, outlineOf } from "./outline.ts";
import { exemptNames, testedNames } from "./testing.ts";

export type RemarkKind =
  "signature" | "argument-count" | "purpose" | "test" | "failure" | "unreached" | "dots";

export interface Remark extends Diagnostic {
  readonly kind: RemarkKind;
  /** The name of the function, or for `dots` perhaps the constant, that it is about. A failed test may name none. */
  readonly subject: string;
  readonly span: Span;
  /** Set if a person might read the comments otherwise. */
  readonly isDoubtful?: boolean;
}

/** A function that the design recipe applies to in full, and what it lacks. */
export interface Design {
  readonly name: string;
  readonly remarks: readonly Remark[];
}

/**
 * The remarks on `program`, function by function. It need only have been read, not run.
 * `unreached` is what `unreachedSpans` found after a run of its tests.
 */
export function remarksOn(program: SavedProgram, unreached: readonly Span[] = []): Remark[] {
  const outline = outlineOf(program.forms);
  const onFunctions = designsOf(program, outline, unreached).flatMap(({ remarks }) => remarks);
  const remarks = [...onFunctions, ...outline.constants.flatMap(remarksOnDots)];
  return remarks.sort((a, b) => a.span.start - b.span.start);
}

/** The functions of `program` that need tests, which may be in any of `suites`. */
export function designsIn(program: SavedProgram, suites: readonly SavedProgram[]): Design[] {
  const inTests = new Set(suites.flatMap(({ forms }) => [...testedNames(outlineOf(forms))]));
  const outline = { ...outlineOf(program.forms), inTests, isLibrary: false };
  const exempt = exemptNames(outline);
  return designsOf(program, outline, []).filter(({ name }) => !exempt.has(name));
}

function designsOf(program: SavedProgram, outline: Outline, unreached: readonly Span[]): Design[] {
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
  return [...notesOn(outline, program.source)].flatMap(([defined, notes]) => {
    const { name } = defined.name;
    if (!tested.has(name) && isTemplate(defined, notes)) return [];
    const onComments = remarksOnComments(defined, notes, outline.declared.has(name));
    return { name, remarks: [...onComments, ...onTests(defined), ...remarksOnDots(defined)] };
  });
}

/** A template is meant to keep its dots. */
function isTemplate(defined: Defined, { saysTemplate }: Notes): boolean {
  return dotsIn(defined).length > 0 && (saysTemplate || isTemplateName(defined.name.name));
}

function remarksOnComments(defined: DefinedFunction, notes: Notes, isDeclared: boolean): Remark[] {
  const remarks: Remark[] = [];
  const { arity } = defined;
  const { signature } = notes;
  if (!notes.hasSignature && !isDeclared) {
    const hint = "Write its types with an arrow, such as Number String -> Boolean.";
    remarks.push(doubted(remark("signature", defined, "has no signature"), notes.tellsTypes, hint));
  }
  if (signature && arity !== undefined) {
    const listed = wrongCount(signature, arity);
    const message = `takes ${counted(arity, "argument")}, but its signature lists ${listed}`;
    if (listed !== undefined)
      remarks.push(remark("argument-count", defined, message, signature.lines[0].span));
  }
  if (!notes.hasPurpose) {
    const lack = remark("purpose", defined, "has no purpose statement");
    const hint =
      "A comment that opens the file or leads a constant is about that. Put the purpose by the signature.";
    remarks.push(doubted(lack, notes.mayHavePurpose, hint));
  }
  return remarks;
}

function doubted(remark: Remark, isDoubtful: boolean, hint: string): Remark {
  return isDoubtful ? { ...remark, isDoubtful, hint } : remark;
}

/** A remark on each test of `program` that failed, and each of its signatures that a value broke. */
export function remarksOnFailures(
  program: SavedProgram,
  failures: readonly Diagnostic[],
): Remark[] {
  if (failures.length === 0) return [];
  const { functions } = outlineOf(program.forms);
  const names = new Set(functions.map(({ name }) => name.name));
  const top = { source: program.source, start: 0, end: 0 };
  return failures.map(({ span = top, ...failure }) => {
    const subject = textOf(span)
      .split(/[\s()[\]]/)
      .find((word) => names.has(word));
    return { ...failure, kind: "failure", subject: subject ?? "", span };
  });
}

/** One remark, on the first `...` of `defined`, if it has any. */
function remarksOnDots(defined: Defined): Remark[] {
  const [dots] = dotsIn(defined);
  return dots ? [remark("dots", defined, `still has ${dots.name} in it`, dots.span)] : [];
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
