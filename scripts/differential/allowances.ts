/** The differences from Racket that are meant. docs/contributing.md gives the reason for each. */

import { followsNewerRacket, withEntriesAsLists } from "./newer.ts";
import { firstLine, type Outcome } from "./setting.ts";
import { differInShading } from "./shading.ts";

/** Two outcomes of one expression that are not the same. */
export interface Disagreement {
  readonly expression: string;
  readonly posn: Outcome;
  readonly racket: Outcome;
}

const ALLOWANCES = {
  "hash-order": differInHashOrder,
  path: differInFolder,
  internal: showsInternals,
  "two-faults": nameEitherFault,
  shading: ({ expression, posn, racket }: Disagreement): boolean =>
    expression.includes("(image->color-list ") && differInShading(posn.stdout, racket.stdout),
  "curve-size": differInCurveSize,
  "vast-geometry": hasVastGeometry,
  newer: ({ expression, posn, racket }: Disagreement): boolean =>
    followsNewerRacket(expression, posn, racket),
};

export type Allowance = keyof typeof ALLOWANCES;

/** The class that accounts for `disagreement`, if one does. */
export function allowanceFor(disagreement: Disagreement): Allowance | undefined {
  const names = Object.keys(ALLOWANCES) as Allowance[];
  return names.find((name) => ALLOWANCES[name](disagreement));
}

/** A string, a character, a parenthesis or a word of printed output. */
const TOKEN = /"(?:[^"\\]|\\.)*"|#\\.[^\s()]*|[()]|[^\s()]+/gu;
const TABLE_MAKER = /^make-(immutable-)?hash(eqv?)?$/;

/** The items up to the next unmatched parenthesis, with the entries of each table sorted. */
function sortedItems(tokens: string[], isTable = false): string[] {
  const items: string[] = [];
  for (let token = tokens.shift(); token && token !== ")"; token = tokens.shift()) {
    const opensEntries = TABLE_MAKER.test(items[0] ?? "");
    items.push(token === "(" ? `(${sortedItems(tokens, opensEntries).join(" ")})` : token);
  }
  return isTable ? items.sort() : items;
}

function differInHashOrder({ posn, racket }: Disagreement): boolean {
  if (posn.error !== null || racket.error !== null) return false;
  const [ours, theirs] = [posn, racket].map(
    (each) => withEntriesAsLists(each).stdout.match(TOKEN) ?? ([] as string[]),
  ) as [string[], string[]];
  // The same tokens in the same order differ in layout, which is a fault.
  if (ours.join(" ") === theirs.join(" ")) return false;
  return sortedItems(ours).join(" ") === sortedItems(theirs).join(" ");
}

/** Do the two end alike, once `tidy` has been through each one's error? */
function agreeAfter({ posn, racket }: Disagreement, tidy: (line: string) => string): boolean {
  const [ours, theirs] = [posn, racket].map(({ error }) => tidy(firstLine(error) ?? ""));
  return posn.status === racket.status && posn.stdout === racket.stdout && ours === theirs;
}

function differInFolder(disagreement: Disagreement): boolean {
  return agreeAfter(disagreement, (line) =>
    line.replace(/"[^"]*" (?=\[the program's folder\]$)/, ""),
  );
}

/** The names that Racket's messages put in place of the function that the program called. */
const INNER_NAME =
  /^(parameter-procedure|in-naturals0|create-dir\/proc|date|stop-the-world|file-exists\?)(?=:)/;

