/** racket/treelist and racket/mutable-treelist, with the functions that only one of them has. */

import { pass } from "../../runtime/arguments.ts";
import type { Machine } from "../../runtime/machine.ts";
import { contract } from "../../values/contract.ts";
import { appended, dropped, type Tree, Treelist } from "../../values/treelist.ts";
import type { Value } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { constant, type Export, effect, primitive, task } from "../declare.ts";
import { nextOf, sequence, startOf } from "../loops/sequence.ts";
import { exactNatural } from "../numbers/contracts.ts";
import { editorsOf, sublist } from "./editing.ts";
import { checkNotEmpty, edited, Kind, reserveItems } from "./kinds.ts";
import { indexOf, makersOf, ofOne, ofTwo, readersOf } from "./reading.ts";

/**
 * Charges for every item. Appending shares nodes and is cheap, so a list could otherwise grow too
 * long to print.
 */
function appendAll(machine: Machine, lists: readonly Treelist[]): Tree {
  reserveItems(
    machine,
    lists.reduce((sum, { size }) => sum + size, 0),
  );
  return lists.reduce<Tree>((all, { tree }) => appended(all, tree), null);
}

function filled(machine: Machine, kind: Kind, count: number, item: Value): Treelist {
  reserveItems(machine, count);
  return kind.of(machine, new Array<Value>(count).fill(item));
}

export function treelistLibrary(): Export[] {
  const kind = new Kind(false);
  const { contract: list, sample } = kind;
  return [
    ...[makersOf, readersOf, editorsOf].flatMap((entriesOf) => entriesOf(kind)),
    constant({
      name: "empty-treelist",
      in: kind.in,
      doc: "The treelist with no items.",
      example: ["empty-treelist", "(treelist)"],
      value: new Treelist(null, false),
    }),
    effect({
      name: "make-treelist",
      in: kind.in,
      doc: "A treelist that has one value so many times.",
      example: ["(make-treelist 2 'a)", "(treelist 'a 'a)"],
      params: [exactNatural, anything],
      run: (machine, count, item) => filled(machine, kind, Number(count), item),
    }),
    task({
      name: "sequence->treelist",
      in: kind.in,
      doc: "A treelist of a sequence's elements.",
      example: ["(sequence->treelist (in-range 1 4))", sample],
      params: [sequence],
      *run(machine, source) {
        const items: Value[] = [];
        const cursor = startOf(source);
        while (yield* nextOf(machine, cursor, items)) items.push(machine.single(cursor.current));
        return kind.of(machine, items);
      },
    }),
    primitive({
      ...kind.editor("rest", "without the first item", "", "2 3"),
      params: [list],
      run(given) {
        checkNotEmpty("treelist-rest", given);
        return edited(given, dropped(given.tree, 1));
      },
    }),
    effect({
      ...kind.editor("append", "with the items of all those given", "(treelist 4)", "1 2 3 4"),
      params: [],
      rest: list,
      run: (machine, lists) => new Treelist(appendAll(machine, lists), false),
    }),
    effect({
      name: "treelist-append*",
      in: kind.in,
      doc: "A treelist with the items of each treelist in the given one.",
      example: ["(treelist-append* (treelist (treelist 1) (treelist 2 3)))", sample],
      params: [list],
      run(machine, given) {
        const lists = given.items().map((each) => pass("treelist-append", list, [each], 0));
        return new Treelist(appendAll(machine, lists as Treelist[]), false);
      },
    }),
    effect({
      name: "treelist-flatten",
      in: kind.in,
      doc: "A treelist of the values within nested treelists.",
      example: ["(treelist-flatten (treelist (treelist 1 (treelist 2)) 3))", sample],
      params: [anything],
      run(machine, nested) {
        const leaves: Value[] = [];
        const pending = [nested];
        for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
          reserveItems(machine, 1);
          if (!list.accepts(next)) leaves.push(next);
          else for (const item of (next as Treelist).items().reverse()) pending.push(item);
        }
        return kind.of(machine, leaves);
      },
    }),
    task({
      name: "treelist-filter",
      in: kind.in,
      doc: "A treelist of the items that a function accepts.",
      example: [`(treelist-filter odd? ${sample})`, "(treelist 1 3)"],
      params: [ofOne, list],
      *run(machine, keeps, given) {
        const kept: Value[] = [];
        for (const item of given.items())
          if ((yield machine.call1(keeps, item)) !== false) kept.push(item);
        return kind.of(machine, kept);
      },
    }),
    task({
      ...kind.reader("-index-of", "The index at which a value first occurs, or #f.", "3", "2"),
      params: [list, anything],
      optional: [ofTwo],
      run: indexOf,
    }),
  ];
}

export function mutableTreelistLibrary(): Export[] {
  const kind = new Kind(true);
  const { contract: list, sample } = kind;
  const either = contract("(or/c treelist? mutable-treelist?)", (v) => v instanceof Treelist);
  return [
    ...[makersOf, readersOf, editorsOf].flatMap((entriesOf) => entriesOf(kind)),
    effect({
      name: "make-mutable-treelist",
      in: kind.in,
      doc: "A mutable treelist that has one value, by default #f, so many times.",
      example: ["(make-mutable-treelist 2)", "(mutable-treelist #f #f)"],
      params: [exactNatural],
      optional: [anything],
      run: (machine, count, item = false) => filled(machine, kind, Number(count), item),
    }),
    primitive({
      name: "treelist-copy",
      in: kind.in,
      doc: "A mutable treelist of a treelist's items.",
      example: ["(require racket/treelist) (treelist-copy (treelist 1 2 3))", sample],
      params: [new Kind(false).contract],
      run: ({ tree }) => new Treelist(tree, true),
    }),
    primitive({
      ...kind.reader("-copy", "Another mutable treelist with the same items.", "", sample),
      params: [list],
      run: ({ tree }) => new Treelist(tree, true),
    }),
    primitive({
      ...kind.reader("-snapshot", "A treelist of the items, or a range.", "1", "(treelist 2 3)"),
      params: [list],
      optional: [exactNatural, anything],
      run(given, start = 0, end = false) {
        const who = "mutable-treelist-snapshot";
        const stop = end === false ? given.size : (pass(who, exactNatural, [end], 0) as number);
        return new Treelist(sublist(who, given, start, stop), false);
      },
    }),
    effect({
      ...kind.editor("append", "with another's items at the end", "t", "1 2 3 1 2 3"),
      params: [list, either],
      run: (machine, given, more) => edited(given, appendAll(machine, [given, more])),
    }),
    effect({
      ...kind.editor("prepend", "with another's items first", "(mutable-treelist 0)", "0 1 2 3"),
      params: [list, either],
      run: (machine, given, more) => edited(given, appendAll(machine, [more, given])),
    }),
  ];
}
