/** Finds the template that a file has for a data definition, and checks it. */
import { keyOf } from "../data/built-in.ts";
import { declarationsIn } from "../data/declarations.ts";
import type { Definitions } from "../data/definitions.ts";
import type { DataType, Heading } from "../data/type.ts";
import { type Draft, isTemplateName, localDraftsIn } from "../drafts.ts";
import { Cases } from "../template/cases.ts";
import type { Writing } from "../writing.ts";
import type { Setting } from "./asking.ts";
import { type Following, following } from "./following.ts";

export interface TriedTemplate extends Following {
  readonly draft: Draft;
  /** The share of the demands that it meets. */
  readonly share: number;
}

interface Candidate {
  readonly draft: Draft;
  /** The type that a signature above it takes. */
  readonly said: string;
  /** Whether its name or its comment says that it is a template, rather than a stub. */
  readonly isCalledOne: boolean;
}

const TEMPLATE_WORDS =
  /(?<=^|[-_/])(?:template|templ?|tmpl?|fn|func?|for|process|my|an?|\d+)(?=$|[-_/])/gi;
/** A signature stands no further above its template than this many characters. */
const SIGNATURE_REACH = 300;

/**
 * The template for `heading`, whose definition is readable. Where definitions refer to each other
 * the recursion goes through their templates, so a fault in one of those is its fault too.
 */
export function findTemplate(
  writing: Writing,
  definitions: Definitions,
  heading: Heading,
): TriedTemplate | undefined {
  const found = bestFor(writing, definitions, heading);
  if (found?.share !== 1) return found;
  for (const partner of found.partners) {
    const other = bestFor(writing, definitions, partner);
    if (other?.doubt) return { ...found, doubt: `in ${other.draft.name}, ${other.doubt}` };
    const fault = other && [...other.faults.values()].find((each) => each !== undefined);
    if (other && !fault) continue;
    const message = other ? `in ${other.draft.name}, ${fault}` : `${partner.title} has no template`;
    return scored(found.draft, { ...found, faults: new Map(found.faults).set("helpers", message) });
  }
  return found;
}

/** The best of the templates that may be meant for `heading`. */
function bestFor(
  writing: Writing,
  definitions: Definitions,
  heading: Heading,
): TriedTemplate | undefined {
  const subject = { heading, body: definitions.get(heading) as DataType };
  const setting = settingOf(writing, definitions);
  const headings = [...definitions.keys()];
  const keys = new Set(headings.flatMap(keysOf));
  const own = keysOf(heading);
  const next = headings[headings.indexOf(heading) + 1]?.span.start ?? Infinity;
  const tried = templatesIn(writing).flatMap(({ draft, said, isCalledOne }) => {
    const claim = [draft.name, said].map(stemOf).find((key) => keys.has(key));
    if (claim !== undefined && !own.includes(claim)) return [];
    const { start } = draft.span;
    const isMeant =
      claim !== undefined || (isCalledOne && start > heading.span.start && start < next);
    return draft.parameters
      .map((parameter) => scored(draft, following(draft, parameter, subject, setting)))
      .sort(byMerit)
      .slice(0, 1)
      .filter(({ share, doubt }) => isMeant || (share === 1 && doubt === undefined));
  });
  return tried.sort(byMerit)[0];
}

/** The functions that may be templates. */
export function templatesIn({ drafts, paragraphs }: Writing): Candidate[] {
  const lines = paragraphs.flat();
  let next = 0;
  return drafts.flatMap((draft) => {
    const from = next;
    while ((lines[next]?.span.start ?? Infinity) < draft.span.start) next++;
    const above = lines
      .slice(from, next)
      .filter(({ span }) => draft.span.start - span.start < SIGNATURE_REACH)
      .map(({ text }) => text);
    const signature = above.findLast((text) => /->|→/.test(text)) ?? "";
    const [, said = ""] = /^(?:\S+ ?:)?\s*([^\s:]+)\s*(?:->|→)/.exec(signature) ?? [];
    const isCalledOne =
      isTemplateName(draft.name) ||
      /\?\?$/.test(signature) ||
      /\btemplate\b/i.test(above.at(-1) ?? "");
    const isOne = draft.isLive
      ? draft.hasDots && isCalledOne
      : draft.hasDots || isTemplateName(draft.name);
    if (!isOne) return [];
    const inner = localDraftsIn(draft).map((each) => ({
      draft: each,
      said: "",
      isCalledOne: false,
    }));
    return [{ draft, said, isCalledOne }, ...inner];
  });
}

function settingOf({ forms }: Writing, definitions: Definitions): Setting {
  const { structures, constants } = declarationsIn(forms);
  const selectors = [...structures].flatMap(([name, fields]) =>
    fields.map((field) => `${name}-${field}`),
  );
  return {
    cases: new Cases(definitions),
    structures: new Set(structures.keys()),
    selectors: new Set(selectors),
    constants,
  };
}

/** Its names, and their initials: `ListOfBall` is also `lob`. */
function keysOf({ names }: Heading): string[] {
  const initials = names.map((name) => name.match(/(?<=^|-)\p{L}|\p{Lu}/gu)?.join("") ?? "");
  return [...names, ...initials.filter(({ length }) => length > 2)].map(keyOf);
}

function stemOf(name: string): string {
  return keyOf(name.replace(TEMPLATE_WORDS, ""));
}

function scored(draft: Draft, found: Following): TriedTemplate {
  const met = [...found.faults.values()].filter((fault) => fault === undefined).length;
  return { ...found, draft, share: found.faults.size === 0 ? 1 : met / found.faults.size };
}

/** One that is surely right comes first, and then one that may be. */
function byMerit(a: TriedTemplate, b: TriedTemplate): number {
  const merit = ({ share, doubt }: TriedTemplate): number => (doubt === undefined ? share : 0.99);
  return merit(b) - merit(a);
}
