/** The settings that students may see. */
import { parse, stringify, type TomlTable } from "smol-toml";
import type { Problem } from "../assignment/index.ts";
import type { ProblemSettings, Settings } from "../assignment/settings.ts";

type KeysOf<Union> = Union extends unknown ? keyof Union : never;

/** Every setting must be listed here, so that a new one cannot reach students by oversight. */
const IS_PUBLIC: Readonly<Record<keyof Settings, boolean>> = {
  format: true,
  title: true,
  objectives: true,
  seed: true,
  limits: true,
  deadlines: true,
  problem: true,
  solution: false,
  course: false,
  extensions: false,
};

const IS_PUBLIC_IN_PROBLEM: Readonly<Record<KeysOf<ProblemSettings>, boolean>> = {
  kind: true,
  id: true,
  title: true,
  file: true,
  "or-file": true,
  "same-file-as": true,
  find: true,
  marks: true,
  bonus: true,
  objectives: true,
  limits: true,
  language: true,
  forbid: true,
  "forbid-mutation": true,
  review: true,
  provides: true,
  "may-provide": true,
  public: true,
  "public-right": true,
  "public-wrong": true,
  least: true,
  target: true,
  script: true,
  name: true,
  admits: true,
  refuses: true,
  parts: true,
  level: true,
  definitions: true,
  expression: true,
  against: true,
  count: true,
  // These two are handed out, but with the names of hidden tests removed.
  weights: false,
  drop: false,
  release: false,
  // Only its marks go out.
  rubric: false,
  secret: false,
  right: false,
  wrong: false,
};

/**
 * `toml` with only what students may see, and so with no comments. `tests` gives the names of a
 * problem's public tests, dropped or not.
 */
export function publicSettings(toml: string, tests: (id: string) => Problem["tests"]): string {
  const settings = only(IS_PUBLIC, parse(toml));
  const problem = (settings.problem as TomlTable[]).map((written) => {
    const names = tests(written.id as string).flatMap(({ name, file }) => [name, file]);
    const weights = only(Object.fromEntries(names.map((name) => [name, true])), written.weights);
    const drop = [written.drop].flat().filter((name) => names.includes(name as string));
    return {
      ...only(IS_PUBLIC_IN_PROBLEM, written),
      ...(Object.keys(weights).length > 0 && { weights }),
      ...(drop.length > 0 && { drop }),
      ...(written.rubric !== undefined && { rubric: only({ marks: true }, written.rubric) }),
    };
  });
  return `${stringify({ ...settings, problem })}\n`;
}

function only(isKept: Readonly<Record<string, boolean>>, table: unknown): TomlTable {
  return Object.fromEntries(Object.entries(table ?? {}).filter(([key]) => isKept[key] === true));
}
