/** Reads the patterns of `syntax-parse`. */
import {
  type Datum,
  type Identifier,
  type ListDatum,
  renamed,
  stringIn,
} from "../../../syntax/datum.ts";
import { keywordIn } from "../../../syntax/expression.ts";
import { datumToValue } from "../../../syntax/reader/index.ts";
import { isSameBinder } from "../../../syntax/scope.ts";
import { Flonum } from "../../../values/numbers/index.ts";
import { unsupported } from "../../../values/problem.ts";
import type { Choice, Pattern } from "../pattern.ts";
import { CodeReader, type Options, optionsIn } from "./code-reader.ts";

/** What a list of patterns is read as, where it follows its first item as a dotted tail would. */
const TAIL_FORMS = new Set(["~rest", "~and", "~or", "~or*", "~not", "~var", "~describe"]);

export class ParseReader extends CodeReader {
  protected override readName(name: Identifier): Pattern {
    const { byBinding, bySpelling } = this.literalNames;
    const [, literal] = byBinding.find(([own]) => isSameBinder(own, name)) ?? [];
    if (literal) return this.literal(literal);
    const [, symbol] = bySpelling.find(([own]) => isSameBinder(own, name)) ?? [];
    if (symbol) return { kind: "datum", value: datumToValue(symbol) };
    const keyword = this.scope.builtInName(name) ?? "";
    if (keyword === "~!") return { kind: "cut" };
    if (/^(\.\.\.\+?|~[a-z][-a-z*]+)$/.test(keyword))
      throw this.error("pattern keyword not allowed here", name);
    const [, variable, className] = /^([^:]*):(.+)$/.exec(name.name) ?? [];
    if (variable === undefined || !className) return super.readName(name);
    return this.classPattern(renamed(name, variable), renamed(name, className), []);
  }

  protected override readList(list: ListDatum): Pattern {
    const [head, ...parts] = list.items;
    const pattern = this.readForm(this.scope.builtInName(head), parts, list);
    if (pattern) this.scope.use(head);
    return pattern ?? super.readList(list);
  }

  private readForm(keyword = "", parts: Datum[], list: ListDatum): Pattern | undefined {
    const part = (index: number): Datum => {
      if (!parts[index]) throw this.error(`bad ${keyword} pattern`, list);
      return parts[index];
    };
    switch (keyword) {
      case "~var": {
        const [name, type] = [part(0), parts[1]];
        const [className, ...args] = type?.kind === "list" ? type.items : parts.slice(1, 2);
        if (name.kind !== "identifier") throw this.error("expected identifier", name);
        return className ? this.classPattern(name, className, args) : this.variable(name);
      }
      case "~literal":
        return this.literal(part(0) as Identifier);
      case "~datum":
        return this.readDatum(part(0));
      case "~rest":
        return this.read(part(0));
      case "~seq":
        return { kind: "sequence", parts: this.readItems(parts) };
      case "~and":
        return { kind: "and", parts: parts.map((each) => this.read(each)) };
      case "~or":
      case "~or*":
        return this.either(parts.map((each) => () => this.read(each)));
      case "~optional": {
        const options = optionsIn(parts.slice(1));
        return this.either([() => this.read(part(0)), () => this.defaults(options)]);
      }
      case "~not":
      case "~peek-not":
        return { kind: keyword === "~not" ? "not" : "peek-not", pattern: this.unseen(part(0)) };
      case "~peek":
        return { kind: "peek", pattern: this.read(part(0)) };
      case "~commit":
        return { kind: "commit", pattern: this.read(part(0)) };
      case "~delimit-cut":
        return { kind: "delimit-cut", pattern: this.read(part(0)) };
      case "~post":
        return { kind: "post", pattern: this.read(part(0)), order: 0 };
      case "~describe": {
        const isOpaque = parts.some((each) => keywordIn(each) === "opaque");
        const description = this.text(part(parts.length - 2));
        return {
          kind: "described",
          description,
          isOpaque,
          pattern: this.read(part(parts.length - 1)),
        };
      }
      case "~bind":
        return this.bindAll(parts);
      case "~parse":
        return this.parsing(part(0), part(1));
      case "~fail": {
        const mode = keywordIn(parts[0]);
        if (!mode) return this.failing(this.write`#t`, parts[0]);
        return this.failing(mode === "when" ? part(1) : this.write`(not ${part(1)})`, parts[2]);
      }
      case "~alt":
      case "~once":
      case "~between":
        throw this.error("pattern keyword not allowed here", list.items[0] as Datum);
      case "~do":
      case "~undo":
        throw unsupported(keyword, list.span);
      default:
        return undefined;
    }
  }

