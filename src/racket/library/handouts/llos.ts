/** posn/llos. */
import { countOccurrences, countSymbols, swapSymbols } from "../../../programs/llos/index.ts";
import { converted } from "../../values/contract.ts";
import { listFrom } from "../../values/list.ts";
import { nameOf, symbolNamed } from "../../values/text.ts";
import { listOf, symbol } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";

const name = converted(symbol, nameOf);
const llos = listOf(listOf(name));

export const llosExports = (): Export[] => [
  primitive({
    name: "llos-count",
    in: "posn/llos",
    doc: "How many symbols a list of lists of symbols holds.",
    example: ["(llos-count '((a b) () (a)))", "3"],
    params: [llos],
    run: countSymbols,
  }),
  primitive({
    name: "llos-occurrences",
    in: "posn/llos",
    doc: "How many times a symbol occurs in a list of lists of symbols.",
    example: ["(llos-occurrences '((a b) () (a)) 'a)", "2"],
    params: [llos, name],
    run: countOccurrences,
  }),
  primitive({
    name: "llos-swap",
    in: "posn/llos",
    doc: "A list of lists of symbols with two symbols exchanged throughout.",
    example: ["(llos-swap '((a b) () (a)) 'a 'b)", "'((b a) () (b))"],
    params: [llos, name, name],
    run: (lists, s1, s2) =>
      listFrom(swapSymbols(lists, s1, s2).map((los) => listFrom(los.map(symbolNamed)))),
  }),
];
