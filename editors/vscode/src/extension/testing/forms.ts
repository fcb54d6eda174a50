/** Finds a program's tests from its tokens, so that nothing runs and the text may be unfinished. */
import {
  isComment,
  lastOfExpression,
  type Token,
  Tokens,
} from "../../../../../src/racket/engine/text.ts";
import type { Extent } from "../../layout.ts";

export interface TestForm extends Extent {
  /** Its text on one line or, for a test case, its name. */
  readonly title: string;
}

const TEST = new RegExp(
  "^(check(-(expect|within|error|random|satisfied|member-of|range|property|with|match|regexp-match))?" +
    "|(check|test)-((not-)?(eq|eqv|equal)\\?|=|(not-)?(exn|false)|true|pred)" +
    "|test-(case|begin|check|within))$",
);
/** A check in one of these belongs to the test that uses it. */
const HELPER = /^(lambda|λ|define-(syntax.*|(simple-|binary-)?check))$/;
const QUOTE = /^(#?['`]|#;)$/;
const LONGEST_TITLE = 100;

export function testFormsIn(text: string): TestForm[] {
  const tokens = new Tokens(text);
  const wordAt = (index: number): string => tokens.textOf(tokens.at(index) ?? { start: 0, end: 0 });
  const forms: TestForm[] = [];
  for (let index = 0, token = tokens.at(0); token; token = tokens.at(++index)) {
    const head = token.kind === "open" ? wordAt(index + 1) : "";
    const isTest = TEST.test(head);
    const isHelper = HELPER.test(head) || (head === "define" && wordAt(index + 2) === "(");
    if (!isTest && !isHelper && !QUOTE.test(wordAt(index))) continue;
    const last = lastOfExpression(tokens, index);
    if (last === undefined) continue;
    if (isTest) {
      const isNamed = head.startsWith("test-") && tokens.at(index + 2)?.kind === "string";
      const title = isNamed ? wordAt(index + 2).slice(1, -1) : lineOf(tokens, index, last);
      forms.push({ start: token.start, end: (tokens.at(last) as Token).end, title });
    }
    index = last;
  }
  return forms;
}

function lineOf(tokens: Tokens, first: number, last: number): string {
  let line = "";
  for (let index = first; index <= last && line.length <= LONGEST_TITLE; index++) {
    const token = tokens.at(index) as Token;
    const isApart = index > first && (tokens.at(index - 1) as Token).end < token.start;
    if (!isComment(token)) line += (isApart ? " " : "") + tokens.textOf(token).replace(/\s+/g, " ");
  }
  return line.length > LONGEST_TITLE ? `${line.slice(0, LONGEST_TITLE)}…` : line;
}
