/** DrRacket's indentation for a whole file. Only the spaces that start its lines ever change. */
import { decodeFile, readProgram } from "../racket/engine/saved.ts";
import {
  decodeLatin1,
  encodeLatin1,
  type Replacement,
  type RichSource,
  reindent,
  Tokens,
  textOf,
} from "../racket/engine/text.ts";
import { SourceError } from "../racket/engine/values.ts";

/** The languages that are known to be written in Racket's usual notation. */
const USUAL_NOTATION =
  /^#(lang |!)(s-exp\s|(racket|scheme|htdp|typed|plai|plai-typed|plait|eopl|sicp|r5rs|lazy|mzscheme|info)(\/|$))/;

/**
 * What indents the lines of `source`. Throws a `Problem` if it cannot be read: in another notation spaces
 * may mean something, and where a bracket is missing the indentation is what shows the place.
 */
export function formatting(source: RichSource, from = 0, to = source.text.length): Replacement[] {
  if (source.embedded) {
    const message = "the file is in DrRacket's format for pictures, which only DrRacket can indent";
    throw new SourceError(message, { source, start: 0, end: 0 });
  }
  const { languageSpan } = readProgram(source, "racket");
  const header = textOf(languageSpan);
  if (/^#(lang|!)/.test(header) && !USUAL_NOTATION.test(header))
    throw new SourceError(`posn does not know what spaces mean in ${header}`, languageSpan);
  const headerEnd = header.startsWith("#") ? languageSpan.end : 0;
  const changes = reindent(new Tokens(source.text), from, to);
  return changes.filter((change) => change.from >= headerEnd);
}

/** The file `content`, indented. Its line ends and all other bytes stay, in whatever encoding. */
export function formatted(name: string, content: Uint8Array): Uint8Array {
  const source = decodeFile(name, content);
  const indents = new Map(formatting(source).map(({ from, insert }) => [from, insert]));
  if (indents.size === 0) return content;
  const starts = [0, ...Array.from(source.text.matchAll(/\n/g), ({ index }) => index + 1)];
  let line = 0;
  const bytes = decodeLatin1(content).replace(
    /(^(?:\xef\xbb\xbf)?(?![\r\n])|\r\n?|\n)([ \t]*)/g,
    (_, before: string, space: string) => {
      if (/[\r\n]/.test(before)) line++;
      return before + (indents.get(starts[line] as number) ?? space);
    },
  );
  return encodeLatin1(bytes);
}
