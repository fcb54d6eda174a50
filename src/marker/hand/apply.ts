/** Puts hand marks into a submission's marks, before anything is taken off for lateness. */
import type { Notice } from "../intake/receipt.ts";
import { type Marks, type ProblemMarks, rounded } from "../marks.ts";
import type { Ledger, Owner, Presence } from "./ledger.ts";
import type { HandMark } from "./record.ts";
import { type HasRubric, type Rubric, rubricOf } from "./rubric.ts";
import { type Automatic, countOf, doubtsOf, judgmentOn, scoreOf } from "./score.ts";

interface Scheme {
  readonly problems: readonly HasRubric[];
}

/** `marks`, which the tests gave, with the hand marks applied. */
export function withHandMarks<Given extends Omit<Marks, "sources">>(
  marks: Given,
  owner: Owner,
  scheme: Scheme,
  ledger: Ledger,
  isPresent?: Presence,
): Given {
  const settled = new Set<string>();
  const problems = marks.problems.map((problem) => {
    const { fingerprint } = automaticOf(problem).work;
    const standing = ledger.marksOf(owner, problem.id, fingerprint, isPresent);
    const [mark] = standing;
    const written = scheme.problems.find(({ id }) => id === problem.id);
    if (mark === undefined || written === undefined) return problem;
    if (mark.submission === owner.submission && mark.work.fingerprint === fingerprint)
      for (const flag of mark.judgment.settled) settled.add(flag);
    return judged(problem, mark, standing, rubricOf(written, ledger));
  });
  return { ...marks, problems, flags: marks.flags.filter((flag) => !settled.has(flag)) };
}

export function automaticOf({ marks, outOf, work }: ProblemMarks): Automatic {
  return { marks, outOf, work: work ?? { files: [], fingerprint: "" } };
}

function judged(
  problem: ProblemMarks,
  mark: HandMark,
  standing: readonly HandMark[],
  rubric: Rubric,
): ProblemMarks {
  const answer = automaticOf(problem);
  const judgment = judgmentOn(answer.work, mark);
  const { override, settled, done } = judgment;
  // A rubric that is half filled in is no mark.
  if (rubric.marks > 0 && !done) return problem;
  const open = override ? [] : problem.flags.filter((flag) => !settled.includes(flag));
  return {
    ...problem,
    marks: scoreOf(judgment, rubric, answer),
    outOf: rounded(problem.outOf + rubric.marks),
    flags: [...open, ...doubtsOf(standing, rubric, answer)],
    awaiting: undefined,
    hand: {
      marker: mark.marker,
      items: rubric.items.map(({ id, text, worth, cancels }) => ({
        text,
        worth,
        cancels,
        count: countOf(judgment, id),
      })),
      comments: judgment.comments.map(({ imported: _, ...comment }) => comment),
      override: override && { marks: override.marks, reason: override.reason },
      before: problem.marks,
    },
  };
}

/** Tells of the hand marks that have no submission among `owners`, or no problem in `scheme`. */
export function strayMarks(owners: readonly Owner[], scheme: Scheme, ledger: Ledger): Notice[] {
  const submissions = new Set(owners.map(({ submission }) => submission));
  const students = new Set(owners.flatMap((owner) => owner.students));
  const names = ledger.allMarks().flatMap((mark) => {
    const isOwned =
      submissions.has(mark.submission) || mark.students.some((it) => students.has(it));
    const isSet = scheme.problems.some(({ id }) => id === mark.problem);
    return isOwned && isSet ? [] : `${mark.submission}: ${mark.problem}`;
  });
  const message = "These hand marks are kept, but their submission or their problem is not here";
  return names.length > 0 ? [{ message, names: [...new Set(names)] }] : [];
}
