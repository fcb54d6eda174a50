/** `format`, and the `~a` family of racket/format, which fit text to a width. */
import type { Machine } from "../../runtime/machine.ts";
import { contract, converted } from "../../values/contract.ts";
import { Flonum, isExactNatural, type Real, toDouble } from "../../values/numbers/index.ts";
import { abridged } from "../../values/print/index.ts";
import { RacketError, says, type Voice } from "../../values/problem.ts";
import { Str } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { anything, boolean, string, text } from "../contracts.ts";
import { type Export, effect } from "../declare.ts";
import { EVERYWHERE } from "../homes.ts";
import { natural } from "../numbers/contracts.ts";
import { concatenate, repeated } from "./building.ts";
import { nonEmptyString, oneOf } from "./contracts.ts";
import { fillPattern } from "./pattern.ts";

const limit = converted(
  contract(
    "(or/c natural? +inf.0)",
    (v): v is Real => isExactNatural(v) || (v instanceof Flonum && v.value === Infinity),
  ),
  toDouble,
);

const optionalWidth = converted(
  contract("(or/c natural? #f)", (v): v is Value => v === false || isExactNatural(v)),
  (width) => (width === false ? undefined : Number(width)),
);

/** `count` characters of `filler` repeated, lined up with the text's start or with its end. */
export function padding(
  machine: Machine,
  filler: Str,
  count: number,
  side: "start" | "end",
): string {
  if (count <= 0) return "";
  const whole = repeated(machine, filler.text, Math.floor(count / filler.length));
  const spare = count % filler.length;
  return side === "start"
    ? whole + filler.slice(0, spare)
    : filler.slice(filler.length - spare) + whole;
}

function cutShort(who: string, str: Str, most: number, marker: Str, keepsEnd: boolean): Str {
  const kept = most - marker.length;
  if (kept < 0) {
    const wording = says`${who}: limit-marker string longer than limit (${most}): ${marker}`;
    throw new RacketError(wording, "exn:fail");
  }
  if (str.length <= most) return str;
  return new Str(
    keepsEnd ? marker.text + str.slice(str.length - kept) : str.slice(0, kept) + marker.text,
  );
}

/** How one of the family shows a value, and what it does unless told otherwise. */
interface Style {
  readonly name: string;
  readonly how: string;
  readonly show: (voice: Voice, value: Value) => string;
  /** Whether it separates values by spaces, and marks a cut with an ellipsis. */
  readonly isLiteral: boolean;
  readonly example: string;
}

function fitting({ name, how, show, isLiteral, example }: Style): Export {
  return effect({
    name,
    in: "racket/format",
    doc: `The values ${how}, in one string that keywords may pad or cut to a width.`,
    example: [`(${name} 'a "b" #:min-width 7)`, JSON.stringify(example.padEnd(7))],
    params: [],
    rest: anything,
    keywords: {
      separator: text,
      width: optionalWidth,
      "min-width": natural,
      "max-width": limit,
      "limit-marker": string,
      "limit-prefix?": boolean,
      align: oneOf("left", "right", "center"),
      "pad-string": nonEmptyString,
      "left-pad-string": nonEmptyString,
      "right-pad-string": nonEmptyString,
    },
    run: (machine, values, options) => {
      const { separator = isLiteral ? " " : "", width, align = "left" } = options;
      const least = options["min-width"] ?? width ?? 0;
      const most = options["max-width"] ?? width ?? Infinity;
      if (least > most) {
        const wording = says`${name}: pad-to length greater than limit (${most}): ${least}`;
        throw new RacketError(wording, "exn:fail");
      }
      const parts = values.map((v, i) => (i > 0 ? separator : "") + show(machine.voice, v));
      const marker = options["limit-marker"] ?? new Str(isLiteral ? "..." : "");
      const keepsEnd = options["limit-prefix?"] ?? false;
      const fitted = cutShort(name, concatenate(machine, parts), most, marker, keepsEnd);
      const spare = least - fitted.length;
      const before = { left: 0, center: Math.floor(spare / 2), right: spare }[align];
      const filler = options["pad-string"] ?? new Str(" ");
      return new Str(
        padding(machine, options["left-pad-string"] ?? filler, before, "start") +
          fitted.text +
          padding(machine, options["right-pad-string"] ?? filler, spare - before, "end"),
      );
    },
  });
}

const DISPLAYED: Style = {
  name: "~a",
  how: "as display shows them",
  show: (voice, value) => voice.display(value),
  isLiteral: false,
  example: "ab",
};
const WRITTEN: Style = {
  name: "~s",
  how: "as write shows them",
  show: (voice, value) => voice.write(value),
  isLiteral: true,
  example: 'a "b"',
};
const PRINTED: Style = {
  name: "~v",
  how: "as print shows them",
  show: (voice, value) => voice.print(value),
  isLiteral: true,
  example: '\'a "b"',
};

function abridging(style: Style): Style {
  return {
    ...style,
    name: style.name.replace("~", "~."),
    how: `${style.how} but at most 256 characters each`,
    show: (voice, value) => abridged(style.show(voice, value)),
  };
}

export const formattingPrimitives = (): Export[] => [
  effect({
    name: "format",
    in: EVERYWHERE,
    doc: "The pattern with a value in place of each tag: ~a displays, ~s writes and ~v prints it.",
    example: ['(format "~a has ~a lives" "Tom" 9)', '"Tom has 9 lives"'],
    params: [text],
    rest: anything,
    run: (machine, pattern, args) => new Str(fillPattern(machine, "format", pattern, args)),
  }),
  ...[DISPLAYED, WRITTEN, PRINTED].flatMap((style) => [fitting(style), fitting(abridging(style))]),
  fitting({
    ...PRINTED,
    name: "~e",
    how: "as error messages show them",
    show: (voice, value) => voice.brief(value),
  }),
];
