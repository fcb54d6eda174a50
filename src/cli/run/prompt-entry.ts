import {
  BALANCED,
  balanceAfter,
  indentationAfter,
  isOpen,
  isUnfinished,
} from "../../racket/engine/text.ts";
import type { Prompt } from "./prompt.ts";

/**
 * An entry is read anew after each line, so that a mistake shows at once. One of more characters
 * than this is read only when its brackets close.
 */
const LONG_ENTRY = 2000;

/** Lines up to one that leaves no form open. Ctrl-C discards them. */
export async function readEntry(prompt: Prompt): Promise<string | undefined> {
  let text = "";
  let balance = BALANCED;
  do {
    const line = await (text === ""
      ? prompt.ask("> ")
      : prompt.ask("  ", () => indentationAfter(text)));
    if (line === null) return "";
    if (line === undefined) return text || undefined;
    text += `${line}\n`;
    balance = balanceAfter(line, balance);
  } while ((text.length > LONG_ENTRY && isOpen(balance)) || isUnfinished(text));
  prompt.remember(text);
  return text;
}
