/** The times of submissions, from the metadata of a class that Gradescope exported. */
import { parse } from "yaml";
import { Mistake } from "../mistake.ts";
import type { Row } from "./times.ts";

/** A row for each submission. A group's name joins those of its members. */
export function gradescopeRows(file: string, text: string): Row[] {
  return Object.entries(Object(parseYaml(file, text))).map(([submission, entry]) => {
    const { ":created_at": time = "", ":submitters": submitters } = Object(entry);
    const people = [submitters].flat().map(Object);
    const group = people
      .map((person) => person[":email"] || person[":name"] || "")
      .sort()
      .join(" & ");
    const aliases = people.flatMap((person) => [person[":email"], person[":sid"], person[":name"]]);
    const names = [group, ...aliases].filter((name) => typeof name === "string");
    // Some exports write a time as a Ruby object, which has it under `utc`.
    return { place: file, submission, names, time: String(time.utc ?? time) };
  });
}

function parseYaml(file: string, text: string): unknown {
  try {
    // In this schema everything is text, so a time stays as it was written.
    return parse(text, { schema: "failsafe", logLevel: "error", maxAliasCount: -1 });
  } catch (error) {
    throw new Mistake(`${file}: ${(error as Error).message.split("\n", 1)[0]}`);
  }
}
