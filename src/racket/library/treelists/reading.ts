/** Making treelists, and looking into them. */
import type { Machine, Task } from "../../runtime/machine.ts";
import type { Contract } from "../../values/contract.ts";
import { isEqual } from "../../values/equality.ts";
import type { Procedure } from "../../values/procedure.ts";
import { itemAt, type Treelist } from "../../values/treelist.ts";
import { type Value, VOID } from "../../values/value.ts";
import { newVector, vector } from "../collections/vectors.ts";
import { anything, items, procedureTaking } from "../contracts.ts";
import { type Export, effect, primitive, task } from "../declare.ts";
import { newList } from "../lists/spine.ts";
import { gathering, loopForms, vectorFold } from "../loops/for.ts";
import { cursorOverItems, Sequence } from "../loops/sequence.ts";
import { exactNatural } from "../numbers/contracts.ts";
import { checkIndex, checkNotEmpty, type Kind } from "./kinds.ts";

export const ofOne: Contract<Procedure> = procedureTaking(1, "(procedure-arity-includes/c 1)");
export const ofTwo: Contract<Procedure> = procedureTaking(2, "(procedure-arity-includes/c 2)");

/** The index of the first item that is the `same` as `wanted`, or false. */
export function* indexOf(machine: Machine, list: Treelist, wanted: Value, same?: Procedure): Task {
  for (const [index, item] of list.items().entries()) {
    const found = same ? yield machine.call2(same, wanted, item) : isEqual(wanted, item);
    if (found !== false) return index;
  }
  return false;
}

export function makersOf(kind: Kind): Export[] {
  const { name, noun, sample } = kind;
  const fromList = effect({
    name: `list->${name}`,
    in: kind.in,
    doc: `A ${noun} of a list's items.`,
    example: [`(list->${name} '(1 2 3))`, sample],
    params: [items],
    run: (machine, all) => kind.of(machine, all),
  });
  return [
    effect({
      name,
      in: kind.in,
      doc: `A ${noun} of the arguments.`,
      example: [sample, sample],
      params: [],
      rest: anything,
      run: (machine, all) => kind.of(machine, all),
    }),
    fromList,
    effect({
      name: `vector->${name}`,
      in: kind.in,
      doc: `A ${noun} of a vector's items.`,
      example: [`(vector->${name} #(1 2 3))`, sample],
      params: [vector],
      run: (machine, source) => kind.of(machine, source.items),
    }),
    ...loopForms({
      suffix: `/${name}`,
      in: kind.in,
      doc: `A ${noun} of the body's values.`,
      example: ["([i 3]) (add1 i)", sample],
      fold: (write, operands) =>
        kind.isMutable
          ? vectorFold(write, operands, (slots) => write`(${fromList} (vector->list ${slots}))`)
          : gathering(write, (list) => write`(${fromList} ${list})`),
    }),
  ];
}

export function readersOf(kind: Kind): Export[] {
  const { name, noun, contract: list } = kind;
  const end = (which: string, printed: string, indexIn: (size: number) => number): Export =>
    primitive({
      ...kind.reader(`-${which}`, `The ${which} item of a ${noun}.`, "", printed),
      params: [list],
      run(given) {
        checkNotEmpty(`${name}-${which}`, given);
        return itemAt(given.tree, indexIn(given.size));
      },
    });
  return [
    primitive({
      ...kind.reader("?", `Is the value a ${noun}?`, "", "#t"),
      params: [anything],
      run: list.accepts,
    }),
    primitive({
      ...kind.reader("-empty?", `Has the ${noun} no items?`, "", "#f"),
      params: [list],
      run: ({ size }) => size === 0,
    }),
    primitive({
      ...kind.reader("-length", `The number of items in a ${noun}.`, "", "3"),
      params: [list],
      run: ({ size }) => size,
    }),
    primitive({
      ...kind.reader("-ref", `The item of a ${noun} at an index.`, "1", "2"),
      params: [list, exactNatural],
      run: (given, index) => itemAt(given.tree, checkIndex(`${name}-ref`, given, index)),
    }),
    end("first", "1", () => 0),
    end("last", "3", (size) => size - 1),
    effect({
      ...kind.reader("->list", `The items of a ${noun}, as a list.`, "", "'(1 2 3)"),
      params: [list],
      run: (machine, given) => newList(machine, given.items()),
    }),
    effect({
      ...kind.reader("->vector", `The items of a ${noun}, as a vector.`, "", "'#(1 2 3)"),
      params: [list],
      run: (machine, given) => newVector(machine, given.items()),
    }),
    primitive({
      name: `in-${name}`,
      in: kind.in,
      doc: `The items of a ${noun}, as a sequence.`,
      example: [`(for/sum ([n (in-${name} ${kind.sample})]) n)`, "6"],
      params: [list],
      run: (given) => new Sequence(() => cursorOverItems(given.items())),
    }),
    task({
      ...kind.reader(
        "-for-each",
        "Calls a function on each item, for its effects.",
        "print",
        "123",
      ),
      params: [list, ofOne],
      *run(machine, given, f) {
        for (const item of given.items()) yield machine.apply(f, [item]);
        return VOID;
      },
    }),
    task({
      ...kind.reader("-member?", "Is the value an item, by `equal?` or a comparison?", "2", "#t"),
      params: [list, anything],
      optional: [ofTwo],
      *run(machine, given, wanted, same) {
        return (yield* indexOf(machine, given, wanted, same)) !== false;
      },
    }),
    task({
      ...kind.reader("-find", "The first item that a function accepts, or #f.", "even?", "2"),
      params: [list, ofOne],
      *run(machine, given, accepts) {
        for (const item of given.items())
          if ((yield machine.call1(accepts, item)) !== false) return item;
        return false;
      },
    }),
  ];
}
