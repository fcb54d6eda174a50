/** A browser's own decoders cannot be waited for in mid-computation, so it gets these too. */
import * as png from "fast-png";
import { unzlibSync, zlibSync } from "fflate";
import jpeg from "jpeg-js";
import gif from "omggif";
import type { Codecs } from "../image/files/codecs.ts";

/** The libraries for picture files. */
export const codecs: Codecs = {
  png: () => png,
  jpeg: () => jpeg,
  gif: () => gif,
  zlib: () => ({ zlibSync, unzlibSync }),
};
