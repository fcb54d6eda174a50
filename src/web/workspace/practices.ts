/** Assignments of short exercises, which are checked as they are typed. */

/** The students' part of an assignment, by path: its settings, description, starters and checks. */
export type AssignmentFiles = ReadonlyMap<string, string>;

export interface Practice {
  /** The name of the folder that the student's work goes in. */
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  load(): Promise<AssignmentFiles>;
}

export const PRACTICES: readonly [Practice, ...Practice[]] = [
  {
    name: "objectives",
    title: "The 25 objectives",
    summary: "Short exercises on data, templates, steps and tests, each checked as you type.",
    load: async () => (await import("./objectives.ts")).FILES,
  },
];

/** The practice that the file at `path` is part of. */
export function practiceAt(path: string): Practice | undefined {
  return PRACTICES.find(({ name }) => path.startsWith(`${name}/`));
}
