/** Where a program names its language, found without reading the rest of it. */
import { isLevel, type Language } from "../../../racket/syntax/level.ts";
import { isComment, tokenAt } from "../../../racket/syntax/reader/lexer.ts";
import {
  LEVEL_MODULES,
  languageNamed,
  levelOfModule,
} from "../../../racket/syntax/saved/languages.ts";

export interface LanguageLine {
  readonly language: Language;
  readonly from: number;
  readonly to: number;
  /** Whether it is the header that DrRacket writes, with the two comment lines above it. */
  readonly isHeader: boolean;
}

const READER = /^#reader\s*\(lib "(htdp-[a-z-]+)-reader\.(?:ss|rkt)" "lang"\)/;
const HEADER_COMMENT = /^;; The first three lines.*\n;; about the language.*\n$/;
const TEACHPACKS = /\(teachpacks \((.+?)\)\) \(htdp-settings/;

export function languageLineOf(text: string): LanguageLine | undefined {
  let token = tokenAt(text, 0);
  while (isComment(token)) token = tokenAt(text, token.end);
  if (token.kind !== "language") return undefined;
  const { start, end } = token;
  const name = /^#(?:lang |!)(\S+)$/.exec(text.slice(start, end))?.[1];
  if (name) return { language: languageNamed(name), from: start, to: end, isHeader: false };
  const [line = ""] = text.slice(start).split("\n", 1);
  const language = levelOfModule(`lang/${READER.exec(line)?.[1]}`);
  const from = HEADER_COMMENT.test(text.slice(0, start)) ? 0 : start;
  return language && { language, from, to: start + line.length, isHeader: true };
}

/** The line that starts a program in `language`. */
export function langLine(language: Language): string {
  return `#lang ${isLevel(language) ? `htdp/${language}` : language}`;
}

/** The change that puts the program `text` in `language`. A header's teachpacks are kept. */
export function languageChange(
  text: string,
  language: Language,
): { readonly from: number; readonly to: number; readonly insert: string } {
  const line = languageLineOf(text);
  if (line === undefined) return { from: 0, to: 0, insert: `${langLine(language)}\n` };
  const { from, to, isHeader } = line;
  const old = text.slice(from, to);
  if (isHeader && isLevel(language)) {
    const reader = `"${LEVEL_MODULES[language].replace("lang/", "")}-reader.`;
    return { from, to, insert: old.replace(/"htdp-[a-z-]+-reader\./, reader) };
  }
  const teachpacks = TEACHPACKS.exec(old)?.[1];
  return { from, to, insert: langLine(language) + (teachpacks ? `\n(require ${teachpacks})` : "") };
}
