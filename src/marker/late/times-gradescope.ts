/** The times of submissions, from the metadata of a class that Gradescope exported. */
import { parseAllDocuments } from "yaml";
import { Mistake } from "../mistake.ts";
import { aliasesOf, personOf } from "../people/person.ts";
import { recordIn } from "../results/gradescope-record.ts";
import type { Given } from "../sheets/sheet.ts";
import type { Listing } from "./times.ts";

export function gradescopeListings(given: Given): Listing[] {
  return entriesOf(given).map(([submission, written]) => {
    const entry = Object(written);
    const people = listOf(entry[":submitters"])
      .map((each) => {
        const [name, email, id] = [":name", ":email", ":sid"].map((key) => textOf(each[key]));
        return personOf(name, { student: email, email, id });
      })
      .filter((person) => aliasesOf(person).length > 0);
    const history = listOf(entry[":history"]).map((attempt) => ({
      time: timeOf(attempt),
      scoredMore: Number(attempt[":score"]) > (Number(entry[":score"]) || 0),
    }));
    const { extension } = recordIn(entry[":results"]) ?? {};
    return { place: given.file, submission, people, time: timeOf(entry), history, extension };
  });
}

type Mapping = Readonly<Record<string, unknown>>;

/** Each submission is written apart, so `...` may come between them and end a document. */
function entriesOf({ file, bytes }: Given): [submission: string, entry: unknown][] {
  try {
    // In this schema everything is text, so a time stays as it was written.
    const options = { schema: "failsafe", logLevel: "error", uniqueKeys: false } as const;
    return parseAllDocuments(new TextDecoder().decode(bytes), options).flatMap((document) => {
      if (document.errors[0]) throw document.errors[0];
      return Object.entries(document.toJS({ maxAliasCount: -1 }) || {});
    });
  } catch (error) {
    throw new Mistake(`${file}: ${(error as Error).message.split("\n", 1)[0]}`);
  }
}

function listOf(value: unknown): Mapping[] {
  return Array.isArray(value) ? value.map(Object) : [];
}

function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? value.trim() : undefined;
}

/** Some exports write a time as a Ruby object, which has it under `utc`. */
function timeOf({ ":created_at": time = "" }: Mapping): string {
  return String(Object(time).utc ?? time);
}
