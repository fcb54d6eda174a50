import { positional, refusing } from "../../values/contract.ts";
import { failure } from "../../values/problem.ts";
import { anything, boolean } from "../contracts.ts";
import { constant, type Export, primitive } from "../declare.ts";
import { EVERYWHERE } from "../homes.ts";

const trueOrFalse = refusing(
  boolean,
  ({ who, given }) => failure`${who}: expected either #true or #false; given ${given}`,
);

export const booleanPrimitives = (): Export[] => [
  constant({
    name: "true",
    in: ["bsl", "racket/bool"],
    doc: "Another name for the true Boolean.",
    example: ["true", "#true"],
    value: true,
  }),
  constant({
    name: "false",
    in: ["bsl", "racket/bool"],
    doc: "Another name for the false Boolean.",
    example: ["false", "#false"],
    value: false,
  }),
  primitive({
    name: "boolean?",
    in: EVERYWHERE,
    doc: "Is the value true or false?",
    example: ["(boolean? 0)", "#false"],
    params: [anything],
    run: (value) => typeof value === "boolean",
  }),
  primitive({
    name: "false?",
    in: ["bsl", "racket/bool"],
    doc: "Is the value false?",
    example: ["(false? (= 1 2))", "#true"],
    params: [anything],
    run: (value) => value === false,
  }),
  primitive({
    name: "boolean=?",
    in: ["bsl", "racket/bool"],
    doc: "Are the two Booleans the same?",
    example: ["(boolean=? #false (= 1 2))", "#true"],
    params: [positional(boolean), positional(boolean)],
    run: (a, b) => a === b,
  }),
  primitive({
    name: "not",
    in: "bsl",
    doc: "The opposite of a Boolean.",
    example: ["(not (< 1 2))", "#false"],
    params: [trueOrFalse],
    run: (value) => !value,
  }),
  primitive({
    name: "not",
    in: "racket/base",
    doc: "True for false, and false for any other value.",
    example: ["(not '())", "#f"],
    params: [anything],
    run: (value) => value === false,
  }),
  primitive({
    name: "xor",
    in: "racket/bool",
    doc: "The one value that is not false, or false unless there is exactly one.",
    example: ["(xor #f 7)", "7"],
    params: [anything, anything],
    run: (a, b) => (a === false ? b : b === false && a),
  }),
];
