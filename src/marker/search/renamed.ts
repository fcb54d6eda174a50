/** Marks a problem's tests under the student's own names, and says which were taken. */
import type { Problem } from "../assignment/index.ts";
import type { Alias } from "../assignment/stand-in.ts";
import type { Evidence, Finding } from "../marks.ts";
import type { Subject } from "../subject.ts";
import { aliasesOf, findNames } from "./names.ts";

const MOST_RIVALS_TRIED = 3;

/** What `attempt` makes of `subject`, once the names of `problem` have been found in it. */
export async function withNamesFound(
  subject: Subject,
  problem: Problem & { readonly kind: "tests" },
  attempt: (subject: Subject) => Promise<Evidence>,
): Promise<Evidence> {
  if (problem.clues === undefined) return attempt(subject);
  const { choices, unsure } = await findNames(subject, problem, problem.clues);
  const aliases = aliasesOf(choices);
  const evidence = await attempt(subject.knownAs(aliases));
  const quiet = { ...subject.conditions, flags: new Set<string>() };
  const findings: Finding[] = [];
  for (const [name, { alias, doubt, rivals }] of choices) {
    if (alias.label === name && alias.order === undefined) continue;
    const message = takenText(name, alias);
    findings.push({ message });
    if (doubt !== undefined) subject.flag(`${message}, but ${doubt}`);
    const isValue = problem.clues.shapes.get(name)?.inputs === undefined;
    if (doubt !== undefined || (isValue && evidence.share === 1)) continue;
    for (const [index, rival] of rivals.entries()) {
      const other = await attempt(subject.knownAs(new Map(aliases).set(name, rival), quiet));
      const matters = isValue ? other.share > evidence.share : other.share !== evidence.share;
      const isLast = index === MOST_RIVALS_TRIED;
      if (matters || (isLast && !isValue))
        subject.flag(`${message}, but ${rival.label} could be it`);
      if (matters || isLast) break;
    }
  }
  for (const name of unsure)
    subject.flag(`${name} was not found, but may be there in another form`);
  return { ...evidence, findings: [...findings, ...evidence.findings] };
}

function takenText(name: string, { label, order }: Alias): string {
  const taken = label === name ? `${name} was called` : `${label} was taken for ${name}`;
  if (order === undefined) return taken;
  const numbers = order.map((index) => index + 1).join(", ");
  return `${taken}${label === name ? "" : ","} with the tests' arguments in the order ${numbers}`;
}
