/** The pages of docs/reference/, made from the entries that declare each built-in name. */
import { allEntries } from "../src/racket/library/catalog.ts";
import type { Export } from "../src/racket/library/declare.ts";
import { BuiltInLibraries } from "../src/racket/library/libraries.ts";
import { NEWER_MISSING } from "../src/racket/library/newer-names.ts";
import racketNames from "../src/racket/library/racket-names.json" with { type: "json" };
import { homesOf } from "../src/racket/syntax/entry.ts";
import { isLevel, LEVEL_TITLES, LEVELS } from "../src/racket/syntax/level.ts";

const NOTICE =
  "<!-- Written by `npm run reference`. Edit the entries in src/racket/, not this page. -->";

const libraries = new BuiltInLibraries();
const entries = allEntries();

/** Each page's text, by file name. */
export function referencePages(): Map<string, string> {
  const declaring = new Set(entries.flatMap(homesOf));
  const homes = [...LEVELS, ...[...declaring].filter((home) => !isLevel(home)).sort()];
  const pages = homes.map((home): [string, string] => [fileOf(home), libraryPage(home)]);
  const all: [string, string][] = [
    ["README.md", indexPage(homes)],
    ["unsupported.md", unsupportedPage()],
    ...pages,
  ];
  return new Map(all.map(([file, text]) => [file, `${NOTICE}\n\n${text}\n`]));
}

function fileOf(home: string): string {
  return `${home.replaceAll("/", "-").replace("+", "-plus")}.md`;
}

function titleOf(home: string): string {
  return isLevel(home) ? LEVEL_TITLES[home] : home;
}

function indexPage(homes: readonly string[]): string {
  const rows = homes.map((home) => {
    const count = (libraries.find(home)?.size ?? 0) - lacking(home).length;
    return `| [${titleOf(home)}](${fileOf(home)}) | ${count} | ${lacking(home).length} |`;
  });
  return [
    "# Reference",
    "",
    "A level also has the names of the levels before it. `#lang racket` has those of most `racket/...` libraries.",
    "The names that Racket has and posn lacks are listed in [unsupported.md](unsupported.md).",
    "",
    "| Level or library | Names | Lacking |",
    "|---|---|---|",
    ...rows,
  ].join("\n");
}

function libraryPage(home: string): string {
  const own = entries.filter((entry) => homesOf(entry).includes(home));
  const rows = own
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map((entry) => {
      const [program, printed] = entry.example;
      const result = printed === "" ? "" : ` gives ${code(printed)}`;
      return `| ${code(usageOf(entry))} | ${prose(entry.doc)} | ${code(program)}${result} |`;
    });
  return [
    `# ${titleOf(home)}`,
    "",
    "| Name | What it is | Example |",
    "|---|---|---|",
    ...rows,
  ].join("\n");
}

/** A primitive is shown as a call, with what it asks of each argument. */
function usageOf(entry: Export): string {
  if (entry.kind !== "primitive") return entry.name;
  const { name, params, optional = [], rest, keywords = {} } = entry;
  const short = (contract: { name: string }): string =>
    contract.name.replaceAll(" ", contract.name.startsWith("(") ? " " : "-");
  const parts = [
    ...params.map(short),
    ...optional.map((contract) => `[${short(contract)}]`),
    ...(rest ? [`${short(rest)} ...`] : []),
    ...Object.keys(keywords).map((keyword) => `[#:${keyword}]`),
  ];
  return `(${[name, ...parts].join(" ")})`;
}

function lacking(library: string): string[] {
  return [...(libraries.find(library) ?? [])].flatMap(([name, { kind }]) =>
    kind === "missing" ? name : [],
  );
}

function unsupportedPage(): string {
  const recorded = [...new Set([...Object.keys(racketNames), ...NEWER_MISSING.keys()])];
  const inParts = new Set(
    recorded.filter((library) => library.startsWith("racket/")).flatMap(lacking),
  );
  const sections = recorded.flatMap((library) => {
    const names = lacking(library).filter((name) => library !== "racket" || !inParts.has(name));
    const title = library === "racket" ? "racket, beyond the libraries below" : titleOf(library);
    return names.length === 0
      ? []
      : `## ${title}\n\n${names
          .sort()
          .map((name) => `\`${name}\``)
          .join(" ")}`;
  });
  const introduction =
    "Racket 9.3 exports these names, and posn lacks them. A program that uses such a form, or reaches such a value, ends as `unsupported`. So does one that requires a library that this reference does not list.";
  return ["# Unsupported names", introduction, ...sections].join("\n\n");
}

function code(text: string): string {
  const line = text
    .trim()
    .replace(/\s*\n\s*/g, " ")
    .replaceAll("|", "\\|");
  return line.includes("`") ? `\`\` ${line} \`\`` : `\`${line}\``;
}

function prose(text: string): string {
  const escaped = text.replace(/[|<]/g, "\\$&");
  return text.split("`").length % 2 === 0 ? escaped.replaceAll("`", "\\`") : escaped;
}
