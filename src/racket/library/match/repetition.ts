/** What a pattern with an ellipsis does when it runs. */
import { car, cdr, isPair, itemsOf, type List, listFrom } from "../../values/list.ts";
import type { Primitive } from "../../values/primitive.ts";
import type { Value } from "../../values/value.ts";
import { anything, procedure } from "../contracts.ts";
import { task } from "../declare.ts";
import { natural } from "../numbers/contracts.ts";

function columnsOf(rows: readonly Value[][], width: number): Value[] {
  return Array.from({ length: width }, (_, index) =>
    listFrom(rows.map((row) => row[index] as Value)),
  );
}

/**
 * Matches as many items as will leave a matching rest. `matchItem` and `matchRest` give the values
 * of their variables, or #f; so does this, with a list for each of the item's `width` variables.
 */
export const matchRepetition: Primitive = task({
  name: "match",
  params: [anything, procedure, procedure, natural, natural, anything],
  *run(machine, list, matchItem, matchRest, width, fewest, restLength) {
    const tails: Value[] = [list];
    for (let at = list; isPair(at); at = cdr(at)) tails.push(cdr(at));
    const most = tails.length - 1 - (restLength === false ? 0 : (restLength as number));
    const rows: Value[][] = [];
    while (rows.length < most) {
      const row = yield machine.call1(matchItem, car(tails[rows.length] as NonNullable<List>));
      if (row === false) break;
      rows.push(itemsOf(row as List));
    }
    for (; rows.length >= fewest; rows.pop()) {
      const rest = yield machine.call1(matchRest, tails[rows.length] as Value);
      if (rest !== false) return listFrom(columnsOf(rows, width), rest as List);
      if (rows.length === 0) break;
    }
    return false;
  },
});
