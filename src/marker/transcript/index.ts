/** Pasted interactions as tests: reading them, and replaying them against a module. */
export {
  type CheckOptions,
  checkTest,
  type Mistake,
  type StandIn,
  type TestResult,
} from "./check.ts";
export { hasInteractions, parseTranscript, type TranscriptTest } from "./parse.ts";
export { simonStandIn } from "./simon.ts";
