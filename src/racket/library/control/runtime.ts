/** Questions and requests to the run-time system. */

import { listFrom } from "../../values/list.ts";
import { generalProcedure } from "../../values/procedure.ts";
import { Keyword } from "../../values/text.ts";
import { type Value, VOID } from "../../values/value.ts";
import { anything, procedure } from "../contracts.ts";
import { type Export, effect, primitive } from "../declare.ts";

export const runtimeEntries = (): Export[] => [
  primitive({
    name: "collect-garbage",
    in: "racket/base",
    doc: "Asks for unused memory to be freed, which posn leaves to its host to do when it sees fit.",
    example: ["(collect-garbage)", ""],
    params: [],
    optional: [anything],
    run: () => VOID,
  }),
  effect({
    name: "make-keyword-procedure",
    in: "racket/base",
    doc: "A function that takes any keywords, and passes them and their values on as two lists.",
    example: ["((make-keyword-procedure list) 1 #:a 2)", "'((#:a) (2) 1)"],
    params: [procedure],
    optional: [procedure],
    run(machine, f, plain) {
      const { name, arity } = f.signature;
      const signature = {
        name,
        arity: { min: Math.max(0, arity.min - 2), max: arity.max - 2 },
        keywords: { allowed: "any", required: [] } as const,
      };
      return generalProcedure(signature, (args, given) => {
        if (plain && !given) return machine.apply(plain, args);
        const names = [...(given?.keys() ?? [])].sort();
        const values = names.map((keyword) => given?.get(keyword) as Value);
        const keywords = names.map((keyword) => new Keyword(keyword));
        return machine.apply(f, [listFrom(keywords), listFrom(values), ...args]);
      });
    },
  }),
];
