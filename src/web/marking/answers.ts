/** What the page works out about a pile of answers. */
import { groupedBy } from "../../marker/grouping.ts";
import type { Answer } from "../../marker/hand/protocol.ts";
import type { Judgment } from "../../marker/hand/record.ts";
import type { Comment } from "../../marker/hand/result.ts";
import type { Rubric } from "../../marker/hand/rubric.ts";
import { BLANK, doubtsOf, judgmentOn } from "../../marker/hand/score.ts";

export type Status = "waiting" | "doubtful" | "done";

export function savedJudgmentOf({ standing: [mark], work }: Answer): Judgment {
  return mark ? judgmentOn(work, mark) : BLANK;
}

export function statusOf(answer: Answer, rubric: Rubric): Status {
  if (doubtsOf(answer.standing, rubric, answer).length > 0) return "doubtful";
  return savedJudgmentOf(answer).done ? "done" : "waiting";
}

/** Whether both say the same of the work. */
export function agree(a: Judgment, b: Judgment): boolean {
  const essence = ({ items, comments, override }: Judgment): string =>
    JSON.stringify([
      items.map(({ id, count }) => `${count} ${id}`).sort(),
      comments.map(({ text, worth, file, line }) => [text, worth, file, line]),
      [override?.marks, override?.reason],
    ]);
  return essence(a) === essence(b);
}

/** `judgment` of `answer`, as it would be for `twin`, which has the same work. */
export function copiedTo(twin: Answer, answer: Answer, judgment: Judgment): Judgment {
  const { override, ...rest } = judgmentOn(twin.work, { work: answer.work, judgment });
  return {
    ...rest,
    override: override && { ...override, before: twin.marks },
    settled: savedJudgmentOf(twin).settled,
  };
}

/** Whether `judgment` is only about what identical answers have in common. */
export function isShareable({ work }: Answer, { comments }: Judgment): boolean {
  return comments.every(({ file }) => file === undefined || work.files.includes(file));
}

export interface Phrase extends Pick<Comment, "text" | "worth"> {
  readonly uses: number;
}

/** Every comment that any marker has made, the commonest first. */
export function phrasesIn(answers: readonly Answer[]): Phrase[] {
  const comments = answers.flatMap(({ standing }) => standing[0]?.judgment.comments ?? []);
  return [...groupedBy(comments, ({ text, worth }) => [`${worth} ${text}`]).values()]
    .map((same) => {
      const { text, worth } = same[0] as Comment;
      return { text, worth, uses: same.length };
    })
    .sort((a, b) => b.uses - a.uses);
}

/** Whether `answer` falls to the `part`th of `parts` markers. Identical answers fall to the same one. */
export function isInShare({ work }: Answer, part: number, parts: number): boolean {
  return Number.parseInt(`0${work.fingerprint.slice(0, 8)}`, 16) % parts === part - 1;
}

/** Blots out of a text the names and IDs of `answer`'s students. */
export function maskFor({ aliases }: Answer): (text: string) => string {
  const words = aliases
    .flatMap((alias) => [
      alias,
      ...alias
        .split("@", 1)
        .join()
        .split(/[^\p{L}\p{M}\p{N}]+/u),
    ])
    .filter((word) => word.length > 2 || /^\p{Lu}\p{Ll}$|\P{ASCII}/u.test(word))
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  if (words.length === 0) return (text) => text;
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${words.join("|")})(?![\\p{L}\\p{N}])`, "giu");
  // Keeping the length keeps pictures and columns in their places.
  return (text) => text.replace(pattern, (found) => "░".repeat(found.length));
}
