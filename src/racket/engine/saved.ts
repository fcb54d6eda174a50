/** Files as DrRacket saves them: their encodings, headers and pictures. */
export { decodeFile } from "../syntax/saved/decode.ts";
export { openProgram, readProgram, type SavedProgram } from "../syntax/saved/index.ts";
export { LEVEL_MODULES, languageNamed, levelOfModule } from "../syntax/saved/languages.ts";
export { withPlainLineEnds } from "../syntax/saved/line-ends.ts";
export { isWxme } from "../syntax/saved/wxme/index.ts";
export { imageOfStored } from "../syntax/saved/wxme/snips.ts";
export { Damage } from "../syntax/saved/wxme/stream.ts";
export { encodeWxme } from "../syntax/saved/wxme/writer.ts";
