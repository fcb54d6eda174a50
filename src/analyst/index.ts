/** What an editor asks as one types, in terms that suit any editor. */
export { type Action, fixesAt, menderOf, templatesAt } from "./actions.ts";
export { Analyst, type Setting } from "./analyst.ts";
export { type Name, namesAt } from "./completion.ts";
export { type Edit, Refusal } from "./edits.ts";
export { type Explanation, explain, type Signature, signatureAt } from "./explanation.ts";
export { type Finding, findingsIn } from "./findings.ts";
export { formatting } from "./formatting.ts";
export { type Heading, outlineOf } from "./outline.ts";
export { definitionAt, occurrencesOf, type Project, referencesAt } from "./references.ts";
export { renamable, rename } from "./rename.ts";
export type { Snapshot } from "./snapshot.ts";
