/** `spd/tags`: UBC's marks on the parts of a design. They do nothing when a program runs. */
import { form } from "../../syntax/form.ts";
import { VOID } from "../../values/value.ts";
import type { Export } from "../declare.ts";

/** What follows a tag is left unread, since starter files have `???` there. */
function tag(name: string, doc: string, operands: string): Export {
  return form({
    name,
    in: "spd/tags",
    doc,
    example: [`(${name} ${operands})`, ""],
    declare() {},
    parse: ({ span }) => ({ kind: "quoted", value: VOID, span }),
  });
}

/** Earlier years of the course wrote these with capitals. */
function spelled(names: readonly string[], doc: string, operands: string): Export[] {
  return names.map((name) => tag(name, doc, operands));
}

export function designTags(): Export[] {
  return [
    tag("@assignment", "Names the assignment that the file answers.", "labs/lab-01"),
    tag("@cwl", "Gives the campus login of each author.", "student1"),
    ...spelled(["@problem", "@Problem"], "Starts the answer to a numbered problem.", "1"),
    ...spelled(["@htdw", "@HtDW"], "Starts a world program, and names its type of state.", "Game"),
    ...spelled(["@htdd", "@HtDD"], "Starts the data definitions of the named types.", "Ball"),
    ...spelled(["@htdf", "@HtDF"], "Starts the design of the named functions.", "area"),
    tag(
      "@signature",
      "Gives the signature of a function that is being designed.",
      "Ball -> Number",
    ),
    tag("@dd-template-rules", "Lists the rules that a type's template follows.", "one-of compound"),
    tag("@template-origin", "Names the types and strategies behind a function's template.", "Ball"),
    tag(
      "@template",
      "Keeps a copy of a function's template. In earlier years it named the template's origin.",
      "(define (area b) (... b))",
    ),
  ];
}
