/** Writing to a terminal, where a program's text must not act as commands. */
import { styleText } from "node:util";

type Style = Parameters<typeof styleText>[0];
export type Paint = (style: Style, text: string) => string;

/** Is `stream` a terminal that wants color? */
export function wantsColor(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && stream.hasColors();
}

export const UNPAINTED: Paint = (_style, text) => text;

export function painter(isColored: boolean): Paint {
  return isColored ? (style, text) => styleText(style, text, { validateStream: false }) : UNPAINTED;
}

/** Colors text if `stream` wants that. */
export function painterFor(stream: NodeJS.WriteStream): Paint {
  return painter(wantsColor(stream));
}

/** `text` with each control character, other than a tab or a newline, shown as a symbol. */
export function inert(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(0x2400 + code) : "\ufffd";
  });
}

/** `value` as a line of JSON. JSON itself lets through some characters that a terminal would obey. */
export function jsonLine(value: object): string {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(/[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, escaped)}\n`;
}

/** Tells the user of something that went wrong. */
export function complain(message: string): void {
  console.error(`posn: ${inert(message)}`);
}

/** Writes a user's `text`: as it is to a pipe or a file, and inert to a terminal. */
export function send(stream: NodeJS.WriteStream, text: string): void {
  stream.write(stream.isTTY ? inert(text) : text);
}