  private readDatum(datum: Datum): Pattern {
    if (datum.kind !== "list") return { kind: "datum", value: datumToValue(datum) };
    const parts = datum.items.map((item) => this.readDatum(item));
    return { kind: "list", parts, tail: datum.tail && this.readDatum(datum.tail) };
  }

  protected override endOfItems({ items }: ListDatum): number {
    const end = items.findIndex((item) => TAIL_FORMS.has(this.scope.builtInName(item) ?? ""));
    return end > 0 ? end : items.length;
  }

  protected override repetitionsFor(datum: Datum | undefined): number | undefined {
    return this.scope.means(datum, "...+") ? 1 : super.repetitionsFor(datum);
  }

  protected override readChoices(datum: Datum): Choice[] {
    const [head, ...parts] = datum.kind === "list" ? datum.items : [];
    if (this.scope.means(head, "~alt") || this.scope.means(head, "~or"))
      return parts.flatMap((part) => this.readChoices(part));
    const [first, fewest, most] = parts;
    if (first && this.scope.means(head, "~between")) {
      const [choice] = this.repeated(() => super.readChoices(first)) as [Choice];
      const options = optionsIn(parts.slice(3));
      const counts = { fewest: this.count(fewest, datum), most: this.count(most, datum) };
      return [{ ...choice, ...counts, ...this.complaints(options, "too few occurrences of") }];
    }
    const isOnce = this.scope.means(head, "~once");
    if (!first || !(isOnce || this.scope.means(head, "~optional")))
      return this.repeated(() => super.readChoices(datum));
    const options = optionsIn(parts.slice(1));
    const { parts: alternatives, slots } = this.either([
      () => this.read(first),
      () => this.defaults(options),
    ]);
    const [pattern, otherwise] = alternatives as [Pattern, Pattern];
    const complaints = this.complaints(options, "missing required occurrence of");
    return [{ pattern, slots, fewest: isOnce ? 1 : 0, most: 1, otherwise, ...complaints }];
  }

  private count(datum: Datum | undefined, whole: Datum): number {
    const count = datum?.kind === "literal" && datum.value;
    if (count instanceof Flonum && count.value === Infinity) return Infinity;
    if (typeof count === "number") return count;
    throw this.error("expected exact nonnegative integer", datum ?? whole);
  }

  private complaints(options: Options, lack: string): Pick<Choice, "tooFew" | "tooMany"> {
    const [name, tooFew, tooMany] = ["name", "too-few", "too-many"].map((key) =>
      this.text(options.get(key)),
    );
    const otherwise = (start: string): string | undefined => name && `${start} ${name}`;
    return {
      tooFew: tooFew ?? otherwise(lack),
      tooMany: tooMany ?? otherwise("too many occurrences of"),
    };
  }

  private defaults(options: Options): Pattern {
    const list = options.get("defaults");
    return { kind: "sequence", parts: list?.kind === "list" ? [this.bindAll(list.items)] : [] };
  }

  /** The string that `datum` is, or nothing for #f. */
  private text(datum: Datum | undefined): string | undefined {
    if (!datum || datum.kind === "literal") return stringIn(datum);
    throw unsupported("a computed description in a pattern", datum.span);
  }
}
