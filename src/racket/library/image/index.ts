import type { Table } from "../declare.ts";
import { bitmaps } from "./bitmaps.ts";
import { files } from "./files.ts";
import { layout } from "./layout.ts";
import { lines } from "./lines.ts";
import { pinholes } from "./pinholes.ts";
import { properties } from "./properties.ts";
import { records } from "./records.ts";
import { scenes } from "./scenes.ts";
import { shapes } from "./shapes.ts";
import { triangles } from "./triangles.ts";

/** Every name of 2htdp/image. The geometry is in `posn/image`; here are Racket's checks and words. */
export const IMAGE_TABLES: readonly Table[] = [
  shapes,
  triangles,
  lines,
  layout,
  scenes,
  pinholes,
  properties,
  records,
  bitmaps,
  files,
];
