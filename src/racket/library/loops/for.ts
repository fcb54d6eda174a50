/** The `for` family. */
import type { Datum, Identifier, ListDatum } from "../../syntax/datum.ts";
import { keywordIn } from "../../syntax/expression.ts";
import { form, formError, itemsIn, operandsOf } from "../../syntax/form.ts";
import { duplicateIn } from "../../syntax/scope.ts";
import { type Writer, writer } from "../../syntax/writer.ts";
import type { Primitive } from "../../values/primitive.ts";
import { type Export, primitive } from "../declare.ts";
import { natural } from "../numbers/contracts.ts";
import { clausesOf } from "./clauses.ts";
import { type Fold, writeLoop } from "./fold.ts";

/** One member of the family, which comes as a parallel form and as a nested one. */
export interface Variant {
  readonly suffix: string;
  readonly in?: string;
  readonly doc: string;
  /** What follows the keyword in an example, and what that prints. */
  readonly example: readonly [string, string];
  /** It may take its own operands off the front of `operands`. */
  readonly fold: (write: Writer, operands: Datum[], origin: ListDatum) => Fold;
}

/** The two forms of `variant`. A library with sequences of its own gives its `start`. */
export function loopForms(variant: Variant, start?: Primitive): Export[] {
  return ["for", "for*"].map((prefix) => {
    const name = prefix + variant.suffix;
    const isNested = prefix === "for*";
    return form({
      name,
      in: variant.in ?? "racket/base",
      doc: variant.doc + (isNested ? " Each clause runs inside the one before it." : ""),
      example: [`(${name} ${variant.example[0]})`, variant.example[1]],
      rewrite(origin, scope) {
        const write = writer(scope, origin);
        const operands = operandsOf(origin, 1);
        const fold = variant.fold(write, operands, origin);
        const [clauses, ...body] = operands;
        return writeLoop(
          { origin, clauses: clausesOf(origin, clauses), body, isNested, start },
          fold,
          scope,
          write,
        );
      },
    });
  });
}

/** A fold with one accumulator, which templates call `so-far`. */
function single(write: Writer, first: Datum, step: Fold["step"], more: Partial<Fold> = {}): Fold {
  return { accumulators: [[write`so-far`, first]], step, ...more };
}

/** A fold that gathers the body's values in a list, and gives what `finish` makes of that. */
export function gathering(write: Writer, finish: (list: Datum) => Datum = (list) => list): Fold {
  return single(write, write`null`, (body) => write`(cons ${body} so-far)`, {
    result: finish(write`(reverse so-far)`),
  });
}

/** The `([name first] ... #:result expression)` at the front of `operands`. */
function takeAccumulators(
  operands: Datum[],
  origin: ListDatum,
): { parts: readonly Datum[]; result?: Datum } {
  const parts = itemsIn(origin, operands.shift());
  return keywordIn(parts.at(-2)) === "result"
    ? { parts: parts.slice(0, -2), result: parts.at(-1) }
    : { parts };
}

function ownFold(_write: Writer, operands: Datum[], origin: ListDatum): Fold {
  const { parts, result } = takeAccumulators(operands, origin);
  const accumulators = parts.map((part): [Identifier, Datum] => {
    const [name, first, extra] = part.kind === "list" ? part.items : [];
    if (name?.kind !== "identifier" || !first || extra)
      throw formError(origin, "invalid accumulator binding clause(s)", part);
    return [name, first];
  });
  const repeated = duplicateIn(accumulators.map(([name]) => name));
  if (repeated) throw formError(origin, "duplicate identifier as accumulator binding", repeated);
  return { accumulators, step: (body) => body, result };
}

/** The bodies wait, newest first, as functions of the accumulators. */
function rightFold(write: Writer, operands: Datum[], origin: ListDatum): Fold {
  const { accumulators, result } = ownFold(write, operands, origin);
  const names = accumulators.map(([name]) => name);
  const firsts = accumulators.map(([name, first]) => write`[${name} ${first}]`);
  return single(write, write`null`, (body) => write`(cons (lambda (${names}) ${body}) so-far)`, {
    result: write`(let-values ([(${names}) (for/fold (${firsts}) ([step so-far]) (step ${names}))]) ${result ?? write`(values ${names})`})`,
  });
}

function listsFold(write: Writer, operands: Datum[], origin: ListDatum): Fold {
  const { parts: names, result } = takeAccumulators(operands, origin);
  const items = names.map(() => write.fresh());
  const grown = names.map((name, index) => write`(cons ${items[index] as Datum} ${name})`);
  return {
    accumulators: names.map((name) => [name, write`null`]),
    step: (body) => write`(let-values ([(${items}) ${body}]) (values ${grown}))`,
    result: write`(let (${names.map((name) => write`[${name} (reverse ${name})]`)}) ${result ?? write`(values ${names})`})`,
  };
}

const checkLength = primitive({ name: "for/vector", params: [natural], run: (length) => length });