/** Racket calls a promise after the place in its own source that made it. */
const PROMISE_SOURCE = /(?<=#<promise):\S*teach\.rkt:\d+:\d+/g;

/** Calls that Racket fails on deep inside: the call, Racket's error, and posn's. Either may be none. */
const INNER_FAILURES: readonly (readonly [call: RegExp, racket: RegExp, posn: RegExp])[] = [
  [/^\(list\*\)$/, /^list\*: arity mismatch;$/, /^list\*: expects at least 1 argument/],
  [/^\(make-dir\)$/, /^error: format string requires/, /^make-dir: expects 3 arguments/],
  [/^\(create-dir ""\)$/, /^string->path: path string is empty$/, /^create-dir: not a directory/],
  [/\(lambda /, /^arity mismatch;$/, /^#<procedure>: arity mismatch;$/],
  [/\(triangle\/sss /, /^>=: expects a real, given \S+i$/, /^>=: expects a real, given \S+i$/],
  [
    /\(triangle\/[as]{3} /,
    /^exact: no exact representation for #i\+(nan|inf)\.0$|^polygon: expects a list-of-posns/,
    /^\/: division by zero$|do not form a triangle$/,
  ],
  [/^\((gcd|lcm) .*#i5e-324/, /^lcm: expects an integer, given #i\+inf\.0$/, /^$/],
  [/^\(\S+ #[rp]x"/, /^symbol->string: expects a symbol/, /first argument must be a function/],
  // Racket makes this image, and fails only when it is drawn.
  [/\(radial-star .*\(make-pen /, /^$/, /^radial-star: expects an image-color as fifth/],
];

function showsInternals(disagreement: Disagreement): boolean {
  const { expression, posn, racket } = disagreement;
  const [ours, theirs] = [firstLine(posn.error) ?? "", firstLine(racket.error) ?? ""];
  const [called = ""] = expression.match(/[^\s()]+/) ?? [];
  const isPromise = posn.stdout.includes("#<promise>") && ours === theirs;
  return (
    (isPromise && racket.stdout.replace(PROMISE_SOURCE, "") === posn.stdout) ||
    agreeAfter(disagreement, (line) => line.replace(INNER_NAME, called)) ||
    INNER_FAILURES.some(
      ([call, inRacket, inPosn]) =>
        call.test(expression) && inRacket.test(theirs) && inPosn.test(ours),
    )
  );
}

function nameEitherFault({ posn, racket }: Disagreement): boolean {
  return (
    firstLine(racket.error) === "for-each: all lists must have same size" &&
    (posn.error?.startsWith("for-each: expects a list, given ") ?? false)
  );
}

const CURVE = /\(add-(solid-)?curve /;

/** The width and the height that an image is compared by, or nothing if there was no image. */
function sizeIn({ stdout }: Outcome): number[] {
  return (
    stdout
      .match(/^\(list\s+(\d+)\s+(\d+)\)$/m)
      ?.slice(1)
      .map(Number) ?? []
  );
}

function differInCurveSize({ expression, posn, racket }: Disagreement): boolean {
  const [ours, theirs] = [sizeIn(posn), sizeIn(racket)];
  if (!CURVE.test(expression) || ours.length === 0 || theirs.length === 0) return false;
  return ours.every((side, index) => Math.abs(side - (theirs[index] as number)) <= 1);
}

/** Up to here a double holds a size to within a pixel. */
const FARTHEST = 1e15;
/** Cairo holds no coordinate beyond 2 ** 23, and a curve's controls lie well outside its box. */
const FARTHEST_ON_CURVE = 2 ** 21;
const NUMERAL = /(?<=[ (])(?:#i)?(-?\d[\d.e+-]*)(?:\/(\d+))?(?=[ )])/g;
/** The samples that are not finite, or that become infinite as a double. */
const PAST_DOUBLES = /[+-](inf|nan)\.0|\(expt 10 400\)/;
/** What Racket says of an argument that it checks. posn must say that too, whatever the size. */
const REFUSAL = /^(?!polygon: expects a list-of-posns)\S+: expects /;

function hasVastGeometry({ expression, posn, racket }: Disagreement): boolean {
  if (!expression.includes("(image-width it)") || REFUSAL.test(racket.error ?? "")) return false;
  if (PAST_DOUBLES.test(expression)) return true;
  const given = [...expression.matchAll(NUMERAL)].map(([, top, bottom = 1]) =>
    Math.abs(Number(top) / Number(bottom)),
  );
  return CURVE.test(expression)
    ? Math.max(...given, ...sizeIn(posn)) > FARTHEST_ON_CURVE
    : Math.max(...given, ...sizeIn(racket)) > FARTHEST;
}
