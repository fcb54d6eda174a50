/** The libraries that read picture files. Each host supplies them in its own cheapest way. */
export interface Codecs {
  png(): typeof import("fast-png");
  jpeg(): typeof import("jpeg-js");
  gif(): typeof import("omggif");
  zlib(): Pick<typeof import("fflate"), "zlibSync" | "unzlibSync">;
}
