import { fieldsOf, stored } from "../shell/storage.ts";

/** Best results, each under the name of the kind of game that it came from. */
export interface Records {
  best(kind: string): number | undefined;
  /** Keeps `result` if it beats the best of its kind, and tells whether it did. */
  submit(kind: string, result: number): boolean;
}

/** The records saved as `name`, where `better` picks the better of two results. */
export function records(name: string, better: (a: number, b: number) => number): Records {
  const store = stored(name, { best: fieldsOf });

  function best(kind: string): number | undefined {
    const result = store.read().best[kind];
    return Number.isSafeInteger(result) ? (result as number) : undefined;
  }

  function submit(kind: string, result: number): boolean {
    const old = best(kind);
    if (old !== undefined && better(old, result) === old) return false;
    store.update({ best: { ...store.read().best, [kind]: result } });
    return true;
  }

  return { best, submit };
}
