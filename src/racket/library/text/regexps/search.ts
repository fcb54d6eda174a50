import { Bytes } from "../../../values/bytes.ts";
import { failure, unsupported } from "../../../values/problem.ts";
import type { Regexp } from "../../../values/regexp.ts";
import { Str, unitsAt } from "../../../values/text.ts";
import type { Value } from "../../../values/value.ts";
import { bytesOf, type Coding, codingFor } from "./coding.ts";
import { compiled } from "./contracts.ts";

/** Each match of the JavaScript pattern `source`, as Racket finds them; with `indices` if asked. */
export function* matchesIn(
  text: string,
  source: string,
  indexed = false,
): Generator<RegExpExecArray> {
  const flags = indexed ? "du" : "u";
  const anywhere = new RegExp(source, `g${flags}`);
  let longer: RegExp | undefined;
  for (let match = anywhere.exec(text); match !== null; match = anywhere.exec(text)) {
    yield match;
    if (match[0] !== "") continue;
    // After an empty match, Racket tries for a longer one at the same place. `(?:...)?` finds that
    // one, since JavaScript's `?` rejects an empty match.
    longer ??= new RegExp(`(?:${source})?`, `y${flags}`);
    longer.lastIndex = match.index;
    const second = longer.exec(text) as RegExpExecArray;
    if (second[0] !== "") yield second;
    anywhere.lastIndex += second[0].length || unitsAt(text, match.index);
  }
}

/** One pattern, and the part of one input in which to look for it. */
export class Search {
  readonly coding: Coding;
  readonly text: string;
  private readonly pattern: RegExp;
  private readonly forgetsGroups: boolean;
  /** The last index whose position was asked for, so that a run of matches is measured once. */
  private measured = { index: 0, position: 0 };

  constructor(who: string, regexp: Regexp, input: Str | Bytes, start = 0, end?: number) {
    ({ pattern: this.pattern, forgetsGroups: this.forgetsGroups } = compiled(regexp));
    this.coding = codingFor(regexp, input);
    const whole = input instanceof Str && !regexp.isBytes ? input : bytesOf(input);
    if (start > whole.length) {
      throw failure`${who}: starting index is out of range\n  starting index: ${start}`;
    }
    if (end !== undefined && (end > whole.length || end < start)) {
      const fault = end < start ? "smaller than starting index" : "out of range";
      throw failure`${who}: ending index is ${fault}\n  ending index: ${end}`;
    }
    const part = whole.slice(start, end);
    this.text = typeof part === "string" ? part : this.coding.toText(new Bytes(part));
    this.measured.position = start;
  }

  first(): RegExpExecArray | null {
    return this.pattern.exec(this.text);
  }

  /** Only matches that are `indexed`, which is slow, can be given to `boundsOf`. */
  all(indexed = false): Iterable<RegExpExecArray> {
    return matchesIn(this.text, this.pattern.source, indexed);
  }

  /** The text of the whole match or of a group, if it took part. */
  group(match: RegExpExecArray, index: number): string | undefined {
    if (this.forgetsGroups && index < match.length && match[index] === undefined) {
      throw unsupported("the text of an optional group that a regexp repeats");
    }
    return match[index];
  }

  /** The whole match, and then each group's text or `#f`. */
  groupsOf(match: RegExpExecArray): Value[] {
    return match.map((_group, index) => {
      const text = this.group(match, index);
      return text !== undefined && this.coding.toValue(text);
    });
  }

  /** The start and end in the input of the whole match, and then of each group, if it matched. */
  boundsOf(match: RegExpExecArray): ([number, number] | undefined)[] {
    return match.map((_group, index) => {
      const bounds = this.group(match, index) === undefined ? undefined : match.indices?.[index];
      return bounds && [this.position(bounds[0]), this.position(bounds[1])];
    });
  }

  private position(index: number): number {
    const { index: from, position } = this.measured;
    const between = this.text.slice(Math.min(from, index), Math.max(from, index));
    const distance = Math.sign(index - from) * this.coding.measure(between);
    this.measured = { index, position: position + distance };
    return this.measured.position;
  }
}
