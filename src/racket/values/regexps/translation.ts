/** Translates Racket's `#rx` and `#px` patterns to JavaScript's, for use with the `u` flag. */
import { unsupported } from "../problem.ts";
import { BadPattern, Cursor } from "./cursor.ts";
import {
  bracketedSet,
  escapedCharacter,
  escapedClass,
  literally,
  otherCases,
  property,
} from "./sets.ts";

/** A translated part of a pattern, with what Racket's checks must know of it. */
interface Piece {
  readonly source: string;
  readonly mayBeEmpty: boolean;
  readonly isBounded: boolean;
}

/** JavaScript has these only as flags on a whole pattern, so they are written into each piece. */
interface Mode {
  readonly ignoresCase: boolean;
  readonly byLine: boolean;
}

/** Groups are translated by recursion. No pattern that a person wrote comes near this depth. */
const DEEPEST_GROUP = 200;

function oneCharacter(source: string): Piece {
  return { source, mayBeEmpty: false, isBounded: true };
}

function assertion(source: string): Piece {
  return { source: `(?:${source})`, mayBeEmpty: true, isBounded: true };
}

/** JavaScript's source for a pattern in `#px` notation if `isPerl`. Throws a `BadPattern`. */
export function translate(source: string, isPerl: boolean): string {
  return new Translator(new Cursor(source), isPerl).pattern();
}

class Translator {
  private groups = 0;
  private highestReference = 0;
  private depth = 0;

  constructor(
    private readonly cursor: Cursor,
    private readonly isPerl: boolean,
  ) {}

  pattern(): string {
    const { source } = this.alternatives({ ignoresCase: false, byLine: false });
    if (this.cursor.sees(")")) throw new BadPattern("unmatched `)` in pattern");
    if (this.highestReference > this.groups) {
      throw new BadPattern("backreference number is larger than the highest-numbered cluster");
    }
    return source;
  }

  private alternatives(mode: Mode): Piece {
    const choices = [this.sequence(mode)];
    while (this.cursor.skip("|")) choices.push(this.sequence(mode));
    return {
      source: choices.map((choice) => choice.source).join("|"),
      mayBeEmpty: choices.some((choice) => choice.mayBeEmpty),
      isBounded: choices.every((choice) => choice.isBounded),
    };
  }

  private sequence(mode: Mode): Piece {
    const pieces: Piece[] = [];
    while (!["", "|", ")"].includes(this.cursor.peek())) {
      pieces.push(this.repetition(this.atom(mode)));
    }
    return {
      source: pieces.map((piece) => piece.source).join(""),
      mayBeEmpty: pieces.every((piece) => piece.mayBeEmpty),
      isBounded: pieces.every((piece) => piece.isBounded),
    };
  }

  /** `atom`, with the `*`, `+`, `?` or `{n,m}` that may follow it. */
  private repetition(atom: Piece): Piece {
    const counts = this.counts();
    if (counts === undefined) return atom;
    const [least, most] = counts;
    const laziness = this.cursor.skip("?") ? "?" : "";
    const nested = this.cursor.match(this.isPerl ? /[*+?{]/y : /[*+?]/y)?.[0];
    // The misspelling is Racket's.
    if (nested)
      throw new BadPattern(`nested \`${nested}\` in ${nested === "{" ? "pattern" : "patten"}`);
    if (atom.mayBeEmpty && most > 1) {
      throw new BadPattern("`*`, `+`, or `{...}` operand could be empty");
    }
    const isOpen = most === Infinity;
    return {
      source:
        least > most
          ? `(?!)${atom.source}`
          : `${atom.source}{${least},${isOpen ? "" : most}}${laziness}`,
      mayBeEmpty: atom.mayBeEmpty || least === 0,
      isBounded: atom.isBounded && !isOpen,
    };
  }

  private counts(): [least: number, most: number] | undefined {
    const { cursor } = this;
    if (cursor.skip("*")) return [0, Infinity];
    if (cursor.skip("+")) return [1, Infinity];
    if (cursor.skip("?")) return [0, 1];
    if (!this.isPerl || !cursor.skip("{")) return undefined;
    const [, least, comma, most] = cursor.match(/(\d*)(,?)(\d*)\}/y) ?? [];
    if (least === undefined) {
      throw new BadPattern(
        "expected digit, `,`, or `}' for repetition specification started with `{`",
      );
    }
    return [Number(least), Number((comma ? most : least) || Infinity)];
  }

