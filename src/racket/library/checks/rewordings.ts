/** Messages that differ between the versions of Racket in use. A test may expect either. */

/** How a message reads in Racket 8.7, and how it reads today. */
const REWORDINGS: readonly (readonly [older: RegExp, newer: string])[] = [
  [/^(modulo|quotient|remainder|log|angle): division by zero$/, "$1: undefined for 0"],
  [/^(expt: undefined for) values /, "$1 "],
  [/^atan2: undefined for values /, "atan: undefined for "],
  [/^exact: (?=no exact representation)/, "inexact->exact: "],
  [
    /^(list-\w+): index (.*) is not an exact nonnegative integer$/,
    "$1: expects an exact-nonnegative-integer, given $2",
  ],
  [
    /^random: expects \(or\/c \(integer-in .*?, given /,
    "random: expected a positive integer; given ",
  ],
];

export function isSameMessage(a: string, b: string): boolean {
  const today = (message: string): string =>
    REWORDINGS.reduce((text, [older, newer]) => text.replace(older, newer), message);
  return today(a) === today(b);
}
