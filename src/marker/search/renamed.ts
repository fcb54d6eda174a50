/** Marks a problem's tests under the student's own names, and says which were taken. */
import type { Problem } from "../assignment/index.ts";
import { type Alias, offered } from "../assignment/stand-in.ts";
import type { Evidence, Finding } from "../marks.ts";
import type { Subject } from "../subject.ts";
import { aliasesOf, findNames, type Rival } from "./names.ts";

const MOST_RIVALS_TRIED = 3;

/** What `attempt` makes of `subject`, once the names of `problem` have been found in it. */
export async function withNamesFound(
  subject: Subject,
  problem: Problem & { readonly kind: "tests" },
  attempt: (subject: Subject) => Promise<Evidence>,
): Promise<Evidence> {
  if (problem.clues === undefined) return attempt(subject);
  const isOffered = (name: string): boolean => offered(subject.program.module, name) !== undefined;
  const quiet = { ...subject.conditions, flags: new Set<string>() };
  // Most students use exactly the assignment's names, so search for others only if a test fails.
  const plain = problem.provides.every(isOffered)
    ? await attempt(subject.knownAs(new Map(), quiet))
    : undefined;
  const isClean = quiet.flags.size === 0;
  if (isClean && plain?.share === 1) return plain;
  const { choices, unsure } = await findNames(subject, problem, problem.clues);
  const aliases = aliasesOf(choices);
  const isAsGiven = [...aliases].every(([name, alias]) => isOffered(name) && isSame(name, alias));
  const known = isAsGiven && isClean ? plain : undefined;
  const evidence = known ?? (await attempt(subject.knownAs(aliases)));
  const findings: Finding[] = [];
  for (const [name, { alias, doubt, rivals }] of choices) {
    if (isSame(name, alias)) continue;
    const message = takenText(name, alias);
    findings.push({ message });
    const shareWith = async (rival: Alias): Promise<number> =>
      (await attempt(subject.knownAs(new Map(aliases).set(name, rival), quiet))).share;
    const reason = doubt ?? (await rivalry(rivals, evidence.share, shareWith));
    if (reason !== undefined) subject.flag(`${message}, but ${reason}`);
  }
  for (const name of unsure)
    subject.flag(`${name} was not found, but may be there in another form`);
  return { ...evidence, findings: [...findings, ...evidence.findings] };
}

function isSame(name: string, { label, order }: Alias): boolean {
  return label === name && order === undefined;
}

/** Another try at the answer matters if it earns a different share, and any other rival if more. */
async function rivalry(
  rivals: readonly Rival[],
  share: number,
  shareWith: (rival: Alias) => Promise<number>,
): Promise<string | undefined> {
  const weighed = rivals.filter(({ isTry }) => isTry || share < 1);
  for (const { alias, isTry } of weighed.slice(0, MOST_RIVALS_TRIED)) {
    const other = await shareWith(alias);
    if (other > share || (isTry && other < share)) return `${alias.label} could be it`;
  }
  const untried = weighed.slice(MOST_RIVALS_TRIED).find(({ isTry }) => isTry);
  return untried && `${untried.alias.label} could be it`;
}

function takenText(name: string, { label, order }: Alias): string {
  const taken = label === name ? `${name} was called` : `${label} was taken for ${name}`;
  if (order === undefined) return taken;
  const numbers = order.map((index) => index + 1).join(", ");
  return `${taken}${label === name ? "" : ","} with the tests' arguments in the order ${numbers}`;
}
