/** What `[problem.rubric]` may say. docs/by-hand.md is its reference. */
import * as v from "valibot";
import { number, text, yesOrNo } from "../toml.ts";
import { LONGEST_TEXT, MOST_WORTH } from "./record.ts";

const item = v.pipe(
  v.strictObject({
    id: text,
    text: v.pipe(text, v.trim(), v.maxLength(LONGEST_TEXT, "is too long")),
    worth: v.optional(number(-MOST_WORTH, MOST_WORTH), 0),
    cancels: yesOrNo,
    repeats: yesOrNo,
  }),
  v.check(({ cancels, worth }) => !cancels || worth === 0, "cancels, so it can have no worth"),
);

export const rubric = v.pipe(
  v.strictObject({
    marks: v.optional(number(0, MOST_WORTH), 0),
    from: v.optional(v.picklist(["full", "zero"], 'must be "full" or "zero"')),
    items: v.optional(v.array(item, "must be a list"), []),
  }),
  v.check(
    ({ items }) => new Set(items.map(({ id }) => id)).size === items.length,
    "has two items with one id",
  ),
  // Starting from full marks, a rubric that only adds would give everyone all of them.
  v.transform(({ from, ...rest }) => {
    const worths = rest.items.map(({ worth }) => worth);
    const adds = worths.some((worth) => worth > 0);
    const takes = worths.some((worth) => worth < 0);
    const isUnclear = adds && takes && rest.marks > 0;
    return { ...rest, from: from ?? (isUnclear ? undefined : adds ? "zero" : "full") };
  }),
  v.check(
    ({ from }) => from !== undefined,
    'both adds and takes off marks, so it must say from = "full" or from = "zero"',
  ),
  v.transform(({ from = "full", ...rest }) => ({ ...rest, from: from as "full" | "zero" })),
);
