/** What a host gives to a run: files, output and limits. */
export { outOfMemory, outOfTime, stopped } from "../runtime/budget.ts";
export {
  FileError,
  type Files,
  type Guard,
  type HandlerNames,
  type Host,
  type Limits,
  MOST_KEPT_OUTPUT,
  Overrun,
  type PlayWorld,
} from "../runtime/host.ts";
export { MemoryFiles } from "../runtime/memory-files.ts";
