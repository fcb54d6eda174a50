import { Analyst } from "../../src/analyst/index.ts";
import { BuiltInLibraries } from "../../src/racket/engine/index.ts";
import { WorkFolder } from "../../src/web/workspace/worker/host.ts";

export const setting = { libraries: new BuiltInLibraries() };

export function filesOf(texts) {
  return new WorkFolder(Object.entries(texts).map(([path, content]) => ({ path, content })));
}

/** The file among `marked` that has a `‸` in it, and the offset of that. A lone text is a.rkt. */
export function cursorIn(marked) {
  const entries = Object.entries(typeof marked === "string" ? { "a.rkt": marked } : marked);
  const [name, text] = entries.find(([, each]) => each.includes("‸")) ?? entries[0];
  const texts = Object.fromEntries(entries.map(([path, each]) => [path, each.replace("‸", "")]));
  const files = filesOf(texts);
  const project = { files, setting, programs: () => entries.map(([path]) => `/${path}`) };
  const snapshot = new Analyst(setting).snapshot(files, name);
  return { snapshot, offset: text.indexOf("‸"), project, texts };
}

/** `texts` after `edits`, without those that stay the same. */
export function changedBy(edits, texts) {
  const changed = {};
  for (const { span, text } of edits.toReversed()) {
    const name = span.source.name.slice(1);
    const old = changed[name] ?? texts[name];
    changed[name] = old.slice(0, span.start) + text + old.slice(span.end);
  }
  return changed;
}
