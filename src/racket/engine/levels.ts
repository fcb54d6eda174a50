/** The language levels. It is small, so that a command's options need not load the language. */
export { isLevel, type Language, LEVEL_TITLES, LEVELS, type Level } from "../syntax/level.ts";
