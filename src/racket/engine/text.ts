/** A program's text: spans, tokens, indentation, and what the reader makes of it. */
export { BorrowedSpan, type Datum, type Identifier, stringIn } from "../syntax/datum.ts";
export { BALANCED, balanceAfter, isOpen } from "../syntax/reader/balance.ts";
export {
  EMBEDDED_MARK,
  type Embedded,
  type RichSource,
  type RichText,
  type StoredPicture,
} from "../syntax/reader/embedded.ts";
export {
  indentAt,
  indentationAfter,
  type Replacement,
  reindent,
} from "../syntax/reader/indentation.ts";
export { isUnfinished, ReadError, readAll, readOne } from "../syntax/reader/index.ts";
export { closerOf } from "../syntax/reader/layout.ts";
export {
  isComment,
  type Token,
  type TokenKind,
  tokenAt,
  tokensOf,
} from "../syntax/reader/lexer.ts";
export {
  expressionBeside,
  expressionsAfter,
  lastOfExpression,
  openerAround,
  partnerOf,
} from "../syntax/reader/structure.ts";
export { Tokens } from "../syntax/reader/tokens.ts";
export { decodeLatin1, encodeLatin1, encodeUtf8, isUtf8 } from "../values/bytes.ts";
export { positionOf, type Source, type Span, textOf } from "../values/span.ts";
