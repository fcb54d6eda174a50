/** Counts and lists in words, as the language puts them. */
export { counted, enumerate } from "../values/wording.ts";
