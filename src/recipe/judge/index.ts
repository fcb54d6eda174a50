/** Judges a file's data definitions and templates, for marks. What cannot be read is never called wrong. */
export { type Found, findDefinition, shareOf, type Unread, type Wanted } from "./definition.ts";
export { exampleIn } from "./example.ts";
export { DEMANDS } from "./following.ts";
export { findTemplate, templatesIn } from "./template.ts";
