/** What a problem rules out: other languages, forbidden names and mutation. */
import type { Program } from "../racket/engine/index.ts";
import { isLevel, LEVEL_TITLES } from "../racket/engine/levels.ts";
import {
  type Module,
  modulesOf,
  mutableStructuresIn,
  mutationsIn,
  usesIn,
} from "../racket/engine/tree.ts";
import { findingOf } from "./finding.ts";
import type { Finding } from "./marks.ts";

export interface Rules {
  /** If there are none, any language will do. */
  readonly language: readonly string[];
  readonly forbid: readonly string[];
  readonly "forbid-mutation": boolean;
}

const MOST_REPORTED = 10;

/** Where `program`, or a file that it requires, breaks `rules`. */
export function breachesOf(program: Program, rules: Rules): Finding[] {
  const modules = modulesOf(program.module);
  const uses = rules.forbid.length > 0 ? modules.flatMap(usesIn) : [];
  const mutations = rules["forbid-mutation"]
    ? [...mutableStructuresIn(modules), ...mutationsIn(modules)]
    : [];
  const breaches = [
    ...uses
      .filter(({ name }) => rules.forbid.includes(name))
      .map(({ name, span }) => ({ span, message: `uses ${name}, which is not allowed here` })),
    ...mutations.map(({ deed, span }) => ({
      span,
      message: `${deed}; mutation is not allowed here`,
    })),
  ];
  // One form can make several nodes of the tree.
  const distinct = new Map(
    breaches.map((each) => [`${each.span.source.name}:${each.span.start}`, each]),
  );
  const languages = modules.flatMap((module) => wrongLanguage(module, rules.language));
  return [...languages, ...[...distinct.values()].slice(0, MOST_REPORTED).map(findingOf)];
}

function wrongLanguage({ statements, scope }: Module, allowed: readonly string[]): Finding[] {
  const { language, level, enclosing } = scope.context;
  const file = statements[0]?.span.source.name;
  if (allowed.length === 0 || file === undefined || enclosing) return [];
  // A teaching-language file that requires all of Racket counts as `#lang racket`.
  const actual = isLevel(language) && level === undefined ? "racket" : language;
  if (allowed.includes(actual)) return [];
  const found = actual === language ? `is in ${titleOf(actual)}` : "requires the whole of Racket";
  const message = `${found}, but must be in ${allowed.map(titleOf).join(" or ")}`;
  return [{ file, message }];
}

function titleOf(language: string): string {
  return isLevel(language) ? LEVEL_TITLES[language] : `#lang ${language}`;
}
