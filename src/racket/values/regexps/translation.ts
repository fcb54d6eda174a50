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
  readonly captures: Captures;
}

/** Whether a piece has groups, and whether all of them take part in each of its matches. */
type Captures = "none" | "always" | "sometimes";

export interface Translation {
  readonly source: string;
  /** In `((a)|b)*`, Racket keeps the "a" of an earlier round, while JavaScript forgets it. */
  readonly forgetsGroups: boolean;
}

/** JavaScript has these only as flags on a whole pattern, so they are written into each piece. */
interface Mode {
  readonly ignoresCase: boolean;
  readonly byLine: boolean;
}

/** Groups are translated by recursion. No pattern that a person wrote comes near this depth. */
const DEEPEST_GROUP = 200;

function oneCharacter(source: string): Piece {
  return { source, mayBeEmpty: false, isBounded: true, captures: "none" };
}

function assertion(source: string, captures: Captures = "none"): Piece {
  return { source: `(?:${source})`, mayBeEmpty: true, isBounded: true, captures };
}

function capturesOf(pieces: readonly Piece[], maySkip: boolean): Captures {
  if (pieces.every(({ captures }) => captures === "none")) return "none";
  return maySkip || pieces.some(({ captures }) => captures === "sometimes")
    ? "sometimes"
    : "always";
}

/** JavaScript's form of a pattern, which is in `#px` notation if `isPerl`. Throws a `BadPattern`. */
export function translate(source: string, isPerl: boolean): Translation {
  return new Translator(new Cursor(source), isPerl).pattern();
}

class Translator {
  private groups = 0;
  private highestReference = 0;
  private depth = 0;
  private forgetsGroups = false;
  /** A fault that Racket reports only if the whole pattern can be read. */
  private flaw: string | undefined;

  constructor(
    private readonly cursor: Cursor,
    private readonly isPerl: boolean,
  ) {}

  pattern(): Translation {
    const { source, captures } = this.alternatives({ ignoresCase: false, byLine: false });
    if (this.cursor.sees(")")) throw new BadPattern("unmatched `)` in pattern");
    if (this.flaw) throw new BadPattern(this.flaw);
    if (this.highestReference > this.groups) {
      throw new BadPattern("backreference number is larger than the highest-numbered cluster");
    }
    // A reference to a group that took no part fails in Racket, and succeeds in JavaScript.
    if (this.highestReference > 0 && captures === "sometimes") {
      throw unsupported("a backreference in a regexp that has optional groups");
    }
    return { source, forgetsGroups: this.forgetsGroups };
  }

  private alternatives(mode: Mode): Piece {
    const choices = [this.sequence(mode)];
    while (this.cursor.skip("|")) choices.push(this.sequence(mode));
    return {
      source: choices.map((choice) => choice.source).join("|"),
      mayBeEmpty: choices.some((choice) => choice.mayBeEmpty),
      isBounded: choices.every((choice) => choice.isBounded),
      captures: capturesOf(choices, choices.length > 1),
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
      captures: capturesOf(pieces, false),
    };
  }

  /** `atom`, with the `*`, `+`, `?` or `{n,m}` that may follow it. */
  private repetition(atom: Piece): Piece {
    const counts = this.counts();
    if (counts === undefined) return atom;
    const [least, most] = counts;
    const isLazy = this.cursor.skip("?");
    const nested = this.cursor.match(this.isPerl ? /[*+?{]/y : /[*+?]/y)?.[0];
    // The misspelling is Racket's.
    if (nested)
      throw new BadPattern(`nested \`${nested}\` in ${nested === "{" ? "pattern" : "patten"}`);
    if (atom.mayBeEmpty && most > 1) {
      this.flaw ??= "`*`, `+`, or `{...}` operand could be empty";
    }
    if (most > 1 && atom.captures === "sometimes") this.forgetsGroups = true;
    return {
      source: repeated(atom, least, most, isLazy),
      mayBeEmpty: atom.mayBeEmpty || least === 0,
      isBounded: atom.isBounded && most !== Infinity,
      captures: capturesOf([atom], least === 0),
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
    if (cursor.sees("X")) throw unsupported("a regexp's \\X");
    const special = cursor.match(/[bBpP]|[1-9]\d*/y)?.[0];
    if (special === undefined) return literal(escapedCharacter(cursor), mode);
    if (/b/i.test(special)) return assertion(`\\${special}`);
    if (/p/i.test(special)) return oneCharacter(property(cursor, special));
    if (mode.ignoresCase) throw unsupported("a regexp's backreference that ignores case");
    this.highestReference = Math.max(this.highestReference, Number(special));
    return { source: `(?:\\${special})`, mayBeEmpty: false, isBounded: false, captures: "none" };
  }

  private group(mode: Mode): Piece {
    const { cursor } = this;
    if (cursor.peek() === "") throw new BadPattern("missing closing parenthesis in pattern");
    if (!cursor.skip("?")) {
      this.groups++;
      const inside = this.enclosed("(", mode);
      return inside.captures === "none" ? { ...inside, captures: "always" } : inside;
    }
    if (cursor.sees(">")) throw unsupported("a regexp's (?>...)");
    if (cursor.sees("(")) throw unsupported("a regexp's (?(...)...)");
    const look = cursor.match(/<?[=!]/y)?.[0];
    if (look !== undefined) {
      const inside = this.enclosed(`(?${look}`, mode);
      if (look.startsWith("<") && !inside.isBounded) {
        this.flaw ??= "lookbehind pattern does not match a bounded length";
      }
      return assertion(inside.source, capturesOf([inside], look.endsWith("!")));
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
    if (!this.cursor.skip(")")) throw new BadPattern("expected a closing `)`");
    return { ...inside, source: `${opening}${inside.source})` };
  }
}

function repeated(
  { source, mayBeEmpty }: Piece,
  least: number,
  most: number,
  isLazy: boolean,
): string {
  if (least > most) return `(?!)${source}`;
  // JavaScript's `?` never takes an empty match, but a choice does.
  if (mayBeEmpty && least < most) return isLazy ? `(?:|${source})` : `(?:${source}|)`;
  return `${source}{${least},${most === Infinity ? "" : most}}${isLazy ? "?" : ""}`;
}

function literal(character: string, { ignoresCase }: Mode): Piece {
  const itself = literally(character);
  return oneCharacter(ignoresCase ? `[${itself}${otherCases(character)}]` : itself);
}

function withFlag(mode: Mode, flag: string): Mode {
  if (flag.endsWith("i")) return { ...mode, ignoresCase: flag === "i" };
  return { ...mode, byLine: flag === "m" || flag === "-s" };
}
