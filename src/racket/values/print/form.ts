/** The shape of printed text, between a notation, which chooses it, and a layout, which sets it. */
import type { Picture, Value } from "../value.ts";

/** An image, and the text that stands for it where pictures cannot be shown. */
export class Inset {
  constructor(
    readonly picture: Picture,
    readonly text: string,
  ) {}
}

/** Items between brackets, or after a prefix such as a quote mark, with a space between each two. */
export class Form {
  constructor(
    readonly open: string,
    /** A string stands as it is. A value is shown only once it is reached. */
    readonly items: readonly (Shown | Value)[],
    readonly close: string,
    /** How to show the values among the items, if not as the form's own value was shown. */
    readonly notation?: Notation,
  ) {}
}

export type Shown = string | Inset | Form;

/** Shows the outermost layer of a value. */
export type Notation = (value: Value) => Shown;

/** `(head item ...)`. */
export function call(head: string, items: readonly (Shown | Value)[]): Form {
  return new Form("(", [head, ...items], ")");
}

export function prefixed(prefix: string, item: Shown | Value, notation?: Notation): Form {
  return new Form(prefix, [item], "", notation);
}

/** Takes the parts of a printed value, in order. */
export interface Listener {
  /** Once it is true, the rest is skipped. */
  readonly isDone: boolean;
  open(text: string): void;
  word(word: string | Inset): void;
  space(): void;
  close(text: string): void;
}

interface OpenForm {
  readonly form: Form;
  readonly notation: Notation;
  next: number;
}

/** Tells `listener` all of `root`. The stack is explicit, since values nest a million deep. */
export function spell(root: Form, listener: Listener): void {
  const outer: OpenForm[] = [];
  let at: OpenForm | undefined = { form: root, notation: root.notation as Notation, next: 0 };
  listener.open(root.open);
  while (at !== undefined && !listener.isDone) {
    const { form, notation }: OpenForm = at;
    if (at.next === form.items.length) {
      listener.close(form.close);
      at = outer.pop();
      continue;
    }
    if (at.next > 0) listener.space();
    const item = form.items[at.next++] as Shown | Value;
    const shown: Shown = isShown(item) ? item : notation(item);
    if (shown instanceof Form) {
      listener.open(shown.open);
      outer.push(at);
      at = { form: shown, notation: shown.notation ?? notation, next: 0 };
    } else {
      listener.word(shown);
    }
  }
}

function isShown(item: Shown | Value): item is Shown {
  return typeof item === "string" || item instanceof Form || item instanceof Inset;
}