  private atom(mode: Mode): Piece {
    const character = this.cursor.next();
    if ((this.isPerl ? "*+?{" : "*+?").includes(character)) {
      throw new BadPattern(`\`${character}\` follows nothing in pattern`);
    }
    if (this.isPerl && "]}".includes(character)) {
      throw new BadPattern(`unmatched \`${character}\` in pattern`);
    }
    switch (character) {
      case "(":
        return this.group(mode);
      case "[":
        return oneCharacter(bracketedSet(this.cursor, this.isPerl, mode.ignoresCase));
      case ".":
        return oneCharacter(mode.byLine ? "[^\\n]" : "[^]");
      case "^":
        return assertion(mode.byLine ? "^|(?<=\\n)" : "^");
      case "$":
        return assertion(mode.byLine ? "$|(?=\\n)" : "$");
      case "\\":
        return this.isPerl ? this.escape(mode) : literal(this.cursor.next() || "\0", mode);
      default:
        return literal(character, mode);
    }
  }

  private escape(mode: Mode): Piece {
    const { cursor } = this;
    const members = escapedClass(cursor);
    if (members) return oneCharacter(`[${members}]`);
    const special = cursor.match(/[bBpP]|[1-9]\d*/y)?.[0];
    if (special === undefined) return literal(escapedCharacter(cursor), mode);
    if (/b/i.test(special)) return assertion(`\\${special}`);
    if (/p/i.test(special)) return oneCharacter(property(cursor, special));
    if (mode.ignoresCase) throw unsupported("a regexp's backreference that ignores case");
    this.highestReference = Math.max(this.highestReference, Number(special));
    return { source: `(?:\\${special})`, mayBeEmpty: false, isBounded: false };
  }

  private group(mode: Mode): Piece {
    const { cursor } = this;
    if (!cursor.skip("?")) {
      this.groups++;
      return this.enclosed("(", mode);
    }
    if (cursor.sees(">")) throw unsupported("a regexp's (?>...)");
    if (cursor.sees("(")) throw unsupported("a regexp's (?(...)...)");
    const look = cursor.match(/<?[=!]/y)?.[0];
    if (look !== undefined) {
      const inside = this.enclosed(`(?${look}`, mode);
      if (look.startsWith("<") && !inside.isBounded) {
        throw new BadPattern("lookbehind pattern does not match a bounded length");
      }
      return assertion(inside.source);
    }
    const flags = cursor.match(/(-?[ims])*:/y)?.[0];
    if (flags === undefined) {
      throw new BadPattern(
        "expected `:`, `=`, `!`, `<=`, `<!`, `i`, `-i`, `m`, `-m`, `s`, or `-s` after `(?`",
      );
    }
    return this.enclosed("(?:", (flags.match(/-?[ims]/g) ?? []).reduce(withFlag, mode));
  }

  private enclosed(opening: string, mode: Mode): Piece {
    if (++this.depth > DEEPEST_GROUP) {
      throw unsupported(`a regexp with groups more than ${DEEPEST_GROUP} deep`);
    }
    const inside = this.alternatives(mode);
    this.depth--;
    if (!this.cursor.skip(")")) throw new BadPattern("missing closing parenthesis in pattern");
    return { ...inside, source: `${opening}${inside.source})` };
  }
}

function literal(character: string, { ignoresCase }: Mode): Piece {
  const itself = literally(character);
  return oneCharacter(ignoresCase ? `[${itself}${otherCases(character)}]` : itself);
}

function withFlag(mode: Mode, flag: string): Mode {
  if (flag.endsWith("i")) return { ...mode, ignoresCase: flag === "i" };
  return { ...mode, byLine: flag === "m" || flag === "-s" };
}
