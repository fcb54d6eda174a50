/** Forms in full, each on one line. */
import { type Notation, prefixed, spell } from "../values/print/form.ts";
import { Page } from "../values/print/page.ts";
import { fill, type Place } from "./context.ts";
import { Code } from "./notation.ts";
import type { Term } from "./terms.ts";

export function textOfTerm(term: Term, notation: Notation): string {
  const page = new Page();
  spell(prefixed("", new Code(term), notation), page);
  return page.text();
}

/** The top-level forms around `places`, with a space between each two. */
export function textOfForms(places: readonly Place[], notation: Notation): string {
  return places.map((place) => textOfTerm(formAround(place), notation)).join(" ");
}

function formAround({ term, context }: Place): Term {
  let form = term;
  for (let frame = context; frame; frame = frame.outer) form = fill(frame, form);
  return form;
}
