/** What the forms of 2htdp/abstraction ask of their parts, in the words of Racket's macros. */
import type { Datum, Identifier } from "../../syntax/datum.ts";
import { keywordIn } from "../../syntax/expression.ts";
import { formError } from "../../syntax/form.ts";

export const ABSTRACTION = "2htdp/abstraction";

/** Reads the parts of one list within the form `origin`, from left to right. */
export class Parts {
  private readonly items: Datum[];

  constructor(
    private readonly origin: Datum,
    private readonly list: Datum,
    /** The message if it is no list. */
    otherwise = "bad syntax",
  ) {
    if (list.kind !== "list") throw formError(origin, otherwise, list);
    this.items = list.items.slice(list === origin ? 1 : 0);
  }

  /** The next part, which the message for a missing one calls `what`. */
  next(what?: string): Datum {
    const part = this.items.shift();
    if (part) return part;
    throw formError(
      this.origin,
      `expected more terms${what ? ` starting with ${what}` : ""}`,
      this.list,
    );
  }

  name(): Identifier {
    const part = this.next("identifier");
    if (part.kind === "identifier") return part;
    throw formError(this.origin, "expected identifier", part);
  }

  expression(): Datum {
    const part = this.next("expression");
    if (keywordIn(part) === undefined) return part;
    throw formError(this.origin, "expected expression", part);
  }

  /** Reads an expression that must be the last part. */
  lastExpression(): Datum {
    const expression = this.expression();
    if (this.items[0]) throw formError(this.origin, "unexpected term", this.items[0]);
    return expression;
  }

  /** What `read` makes of each remaining part. */
  each<T>(read: (part: Datum) => T): T[] {
    return this.items.splice(0).map(read);
  }
}
