/** A problem's rubric as it now stands: as the assignment has it, and then as markers changed it. */
import type { Ledger } from "./ledger.ts";
import type { ItemEdit } from "./record.ts";

export interface WrittenItem {
  readonly id: string;
  readonly text: string;
  readonly worth: number;
  /** Whether it leaves the whole problem with no marks. */
  readonly cancels: boolean;
  /** Whether it may be given more than once. */
  readonly repeats: boolean;
}

export interface WrittenRubric {
  /** What a person gives, on top of the problem's own marks. */
  readonly marks: number;
  readonly from: "full" | "zero";
  readonly items: readonly WrittenItem[];
}

export interface Item extends WrittenItem {
  /** The edits that have not been replaced, newest first. */
  readonly edits: readonly ItemEdit[];
  /** Whether markers who did not know of each other gave it different worths. */
  readonly isDisputed: boolean;
}

export interface Rubric extends WrittenRubric {
  readonly items: readonly Item[];
}

export interface HasRubric {
  readonly id: string;
  readonly rubric?: WrittenRubric;
}

const NONE: WrittenRubric = { marks: 0, from: "full", items: [] };

export function rubricOf({ id, rubric = NONE }: HasRubric, ledger: Ledger): Rubric {
  const edits = ledger.editsOf(id);
  const written = rubric.items.map((item) => {
    // Ignore an edit made on the page if the item has since been changed in assignment.toml.
    const applies = ({ written }: ItemEdit): boolean =>
      written?.text === item.text && written.worth === item.worth;
    return edited(item, edits.get(item.id)?.filter(applies) ?? []);
  });
  const added = [...edits]
    .filter(([id, [edit]]) => edit && !edit.written && !written.some((item) => item.id === id))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([id, all]) => edited({ id, text: "", worth: 0, cancels: false, repeats: false }, all));
  return { ...rubric, items: [...written, ...added] };
}

function edited(item: WrittenItem, edits: readonly ItemEdit[]): Item {
  const { text, worth } = edits[0] ?? item;
  return { ...item, text, worth, edits, isDisputed: edits.some((edit) => edit.worth !== worth) };
}
