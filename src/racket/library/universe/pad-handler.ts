/** `pad-handler`, which makes an `on-pad` handler from a function for each button. */
import { form, operandsOf } from "../../syntax/form.ts";
import { exactly, generalProcedure } from "../../values/procedure.ts";
import { Str } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { type Export, effect } from "../declare.ts";
import {
  type ClauseRule,
  callOf,
  checkLength,
  clause,
  keywordsOf,
  parseClause,
  readClauses,
} from "./clauses.ts";
import { handler, UNIVERSE } from "./contracts.ts";

const KEYS_OF_BUTTON: Readonly<Record<string, readonly string[]>> = {
  up: ["up", "w"],
  down: ["down", "s"],
  left: ["left", "a"],
  right: ["right", "d"],
  space: [" ", "space"],
  shift: ["shift", "rshift"],
};

function exampleOf(button: string): ClauseRule["example"] {
  return [`(define step (pad-handler [${button} add1])) "ready"`, '"ready"'];
}

const BUTTONS: readonly ClauseRule[] = Object.keys(KEYS_OF_BUTTON).map((name) => ({
  name,
  doc: `In a pad-handler, takes the function from a world to the next for the ${name} button.`,
  example: exampleOf(name),
  params: [handler(1)],
}));

const MAKE_HANDLER = effect({
  name: "pad-handler",
  params: [],
  rest: clause,
  run: (machine, clauses) =>
    generalProcedure({ name: "the-handler*", arity: exactly(2) }, (args) => {
      const [world, key] = args as [Value, Value];
      const text = key instanceof Str ? key.text : "";
      const step = clauses.find(([button]) => KEYS_OF_BUTTON[button]?.includes(text))?.[1][0];
      return step === undefined ? world : machine.apply(step, [world]);
    }),
});

export const padHandler = (): Export[] => [
  form({
    name: "pad-handler",
    in: UNIVERSE,
    doc: "A function for on-pad, made of up, down, left, right, space and shift clauses.",
    example: exampleOf("up"),
    parse(datum, scope) {
      const { span } = datum;
      const clauses = readClauses("pad-one-player", operandsOf(datum), BUTTONS, scope);
      clauses.forEach(checkLength);
      const args = clauses.map((each) => parseClause(each, scope));
      const expansion = callOf(MAKE_HANDLER, args, span);
      return { kind: "derived", keyword: "pad-handler", expansion, span };
    },
  }),
  ...keywordsOf(BUTTONS),
];
