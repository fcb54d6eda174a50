/** The functions that give a changed treelist, and their twins that change a mutable one. */
import type { ExactInteger } from "../../values/numbers/index.ts";
import {
  appended,
  dropped,
  joined,
  replaced,
  type Tree,
  type Treelist,
  taken,
  treeOf,
} from "../../values/treelist.ts";
import { anything } from "../contracts.ts";
import { type Export, effect, primitive, task } from "../declare.ts";
import { mapItems } from "../functions/loops.ts";
import { SORT_KEYWORDS, sortItems } from "../functions/sorting.ts";
import { exactNatural } from "../numbers/contracts.ts";
import { checkBound, checkIndex, edited, type Kind } from "./kinds.ts";
import { ofOne, ofTwo } from "./reading.ts";

/** The items of `list` from `start` up to `end`, or else the error of `who`. */
export function sublist(who: string, list: Treelist, start: ExactInteger, end: ExactInteger): Tree {
  const least = checkBound(who, list, start, { role: "starting " });
  return dropped(taken(list.tree, checkBound(who, list, end, { least, role: "ending " })), least);
}

export function editorsOf(kind: Kind): Export[] {
  const { contract: list } = kind;
  const who = (verb: string): string => `${kind.name}-${verb}${kind.isMutable ? "!" : ""}`;
  const cutter = (
    verb: string,
    change: string,
    items: string,
    cut: (given: Treelist, count: number) => Tree,
  ): Export =>
    primitive({
      ...kind.editor(verb, change, "1", items),
      params: [list, exactNatural],
      run: (given, count) => edited(given, cut(given, checkBound(who(verb), given, count))),
    });
  return [
    primitive({
      ...kind.editor("add", "with one more item at the end", "4", "1 2 3 4"),
      params: [list, anything],
      run: (given, item) => edited(given, joined(given.tree, item, null)),
    }),
    primitive({
      ...kind.editor("cons", "with one more item at the start", "0", "0 1 2 3"),
      params: [list, anything],
      run: (given, item) => edited(given, joined(null, item, given.tree)),
    }),
    primitive({
      ...kind.editor("set", "with another item at an index", "0 9", "9 2 3"),
      params: [list, exactNatural, anything],
      run: (given, index, item) =>
        edited(given, replaced(given.tree, checkIndex(who("set"), given, index), item)),
    }),
    primitive({
      ...kind.editor("insert", "with one more item at an index", "1 9", "1 9 2 3"),
      params: [list, exactNatural, anything],
      run(given, index, item) {
        const at = checkBound(who("insert"), given, index);
        return edited(given, joined(taken(given.tree, at), item, dropped(given.tree, at)));
      },
    }),
    primitive({
      ...kind.editor("delete", "without the item at an index", "1", "1 3"),
      params: [list, exactNatural],
      run(given, index) {
        const at = checkIndex(who("delete"), given, index);
        return edited(given, appended(taken(given.tree, at), dropped(given.tree, at + 1)));
      },
    }),
    cutter("take", "with only the first so many items", "1", ({ tree }, n) => taken(tree, n)),
    cutter("drop", "without the first so many items", "2 3", ({ tree }, n) => dropped(tree, n)),
    cutter("take-right", "with only the last so many items", "3", ({ tree, size }, n) =>
      dropped(tree, size - n),
    ),
    cutter("drop-right", "without the last so many items", "1 2", ({ tree, size }, n) =>
      taken(tree, size - n),
    ),
    primitive({
      ...kind.editor("sublist", "with only the items from one index up to another", "1 2", "2"),
      params: [list, exactNatural, exactNatural],
      run: (given, start, end) => edited(given, sublist(who("sublist"), given, start, end)),
    }),
    effect({
      ...kind.editor("reverse", "with the items in the opposite order", "", "3 2 1"),
      params: [list],
      run: (machine, given) => edited(given, kind.of(machine, given.items().reverse()).tree),
    }),
    task({
      ...kind.editor("map", "with a function's result in place of each item", "-", "-1 -2 -3"),
      params: [list, ofOne],
      *run(machine, given, f) {
        return edited(given, treeOf(yield* mapItems(machine, f, given.items())));
      },
    }),
    task({
      ...kind.editor("sort", "with the items in the order of a comparison", ">", "3 2 1"),
      params: [list, ofTwo],
      keywords: SORT_KEYWORDS,
      *run(machine, given, goesBefore, { key }) {
        return edited(given, treeOf(yield* sortItems(machine, given.items(), goesBefore, { key })));
      },
    }),
  ];
}
