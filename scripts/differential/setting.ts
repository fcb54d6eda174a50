/** What both sides of a differential run are given, and what they give back. */
import { isLevel, type Language } from "../../src/racket/syntax/level.ts";

/** Where an expression is evaluated. */
export interface Setting {
  readonly language: Language;
  readonly requires: readonly string[];
}

/** How a program ended, in the terms of the recorded test cases. */
export interface Outcome {
  readonly status: string;
  readonly stdout: string;
  readonly error: string | null;
}

/** The part of an error that is compared. */
export function firstLine(error: string | null): string | null {
  return error?.split("\n")[0] ?? null;
}

/** Both sides seed `random` with this before each expression. */
export const PROGRAM_SEED = 1;

/** The setting that has `library`'s names: in `language` if one is given, or else its usual one. */
export function settingFor(library: string, language?: Language): Setting {
  if (isLevel(library)) return { language: language ?? library, requires: [] };
  const isTeachpack = /^(2htdp|htdp|lang|test-engine)\//.test(library);
  return {
    language: language ?? (isTeachpack ? "isl+" : "racket"),
    requires: library === "racket/base" && language === undefined ? [] : [library],
  };
}

/** The lines of a program that come before its expression. */
export function headerOf({ language, requires }: Setting): string {
  const lines = [
    `#lang ${isLevel(language) ? `htdp/${language}` : language}`,
    ...requires.map((library) => `(require ${library})`),
  ];
  return `${lines.join("\n")}\n`;
}

/** A whole program that evaluates `expression`. */
export function programOf(setting: Setting, expression: string): string {
  return `${headerOf(setting)}${expression}\n`;
}
