/** Writes the built-in assignments into the site as handouts, with their worked answers. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { Folder } from "../../src/marker/folder.ts";
import { handoutOf } from "../../src/marker/handout/index.ts";
import { HANDOUTS_FOLDER, LIST_FILE, listText } from "../../src/marker/handout/list.ts";
import { folderEntries } from "../../src/node/entries.ts";
import { readEntries } from "../../src/node/entry-contents.ts";
import { writeWhole } from "../../src/node/whole-file.ts";

const SITE = "dist/site";

/** Where each file of a worked answer is in examples/, by the name that the assignment wants. */
const ANSWERS: Readonly<Record<string, Record<string, string> | undefined>> = {
  objectives: undefined,
  trees: { "trees.rkt": "racket/lists-and-trees.rkt" },
  invaders: { "invaders.rkt": "racket/invaders.rkt" },
  simon: {
    "simon.rkt": "racket/simon.rkt",
    "testsimon.rkt": "racket/testsimon.rkt",
    "full-simon.rkt": "racket/full-simon.rkt",
    "a2p1test.txt": "simon-tests.txt",
    "bonus/simon.rkt": "racket/immutable/simon.rkt",
    // testsimon.rkt requires the bonus by this name.
    "immutable/simon.rkt": "racket/immutable/simon.rkt",
  },
};

function write(file: string, bytes: Uint8Array): string {
  writeWhole(join(SITE, HANDOUTS_FOLDER, file), bytes);
  return file;
}

function zipOfExamples(examples: Record<string, string>): Uint8Array {
  const files = Object.entries(examples).map(([path, example]) => [
    path,
    readFileSync(join("examples", example)),
  ]);
  return zipSync(Object.fromEntries(files), { mtime: new Date(2000, 0, 1) });
}

const entries = Object.entries(ANSWERS).map(async ([name, examples]) => {
  const { contents } = await readEntries(folderEntries(join("assignments", name)));
  return {
    file: write(`${name}.zip`, handoutOf(name, new Folder(contents))),
    isBuiltIn: true,
    answers: examples && write(`${name}-answers.zip`, zipOfExamples(examples)),
  };
});
writeWhole(join(SITE, LIST_FILE), listText(await Promise.all(entries)));
