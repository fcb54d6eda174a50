/** What an editor asks as one types, in terms that suit any editor. */
export { Analyst, type Setting } from "./analyst.ts";
export { type Name, namesAt } from "./completion.ts";
export { definitionOf } from "./definitions.ts";
export { type Explanation, explain, type Signature, signatureAt } from "./explanation.ts";
export { type Finding, findingsIn } from "./findings.ts";
export type { Snapshot } from "./snapshot.ts";
