/** Structure properties: how to make one, and those that Racket itself looks for. */

import type { Machine, Task } from "../../runtime/machine.ts";
import type { Constant } from "../../syntax/binding.ts";
import type { Entry } from "../../syntax/entry.ts";
import { auxiliary } from "../../syntax/forms/racket/conditionals.ts";
import type { GenericInterface } from "../../syntax/forms/racket/methods.ts";
import { argumentError, contract } from "../../values/contract.ts";
import {
  car,
  cdr,
  type DottedPair,
  isPair,
  itemsOf,
  type List,
  type Pair,
} from "../../values/list.ts";
import type { OutputPort } from "../../values/port.ts";
import type { Primitive } from "../../values/primitive.ts";
import { anonymous, exactly, generalProcedure, Procedure } from "../../values/procedure.ts";
import {
  CUSTOM_WRITE,
  EQUAL_AND_HASH,
  OBJECT_NAME,
  PRINT_QUOTABLE,
  PROCEDURE,
  SEQUENCE,
  StructProperty,
} from "../../values/property.ts";
import { propertyOf, StructType } from "../../values/struct.ts";
import { nameOf } from "../../values/text.ts";
import { type Value, Vector, VOID, valuesOf } from "../../values/value.ts";
import { anything, listOf, procedure, symbol } from "../contracts.ts";
import { constant, type Export, effect, entriesOf, primitive } from "../declare.ts";
import { nextOf, startOf } from "../loops/sequence.ts";
import { streamOperations } from "../streams/operations.ts";
import { STREAM } from "../streams/stream.ts";

function named(
  property: StructProperty,
  doc: string,
  example: Entry["example"],
  home = "racket/base",
): Entry & Constant {
  return constant({ name: `prop:${property.name}`, in: home, doc, example, value: property });
}

const customWrite = named(
  CUSTOM_WRITE,
  "The property of a function that prints an instance to a port, given a mode.",
  [
    '(struct blank () #:property prop:custom-write (λ (self port mode) (display "_" port))) (blank)',
    "_",
  ],
);

const equalAndHash = named(
  EQUAL_AND_HASH,
  "The property of a list of functions: one that compares two instances, and two that hash one.",
  [
    "(struct any () #:property prop:equal+hash (list (λ (a b equal?) #t) (λ (a hash) 0) (λ (a hash) 0))) (equal? (any) (any))",
    "#t",
  ],
);

const stream = named(
  STREAM,
  "The property of a vector of functions that make an instance a stream: empty?, first and rest.",
  [
    "(struct ones () #:property prop:stream (vector (λ (s) #f) (λ (s) 1) values)) (stream-ref (ones) 9)",
    "1",
  ],
  "racket/stream",
);

/** A generic interface whose list of methods becomes the value of `property` by `convert`. */
function generic(
  entry: Entry,
  property: StructProperty,
  methods: GenericInterface["methods"],
  convert: (methods: List) => Value,
): Entry & GenericInterface {
  const derive = anonymous(1, convert as (value: Value) => Value);
  const value = new StructProperty(entry.name, undefined, [[property, derive]]);
  return {
    ...entry,
    ...auxiliary("illegal use of syntax"),
    kind: "form",
    methods,
    property: { kind: "constant", name: entry.name, value },
  };
}

const implication = contract(
  "(cons/c struct-type-property? (procedure-arity-includes/c 1))",
  (value): value is Pair | DottedPair => isPair(value) && car(value) instanceof StructProperty,
);

/** The value of `property` for an instance, or for a type itself. */
function valueFor(given: Value, property: StructProperty): Value | undefined {
  return given instanceof StructType ? given.property(property) : propertyOf(given, property);
}

function* printAsCall(
  machine: Machine,
  getName: Procedure,
  getParts: Procedure,
  [value, port, mode]: readonly Value[],
): Task {
  const { voice } = machine;
  const name = voice.display(yield machine.call1(getName, value as Value));
  const cursor = startOf(yield machine.call1(getParts, value as Value));
  const show = mode === 0 ? voice.print : mode === false ? voice.display : voice.write;
  let parts = "";
  while (yield* nextOf(machine, cursor)) parts += ` ${show(cursor.current)}`;
  (port as OutputPort).write(mode === 0 ? `(${name}${parts})` : `#<${name}:${parts}>`);
  return VOID;
}

