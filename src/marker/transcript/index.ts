/** Pasted interactions as tests: reading them, and replaying them against a module. */
export {
  type CheckOptions,
  type CheckResult,
  checkTest,
  type StandIn,
  type WrongLine,
} from "./check.ts";
export { hasInteractions, parseTranscript, type TranscriptTest } from "./parse.ts";
export { simonStandIn } from "./simon.ts";
