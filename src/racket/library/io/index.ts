import type { Table } from "../declare.ts";
import { bytePortPrimitives } from "./byte-ports.ts";
import { fileNamePrimitives } from "./file-names.ts";
import { filePortPrimitives } from "./file-ports.ts";
import { filePrimitives } from "./files.ts";
import { inputPrimitives } from "./input.ts";
import { outputPrimitives } from "./output.ts";
import { pathPrimitives } from "./paths.ts";
import { portPrimitives } from "./ports.ts";
import { portSequences } from "./sequences.ts";
import { stringPortPrimitives } from "./string-ports.ts";

/** Printing, reading, ports, files and paths. */
export const IO_TABLES: readonly Table[] = [
  outputPrimitives,
  inputPrimitives,
  bytePortPrimitives,
  portPrimitives,
  portSequences,
  stringPortPrimitives,
  filePortPrimitives,
  filePrimitives,
  pathPrimitives,
  fileNamePrimitives,
];
