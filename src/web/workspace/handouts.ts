/** The assignments that are ready to start, and their worked answers. */
import { folderOf, nameOf, type WorkFile } from "./files/file.ts";
import welcome from "./starters/welcome.rkt?raw";

const STARTERS = import.meta.glob<string>(
  "../../../assignments/{simon,trees,invaders}/starter/**/*",
  {
    query: "?raw",
    import: "default",
  },
);
const ANSWERS = import.meta.glob<string>("../../../examples/{racket/**/*.rkt,simon-tests.txt}", {
  query: "?raw",
  import: "default",
});

export interface Handout {
  /** The name of its assignment, and of the folder that its starter goes in. */
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  /** Each is begun at the line of its file that has its name, up to the colon. */
  readonly problems: readonly { readonly title: string; readonly file: string }[];
  /** Where each file of its worked answer is in examples/, by the name that the assignment wants. */
  readonly answers: Readonly<Record<string, string>>;
}

export const HANDOUTS: readonly Handout[] = [
  {
    name: "trees",
    title: "Lists, trees and bullets",
    summary: "Three designs that follow their data, in a teaching language.",
    problems: [
      { title: "Problem 1: Lists of symbols", file: "trees.rkt" },
      { title: "Problem 2: Search trees", file: "trees.rkt" },
      { title: "Problem 3: Bullets", file: "trees.rkt" },
    ],
    answers: { "trees.rkt": "racket/lists-and-trees.rkt" },
  },
  {
    name: "invaders",
    title: "Space Invaders",
    summary: "A whole game on big-bang, and then a score, lives and descent.",
    problems: [
      { title: "Part 1: The game", file: "invaders.rkt" },
      { title: "Part 2: The extensions", file: "invaders.rkt" },
    ],
    answers: { "invaders.rkt": "racket/invaders.rkt" },
  },
  {
    name: "simon",
    title: "Simon",
    summary: "Modules that keep state, in Racket, and then one that keeps none.",
    problems: [
      { title: "Problem 1: A score", file: "simon.rkt" },
      { title: "Problem 2: The best score", file: "simon.rkt" },
      { title: "Problem 3: The full game", file: "full-simon.rkt" },
      { title: "Problem 4: Ten tests", file: "a2p1test.txt" },
      { title: "Bonus: No mutation", file: "bonus/simon.rkt" },
    ],
    answers: {
      "simon.rkt": "racket/simon.rkt",
      "testsimon.rkt": "racket/testsimon.rkt",
      "full-simon.rkt": "racket/full-simon.rkt",
      "a2p1test.txt": "simon-tests.txt",
      "bonus/simon.rkt": "racket/immutable/simon.rkt",
      // testsimon.rkt requires the bonus by this name.
      "immutable/simon.rkt": "racket/immutable/simon.rkt",
    },
  },
];

/** The file that a first visit starts with. */
export const WELCOME: WorkFile = { path: "welcome.rkt", content: welcome };

/** The starter's files, by their paths in the workspace. */
export function starterOf({ name, problems }: Handout): Promise<WorkFile[]> {
  const paths = new Set(problems.map(({ file }) => `${name}/${file}`));
  return Promise.all(
    [...paths].map((path) =>
      loaded(path, STARTERS[`../../../assignments/${path.replace("/", "/starter/")}`]),
    ),
  );
}

export function answersOf({ answers }: Handout): Promise<WorkFile[]> {
  return Promise.all(
    Object.entries(answers).map(([path, example]) =>
      loaded(path, ANSWERS[`../../../examples/${example}`]),
    ),
  );
}

async function loaded(path: string, load?: () => Promise<string>): Promise<WorkFile> {
  return { path, content: (await load?.()) as string };
}

/** A student's work on a handout, and the folder that it is in. */
export interface Attempt {
  readonly handout: Handout;
  readonly folder: string;
}

/** The work that the file at `path` is part of, going by its name. */
export function handoutAt(path: string): Attempt | undefined {
  const folder = folderOf(path).replace(/(^|\/)bonus\/$/, "$1");
  const handout =
    HANDOUTS.find(({ problems }) => problems.some(({ file }) => file === nameOf(path))) ??
    HANDOUTS.find(({ name }) => folder === `${name}/`);
  return handout && { handout, folder };
}
