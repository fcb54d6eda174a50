/** The data definitions in a file's comments. */
import type { Writing } from "../writing.ts";
import { readBody } from "./body.ts";
import { FUNCTION } from "./built-in.ts";
import { declarationsIn } from "./declarations.ts";
import { Glossary } from "./glossary.ts";
import { type Passage, passagesIn } from "./headings.ts";
import { type DataType, type Heading, Unreadable } from "./type.ts";
import { TypeReader } from "./type-reader.ts";

/** What each definition describes, in the order written. */
export type Definitions = ReadonlyMap<Heading, DataType | Unreadable>;

export function readDefinitions({ forms, paragraphs }: Writing): {
  definitions: Definitions;
  glossary: Glossary;
} {
  const declarations = declarationsIn(forms);
  const glossaryOf = (passages: readonly Passage[]): Glossary =>
    new Glossary(
      passages.map(({ heading }) => heading),
      declarations,
    );
  const candidates = passagesIn(paragraphs).filter(
    ({ heading, isCertain }) => isCertain || !declarations.constants.has(heading.title),
  );
  // A sentence that may be mere prose counts as a data definition only if it parses as a type. The
  // glossary is then rebuilt without the others, so that they hide no real definition.
  const draft = glossaryOf(candidates);
  const passages = candidates.filter(
    (each) => each.isCertain || isClear(attempt(each, draft), each.heading),
  );
  const glossary = glossaryOf(passages);
  const definitions = new Map(passages.map((each) => [each.heading, attempt(each, glossary)]));
  return { definitions, glossary };
}

function attempt(passage: Passage, glossary: Glossary): DataType | Unreadable {
  try {
    return readBody(passage, new TypeReader(glossary, passage.heading));
  } catch (thrown) {
    if (thrown instanceof Unreadable) return thrown;
    throw thrown;
  }
}

function isClear(body: DataType | Unreadable, heading: Heading): boolean {
  if (body instanceof Unreadable || body.kind === "literal") return false;
  if (body === FUNCTION) return true;
  return body.kind !== "named" || (body.heading !== undefined && body.heading !== heading);
}
