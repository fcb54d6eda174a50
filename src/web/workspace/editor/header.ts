/** DrRacket's header is kept beside the document, as the file's settings, where no edit reaches it. */
import { invertedEffects } from "@codemirror/commands";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { headerOf, languageLineOf } from "../files/language.ts";
import { tokensField } from "./tokens-field.ts";

export const setHeader = StateEffect.define<string>();

const headerField = StateField.define<string>({
  create: () => "",
  update: (header, { effects }) => effects.findLast((each) => each.is(setHeader))?.value ?? header,
});

/** What stands before the document in the file. It gives way to a `#lang` line, while there is one. */
export function headerIn(state: EditorState): string {
  const header = state.field(headerField, false) ?? "";
  return header && languageLineOf(state.field(tokensField).text) ? "" : header;
}

/** How many of the file's lines come before the document's first. */
export function linesAbove(state: EditorState): number {
  return headerIn(state).split("\n").length - 1;
}

/** A header that is pasted at the start becomes the file's settings. */
const takingHeaders = EditorState.transactionFilter.of((transaction) => {
  const header = transaction.docChanged ? headerOf(transaction.newDoc.toString()) : "";
  if (header === "") return transaction;
  const changes = { from: 0, to: header.length };
  return [transaction, { changes, effects: setHeader.of(header), sequential: true }];
});

const undoing = invertedEffects.of(({ effects, startState }) =>
  effects.some((each) => each.is(setHeader)) ? [setHeader.of(startState.field(headerField))] : [],
);

export function withHeader(header: string): Extension {
  return [headerField.init(() => header), takingHeaders, undoing];
}