/** A fold that fills a vector, and gives what `finish` makes of that. */
export function vectorFold(
  write: Writer,
  operands: Datum[],
  finish: (slots: Datum) => Datum = (slots) => slots,
): Fold {
  const take = (keyword: string): Datum | undefined =>
    keywordIn(operands[0]) === keyword ? operands.splice(0, 2)[1] : undefined;
  const [length, fill] = [take("length"), take("fill")];
  if (!length) return gathering(write, (list) => finish(write`(list->vector ${list})`));
  return {
    accumulators: [
      [write`filled`, write`(make-vector (${checkLength} ${length}) ${fill ?? write`0`})`],
      [write`index`, write`0`],
    ],
    step: (body) => write`(begin (vector-set! filled index ${body}) (values filled (add1 index)))`,
    isDone: write`(= index (vector-length filled))`,
    result: finish(write`filled`),
  };
}

function tableVariant(name: string, empty: (write: Writer) => Datum): Variant {
  return {
    suffix: `/${name}`,
    doc: `An immutable ${name} table of the key and the value that the body gives each time.`,
    example: ["([i '(1)]) (values i 'one)", `'#${name}((1 . one))`],
    fold: (write) =>
      single(
        write,
        empty(write),
        (body) => write`(let-values ([(key value) ${body}]) (hash-set so-far key value))`,
      ),
  };
}

function setVariant(name: string, make: (write: Writer, list: Datum) => Datum): Variant {
  return {
    suffix: `/${name}`,
    in: "racket/set",
    doc: `A ${name} of the body's values.`,
    example: ["([i 3]) 7", `(${name} 7)`],
    fold: (write) => gathering(write, (list) => make(write, list)),
  };
}

export const VARIANTS: readonly Variant[] = [
  {
    suffix: "",
    doc: "Runs a body for each element of its sequences.",
    example: ["([i 3]) (display i)", "012"],
    fold: (write) => ({ accumulators: [], step: (body) => body, result: write`(void)` }),
  },
  {
    suffix: "/list",
    doc: "The list of the body's values.",
    example: ["([i 3]) (* i i)", "'(0 1 4)"],
    fold: (write) => gathering(write),
  },
  {
    suffix: "/vector",
    doc: "The vector of the body's values, perhaps with a given #:length and #:fill.",
    example: ["([i 3]) (* i i)", "'#(0 1 4)"],
    fold: (write, operands) => vectorFold(write, operands),
  },
  {
    suffix: "/sum",
    doc: "The sum of the body's values.",
    example: ["([i 4]) i", "6"],
    fold: (write) => single(write, write`0`, (body) => write`(+ so-far ${body})`),
  },
  {
    suffix: "/product",
    doc: "The product of the body's values.",
    example: ["([i '(2 3)]) i", "6"],
    fold: (write) => single(write, write`1`, (body) => write`(* so-far ${body})`),
  },
  {
    suffix: "/and",
    doc: "False as soon as the body is, and otherwise its last value.",
    example: ["([i '(1 2)]) i", "2"],
    fold: (write) => single(write, write`#t`, (body) => body, { isDone: write`(not so-far)` }),
  },
  {
    suffix: "/or",
    doc: "The body's first value that is not false.",
    example: ["([i '(1 2)]) i", "1"],
    fold: (write) => single(write, write`#f`, (body) => body, { isDone: write`so-far` }),
  },
  {
    suffix: "/first",
    doc: "The body's first value, or #f if it never runs.",
    example: ["([i 9] #:when (> i 4)) i", "5"],
    fold: (write) =>
      single(write, write`#f`, (body) => write`(list ${body})`, {
        isDone: write`so-far`,
        result: write`(and so-far (car so-far))`,
      }),
  },
  {
    suffix: "/last",
    doc: "The body's last value, or #f if it never runs.",
    example: ["([i 9]) i", "8"],
    fold: (write) => single(write, write`#f`, (body) => body),
  },
  {
    suffix: "/fold",
    doc: "Keeps accumulators, to which the body gives new values each time.",
    example: ["([sum 0]) ([i 4]) (+ sum i)", "6"],
    fold: ownFold,
  },
  {
    suffix: "/foldr",
    doc: "Like for/fold, from the last element to the first.",
    example: ["([all '()]) ([i 3]) (cons i all)", "'(0 1 2)"],
    fold: rightFold,
  },
  {
    suffix: "/lists",
    doc: "A list for each of the body's several values.",
    example: ["(up down) ([i 2]) (values i (- i))", "'(0 1)\n'(0 -1)"],
    fold: listsFold,
  },
  tableVariant("hash", (write) => write`(hash)`),
  tableVariant("hasheq", (write) => write`(hasheq)`),
  tableVariant("hasheqv", (write) => write`(hasheqv)`),
  setVariant("set", (write, list) => write`(list->set ${list})`),
  setVariant("weak-set", (write, list) => write`(list->weak-set ${list})`),
  setVariant("weak-seteq", (write, list) => write`(list->weak-seteq ${list})`),
  setVariant("weak-seteqv", (write, list) => write`(list->weak-seteqv ${list})`),
  setVariant("seteq", (write, list) => write`(list->seteq ${list})`),
  setVariant("seteqv", (write, list) => write`(list->seteqv ${list})`),
  setVariant("mutable-seteq", (write, list) => write`(list->mutable-seteq ${list})`),
  setVariant("mutable-seteqv", (write, list) => write`(list->mutable-seteqv ${list})`),
  setVariant("mutable-set", (write, list) => write`(list->mutable-set ${list})`),
];

export const forForms = (): Export[] => VARIANTS.flatMap((variant) => loopForms(variant));
