/** The search behind `list-no-order` and `hash-table`. */
import type { Machine, Task } from "../../runtime/machine.ts";
import { isList, itemsOf, type List, listFrom } from "../../values/list.ts";
import type { Procedure } from "../../values/procedure.ts";
import type { Value } from "../../values/value.ts";
import { anything, procedure } from "../contracts.ts";
import { task } from "../declare.ts";

/** An order of `items` in which each of `matchers` accepts the one at its own place. */
function* arrange(
  machine: Machine,
  items: readonly Value[],
  [matches, ...later]: readonly Procedure[],
  matchesOthers: Procedure,
): Task<List | false> {
  if (!matches) {
    const others = listFrom(items);
    return (yield machine.call1(matchesOthers, others)) !== false && others;
  }
  for (const [index, item] of items.entries()) {
    if ((yield machine.call1(matches, item)) === false) continue;
    const rest = yield* arrange(machine, items.toSpliced(index, 1), later, matchesOthers);
    if (rest !== false) return listFrom([item], rest);
  }
  return false;
}

/** Gives the list in an order that its patterns match, or #f. */
export const reorder = task({
  name: "match",
  params: [anything, procedure],
  rest: procedure,
  *run(machine, list, matchesOthers, matchers) {
    return isList(list) && (yield* arrange(machine, itemsOf(list), matchers, matchesOthers));
  },
});
