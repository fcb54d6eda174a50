/** Making regexps, and quoting text for use in them. */
import { Bytes, decodeLatin1, encodeLatin1 } from "../../../values/bytes.ts";
import { type Contract, contract } from "../../../values/contract.ts";
import { Regexp } from "../../../values/regexp.ts";
import { Str } from "../../../values/text.ts";
import { anything, string } from "../../contracts.ts";
import { control, type Export, primitive } from "../../declare.ts";
import { byteString, flag } from "../contracts.ts";
import { illFormed, isText, regexpFrom } from "./contracts.ts";

const stringOrBytes = contract("(or/c string? bytes?)", isText);

/** The maker of one kind of regexp, and its predicate. */
function kindOfRegexp(name: string, syntax: Regexp["syntax"], isBytes: boolean): Export[] {
  const literal = `${isBytes ? "#" : ""}"a+"`;
  const source: Contract<Str | Bytes> = isBytes ? byteString : string;
  return [
    control({
      name,
      in: "racket/base",
      doc: `The regexp that ${isBytes ? "the bytes write" : "the string writes"} in #${syntax} notation.`,
      example: [`(${name} ${literal})`, `#${syntax}${literal}`],
      params: [source],
      optional: [anything],
      run: (machine, written, handler = false) => {
        const regexp = regexpFrom(written, syntax);
        const flaw = regexp.flaw();
        if (flaw === undefined) return regexp;
        if (handler === false) throw illFormed(regexp, flaw);
        return machine.apply(handler, [new Str(flaw)]);
      },
    }),
    primitive({
      name: `${name}?`,
      in: "racket/base",
      doc: `Is the value a regexp for ${isBytes ? "bytes" : "characters"}${syntax === "px" ? ", in #px notation" : ""}?`,
      example: [`(${name}? #${syntax}${literal})`, "#t"],
      params: [anything],
      run: (value) =>
        value instanceof Regexp &&
        value.isBytes === isBytes &&
        (syntax === "rx" || value.syntax === "px"),
    }),
  ];
}

function rewritten(given: Str | Bytes, rewrite: (text: string) => string): Str | Bytes {
  if (given instanceof Str) return new Str(rewrite(given.text));
  return new Bytes(encodeLatin1(rewrite(decodeLatin1(given.bytes))));
}

/** The function that puts a backslash before each `special` character. */
function quoter(name: string, special: RegExp, yields?: true): Export {
  return primitive({
    name,
    in: "racket/base",
    yields,
    doc: "A pattern that matches just this text, in any case if the second argument is #f.",
    example: [`(${name} "1+1")`, '"1\\\\+1"'],
    params: [stringOrBytes],
    optional: [flag],
    run: (given, mindsCase = true) =>
      rewritten(given, (text) => {
        const quoted = text.replace(special, "\\$&");
        return mindsCase ? quoted : `(?i:${quoted})`;
      }),
  });
}

export const regexpMakers = (): Export[] => [
  ...kindOfRegexp("regexp", "rx", false),
  ...kindOfRegexp("pregexp", "px", false),
  ...kindOfRegexp("byte-regexp", "rx", true),
  ...kindOfRegexp("byte-pregexp", "px", true),
  quoter("regexp-quote", /[\][.*?+|(){}\\$^]/g),
  quoter("pregexp-quote", /\W/gu, true),
  primitive({
    name: "regexp-replace-quote",
    in: "racket/base",
    doc: "A replacement that inserts just this text.",
    example: ['(regexp-replace-quote "R&D")', '"R\\\\&D"'],
    params: [stringOrBytes],
    run: (given) => rewritten(given, (text) => text.replace(/[&\\]/g, "\\$&")),
  }),
];
