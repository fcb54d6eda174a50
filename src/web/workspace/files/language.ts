/** Where a program names its language, found without reading the rest of it. */
import { isLevel, type Language } from "../../../racket/engine/levels.ts";
import { LEVEL_MODULES, languageNamed, levelOfModule } from "../../../racket/engine/saved.ts";
import { isComment, tokenAt } from "../../../racket/engine/text.ts";

export interface LanguageLine {
  readonly language: Language;
  readonly from: number;
  readonly to: number;
  /** Whether it is the header that DrRacket writes, with the two comment lines above it. */
  readonly isHeader: boolean;
}

const READER = /^#reader\s*\(lib "(htdp-[a-z-]+)-reader\.(?:ss|rkt)" "lang"\)/;
/** DrRacket writes these two lines in its user's own tongue. */
const HEADER_COMMENT = /^(?:;; [^;\n]*\n){2}$/;
const HEADER_START = /^(?:;; [^;\n]*\n){0,2}#reader/;
const HEADER_END = /\(htdp-settings #\d*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)\)\)\n$/;
const TEACHPACKS = /\(teachpacks \((.+?)\)\) \(htdp-settings/;
const TEACHPACK = /\((?:"[^"]*"|[^()"])*\)|"[^"]*"|[^\s()]+/g;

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

/**
 * The lines of settings that DrRacket wrote at the start of `text`, with their last newline. If they
 * are mixed up with anything else there are none, so that all of it is seen and can be mended.
 */
export function headerOf(text: string): string {
  const line = HEADER_START.test(text) ? languageLineOf(text) : undefined;
  if (!line?.isHeader || line.from > 0) return "";
  const header = text.slice(0, line.to + 1);
  return HEADER_END.test(header) && !languageLineOf(text.slice(header.length)) ? header : "";
}

/** The module path of each teachpack that `header` names. */
export function teachpacksOf(header: string): string[] {
  const paths = TEACHPACKS.exec(header)?.[1]?.match(TEACHPACK) ?? [];
  return paths.map((path) =>
    path.replace(/^\(lib "(\w+)\.\w+" "teachpack" "(2?htdp)"\)$/, "$2/$1"),
  );
}

/** The line that starts a program in `language`. */
export function langLine(language: Language): string {
  return `#lang ${isLevel(language) ? `htdp/${language}` : language}`;
}

/** The program `text` in `language`. A header's teachpacks are kept. */
export function inLanguage(text: string, language: Language): string {
  const line = languageLineOf(text);
  if (line === undefined) return `${langLine(language)}\n${text}`;
  const old = text.slice(line.from, line.to);
  // The teaching languages take one module in each `require`.
  const lines =
    line.isHeader && isLevel(language)
      ? [old.replace(/htdp-[a-z-]+(?=-reader\.)/, LEVEL_MODULES[language].replace("lang/", ""))]
      : [langLine(language), ...teachpacksOf(old).map((path) => `(require ${path})`)];
  return text.slice(0, line.from) + lines.join("\n") + text.slice(line.to);
}
