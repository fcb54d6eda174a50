/** Symbols and keywords. */
import { type Contract, contract, converted, positional } from "../../values/contract.ts";
import { Keyword, nameOf, Str, symbolNamed } from "../../values/text.ts";
import { anything, symbol, text } from "../contracts.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { EVERYWHERE, FROM_ASL } from "../homes.ts";
import { symbolName, symbolOrString } from "./contracts.ts";

/** A keyword, received as its name. */
export const keywordName: Contract<string> = converted(
  contract("keyword?", (v) => v instanceof Keyword),
  (keyword) => keyword.name,
);

class GeneratedSymbols {
  count = 0;
}

export const symbolPrimitives = (): Export[] => [
  primitive({
    name: "symbol?",
    in: EVERYWHERE,
    doc: "Is the value a symbol?",
    example: ["(symbol? 'red)", "#true"],
    params: [anything],
    run: (value) => typeof value === "symbol",
  }),
  primitive({
    name: "symbol=?",
    in: ["bsl", "racket/bool"],
    doc: "Are the two symbols the same?",
    example: ["(symbol=? 'red 'blue)", "#false"],
    params: [positional(symbol), positional(symbol)],
    run: (a, b) => a === b,
  }),
  primitive({
    name: "symbol->string",
    in: EVERYWHERE,
    doc: "The symbol's name.",
    example: ["(symbol->string 'red)", '"red"'],
    params: [symbolName],
    run: (name) => new Str(name),
  }),
  primitive({
    name: "symbol->immutable-string",
    in: "racket/symbol",
    doc: "The symbol's name, as a string that cannot be changed.",
    example: ["(symbol->immutable-string 'red)", '"red"'],
    params: [symbolName],
    run: (name) => new Str(name, false),
  }),
  effect({
    name: "string->symbol",
    in: EVERYWHERE,
    doc: "The symbol with this name.",
    example: ['(string->symbol "red")', "'red"],
    params: [text],
    run: ({ census }, name) => {
      const interned = symbolNamed(name);
      census?.keepSymbolsIn(interned);
      return interned;
    },
  }),
  primitive({
    name: "string->uninterned-symbol",
    in: "racket/base",
    doc: "A symbol with this name that differs from every other.",
    example: ['(eq? \'red (string->uninterned-symbol "red"))', "#f"],
    params: [text],
    run: (name) => Symbol(name),
  }),
  primitive({
    name: "symbol-interned?",
    in: "racket/base",
    doc: "Is this the symbol that its name stands for in a program?",
    example: ["(symbol-interned? (gensym))", "#f"],
    params: [symbol],
    run: (given) => Symbol.keyFor(given) !== undefined,
  }),
  effect({
    name: "gensym",
    in: FROM_ASL,
    doc: "A new symbol that differs from every other.",
    example: ["(eq? (gensym) (gensym))", "#false"],
    params: [],
    optional: [symbolOrString],
    run: (machine, base = symbolNamed("g")) => {
      const prefix = base instanceof Str ? base.text : nameOf(base);
      return Symbol(`${prefix}${++machine.state(GeneratedSymbols).count}`);
    },
  }),
  primitive({
    name: "keyword?",
    in: "racket/base",
    doc: "Is the value a keyword?",
    example: ["(keyword? '#:size)", "#t"],
    params: [anything],
    run: (value) => value instanceof Keyword,
  }),
  primitive({
    name: "keyword->string",
    in: "racket/base",
    doc: "The keyword's name, without its #: prefix.",
    example: ["(keyword->string '#:size)", '"size"'],
    params: [keywordName],
    run: (name) => new Str(name),
  }),
  primitive({
    name: "string->keyword",
    in: "racket/base",
    doc: "The keyword with this name.",
    example: ['(string->keyword "size")', "'#:size"],
    params: [text],
    run: (name) => new Keyword(name),
  }),
];
