import type { Table } from "../declare.ts";
import { streamLoopForms } from "./for.ts";
import { streamForms } from "./making.ts";
import { streamOperations } from "./operations.ts";
import { samplingEntries } from "./sampling.ts";
import { sequenceOperations } from "./sequences.ts";
import { traversalEntries } from "./traversals.ts";

/** racket/stream and racket/sequence. */
export const STREAM_TABLES: readonly Table[] = [
  streamForms,
  streamLoopForms,
  streamOperations,
  sequenceOperations,
  samplingEntries,
  traversalEntries,
];