export const builtInProperties = (): Export[] => [
  effect({
    name: "make-struct-type-property",
    in: "racket/base",
    doc: "A new property for structure types, a predicate for what has it, and a function that gives its value.",
    example: [
      "(define-values (prop:legs legs? legs) (make-struct-type-property 'legs)) (struct ant () #:property prop:legs 6) (legs (ant))",
      "6",
    ],
    givesMultipleValues: true,
    params: [symbol],
    optional: [anything, listOf(implication), anything],
    run(machine, label, guard, implied) {
      const name = nameOf(label);
      const implies = (implied ?? []).map(
        (pair) => [car(pair) as StructProperty, cdr(pair)] as const,
      );
      const property = new StructProperty(
        name,
        guard instanceof Procedure ? guard : undefined,
        implies,
      );
      const test = generalProcedure(
        { name: `${name}?`, arity: exactly(1) },
        ([given]) => valueFor(given as Value, property) !== undefined,
      );
      const accessor = `${name}-accessor`;
      const get = generalProcedure(
        { name: accessor, arity: { min: 1, max: 2 } },
        ([given, otherwise]) => {
          const value = valueFor(given as Value, property);
          if (value !== undefined) return value;
          if (otherwise === undefined) throw argumentError(accessor, `${name}?`, given as Value);
          return otherwise instanceof Procedure ? machine.apply(otherwise, []) : otherwise;
        },
      );
      return valuesOf([property, test, get]);
    },
  }),
  primitive({
    name: "struct-type-property?",
    in: "racket/base",
    doc: "Is the value a property for structure types?",
    example: ["(struct-type-property? prop:procedure)", "#t"],
    params: [anything],
    run: (value) => value instanceof StructProperty,
  }),
  named(
    PROCEDURE,
    "The property that makes an instance a function. It is the index of a field, or a function that gets the instance first.",
    [
      "(struct adder (n) #:property prop:procedure (λ (self x) (+ x (adder-n self)))) ((adder 1) 2)",
      "3",
    ],
  ),
  customWrite,
  named(
    PRINT_QUOTABLE,
    "The property that says whether an instance that prints itself may stand under a quote.",
    [
      `(struct blank () #:property prop:custom-print-quotable 'never #:property prop:custom-write (λ (self port mode) (display "_" port))) (list (blank))`,
      "(list _)",
    ],
  ),
  equalAndHash,
  named(
    OBJECT_NAME,
    "The property that gives an instance its name: the index of a field, or a function.",
    ["(struct tool (name) #:property prop:object-name 0) (object-name (tool 'saw))", "'saw"],
  ),
  named(
    SEQUENCE,
    "The property of a function from an instance to the sequence that it stands for.",
    [
      "(struct bag (items) #:property prop:sequence (λ (b) (bag-items b))) (for/sum ([n (bag '(1 2))]) n)",
      "3",
    ],
  ),
  stream,
  generic(
    {
      name: "gen:custom-write",
      in: "racket/base",
      doc: "The generic interface for printing an instance, with the method write-proc.",
      example: [
        '(struct blank () #:methods gen:custom-write [(define (write-proc self port mode) (display "_" port))]) (blank)',
        "_",
      ],
    },
    CUSTOM_WRITE,
    [{ name: "write-proc" }],
    (methods) => (methods as Pair).first,
  ),
  generic(
    {
      name: "gen:equal+hash",
      in: "racket/base",
      doc: "The generic interface for comparing instances, with the methods equal-proc, hash-proc and hash2-proc.",
      example: [
        "(struct any () #:methods gen:equal+hash [(define (equal-proc a b equal?) #t) (define (hash-proc a hash) 0) (define hash2-proc hash-proc)]) (equal? (any) (any))",
        "#t",
      ],
    },
    EQUAL_AND_HASH,
    [{ name: "equal-proc" }, { name: "hash-proc" }, { name: "hash2-proc" }],
    (methods) => methods,
  ),
  generic(
    {
      name: "gen:stream",
      in: "racket/stream",
      doc: "The generic interface that makes an instance a stream, with the methods stream-empty?, stream-first and stream-rest.",
      example: [
        "(struct ones () #:methods gen:stream [(define (stream-empty? s) #f) (define (stream-first s) 1) (define (stream-rest s) s)]) (stream-ref (ones) 9)",
        "1",
      ],
    },
    STREAM,
    ["stream-empty?", "stream-first", "stream-rest"].map((name) => ({
      name,
      generic: entriesOf(streamOperations).find((entry) => entry.name === name) as Primitive,
    })),
    (methods) => new Vector(itemsOf(methods)),
  ),
  primitive({
    name: "custom-write?",
    in: "racket/base",
    doc: "Does the value print itself?",
    example: ["(custom-write? 1)", "#f"],
    params: [anything],
    run: (value) => valueFor(value, CUSTOM_WRITE) !== undefined,
  }),
  effect({
    name: "make-constructor-style-printer",
    in: "racket/struct",
    doc: "A write-proc that prints an instance as a call, given functions for its name and its parts.",
    example: [
      "(struct dot (x) #:property prop:custom-write (make-constructor-style-printer (λ (d) 'dot) (λ (d) (list (dot-x d))))) (dot 1)",
      "(dot 1)",
    ],
    params: [procedure, procedure],
    run: (machine, getName, getParts) =>
      generalProcedure({ name: undefined, arity: exactly(3) }, (args) =>
        machine.perform(printAsCall(machine, getName, getParts, args)),
      ),
  }),
];
