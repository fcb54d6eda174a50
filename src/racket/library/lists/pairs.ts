/** Making pairs and lists, and telling them apart. */
import { argumentError } from "../../values/contract.ts";
import { car, cdr, cons, consAll, isList, isPair, listFrom } from "../../values/list.ts";
import type { Value } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { constant, type Export, primitive } from "../declare.ts";
import { EVERYWHERE } from "../homes.ts";
import { checkLastIsList, listAfterItem, pair, startsAsList } from "./contracts.ts";

/** The letters between c and r in the names that join two, three or four steps. */
const PATHS = [2, 3, 4].flatMap((steps) =>
  Array.from({ length: 2 ** steps }, (_, bits) =>
    bits.toString(2).padStart(steps, "0").replaceAll("0", "a").replaceAll("1", "d"),
  ),
);

/** Racket's contract for the values in which `path` can be followed. */
function shapeFor(path: string): string {
  return [...path.slice(1)].reduce(
    (inner, step) => (step === "a" ? `(cons/c ${inner} any/c)` : `(cons/c any/c ${inner})`),
    "pair?",
  );
}

function pathPrimitive(path: string): Export {
  const name = `c${path}r`;
  const steps = [...path];
  const holder = steps.reduce(
    (inner, step) => (step === "a" ? `(list ${inner})` : `(cons 0 ${inner})`),
    "'()",
  );
  return primitive({
    name,
    in: path.length < 4 || path === "addd" ? ["racket/base", "bsl"] : "racket/base",
    doc: `The ${steps.map((step) => `\`c${step}r\``).join(" of the ")} of a pair.`,
    example: [`(${name} ${holder})`, "'()"],
    params: [anything],
    run: (whole) => {
      let at = whole;
      for (let i = path.length - 1; i >= 0; i--) {
        if (!isPair(at)) throw argumentError(name, shapeFor(path), whole);
        at = path[i] === "a" ? car(at) : cdr(at);
      }
      return at;
    },
  });
}

function consOntoLast(first: Value, others: readonly Value[]): Value {
  if (others.length === 0) return first;
  return cons(first, consAll(others.slice(0, -1), others.at(-1) as Value));
}

/** Scheme's name for something, and the newer one that racket/list adds. */
function twoNames(
  older: string,
  newer: string,
  declare: (name: string, from: readonly string[]) => Export,
): Export[] {
  return [declare(older, EVERYWHERE), declare(newer, ["bsl", "racket/list"])];
}

export const pairPrimitives = (): Export[] => [
  ...twoNames("null", "empty", (name, from) =>
    constant({ name, in: from, doc: "The empty list.", example: [name, "'()"], value: null }),
  ),
  ...twoNames("null?", "empty?", (name, from) =>
    primitive({
      name,
      in: from,
      doc: "Is the value the empty list?",
      example: [`(${name} (list 1))`, "#false"],
      params: [anything],
      run: (value) => value === null,
    }),
  ),
  primitive({
    name: "cons?",
    in: ["bsl", "racket/list"],
    doc: "Was the value made by `cons`?",
    example: ["(cons? '())", "#false"],
    params: [anything],
    run: isPair,
  }),
  primitive({
    name: "pair?",
    in: "racket/base",
    doc: "Was the value made by `cons`?",
    example: ["(pair? (cons 1 2))", "#t"],
    params: [anything],
    run: isPair,
  }),
  primitive({
    name: "list?",
    in: "bsl",
    doc: "Is the value the empty list, or one made by `cons`?",
    example: ["(list? '())", "#true"],
    params: [anything],
    run: startsAsList,
  }),
  primitive({
    name: "list?",
    in: "racket/base",
    doc: "Is the value a chain of pairs that ends in the empty list?",
    example: ["(list? (cons 1 2))", "#f"],
    params: [anything],
    run: isList,
  }),
  primitive({
    name: "cons",
    in: "bsl",
    doc: "The list that has the item in front of the given list.",
    example: ["(length (cons 1 (list 2 3)))", "3"],
    params: [anything, listAfterItem],
    run: cons,
  }),
  primitive({
    name: "cons",
    in: "racket/base",
    doc: "The pair of two values. It is a list if the second is.",
    example: ["(cons 1 2)", "'(1 . 2)"],
    params: [anything, anything],
    run: cons,
  }),
  primitive({
    name: "list",
    in: EVERYWHERE,
    doc: "The list of the arguments.",
    example: ["(list 1 2)", "(cons 1 (cons 2 '()))"],
    params: [],
    rest: anything,
    run: (items) => listFrom(items),
  }),
  primitive({
    name: "list*",
    in: "bsl",
    doc: "The list that has the other arguments in front of the last.",
    example: ["(length (list* 1 2 (list 3 4)))", "4"],
    params: [anything],
    rest: anything,
    run: (first, others) => {
      checkLastIsList("list*", [first, ...others]);
      return consOntoLast(first, others);
    },
  }),
  primitive({
    name: "list*",
    in: "racket/base",
    doc: "The other arguments, consed onto the last.",
    example: ["(list* 1 2 3)", "'(1 2 . 3)"],
    params: [anything],
    rest: anything,
    run: consOntoLast,
  }),
  primitive({
    name: "car",
    in: EVERYWHERE,
    doc: "The first part of a pair.",
    example: ["(car (list 1 2))", "1"],
    params: [pair],
    run: car,
  }),
  primitive({
    name: "cdr",
    in: EVERYWHERE,
    doc: "The second part of a pair: for a list, all but its first item.",
    example: ["(cdr (list 1))", "'()"],
    params: [pair],
    run: cdr,
  }),
  ...PATHS.map(pathPrimitive),
];
