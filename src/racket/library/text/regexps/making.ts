/** Making regexps, and quoting text for use in them. */
import { Bytes, decodeLatin1, encodeLatin1 } from "../../../values/bytes.ts";
import { type Contract, contract } from "../../../values/contract.ts";
import type { Procedure } from "../../../values/procedure.ts";
import { Regexp } from "../../../values/regexp.ts";
import { BadPattern } from "../../../values/regexps/cursor.ts";
import { Str } from "../../../values/text.ts";
import { anything, string } from "../../contracts.ts";
import { control, type Export, primitive } from "../../declare.ts";
import { byteString, flag, takesArguments } from "../contracts.ts";
import { compiled, isText, regexpFrom } from "./contracts.ts";

const stringOrBytes = contract("(or/c string? bytes?)", isText);

const handler = contract(
  "(or/c #f (procedure-arity-includes/c 1))",
  (v): v is Procedure | false => v === false || takesArguments(v, 1),
);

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
      optional: [handler],
      run: (machine, written, onError) => {
        const regexp = regexpFrom(written, syntax);
        try {
          if (onError) regexp.compile();
          else compiled(regexp);
          return regexp;
        } catch (error) {
          if (!onError || !(error instanceof BadPattern)) throw error;
          return machine.call1(onError, new Str(error.message));
        }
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

export const regexpMakers: readonly Export[] = [
  ...kindOfRegexp("regexp", "rx", false),
  ...kindOfRegexp("pregexp", "px", false),
  ...kindOfRegexp("byte-regexp", "rx", true),
  ...kindOfRegexp("byte-pregexp", "px", true),
  primitive({
    name: "regexp-quote",
    in: "racket/base",
    doc: "A pattern that matches just this text, in any case if the second argument is #f.",
    example: ['(regexp-quote "1+1")', '"1\\\\+1"'],
    params: [stringOrBytes],
    optional: [flag],
    run: (given, mindsCase = true) =>
      rewritten(given, (text) => {
        const quoted = text.replace(/[\][.*?+|(){}\\$^]/g, "\\$&");
        return mindsCase ? quoted : `(?i:${quoted})`;
      }),
  }),
  primitive({
    name: "regexp-replace-quote",
    in: "racket/base",
    doc: "A replacement that inserts just this text.",
    example: ['(regexp-replace-quote "R&D")', '"R\\\\&D"'],
    params: [stringOrBytes],
    run: (given) => rewritten(given, (text) => text.replace(/[&\\]/g, "\\$&")),
  }),
];
