/** Reads the fields and the options of a structure definition. */
import { unsupported } from "../../../values/problem.ts";
import { textOf } from "../../../values/span.ts";
import type { Datum, Identifier, ListDatum } from "../../datum.ts";
import { keywordIn } from "../../expression.ts";
import { formError, identifierIn, itemsIn, keywordOf } from "../../form.ts";
import type { Writer } from "../../writer.ts";
import { renamed } from "../struct.ts";

/** Each option's operands, by its keyword. */
export type Options = ReadonlyMap<string, readonly Datum[]>;

const OPERAND_COUNTS: ReadonlyMap<string, number> = new Map([
  ["mutable", 0],
  ["transparent", 0],
  ["prefab", 0],
  ["authentic", 0],
  ["sealed", 0],
  ["omit-define-syntaxes", 0],
  ["guard", 1],
  ["inspector", 1],
  ["auto-value", 1],
  ["constructor-name", 1],
  ["extra-constructor-name", 1],
  ["property", 2],
  ["methods", 2],
]);
const LACKING = [
  "properties",
  "super",
  "name",
  "extra-name",
  "reflection-name",
  "omit-define-values",
];
const VISIBILITIES = ["inspector", "transparent", "prefab"];
/** The properties and interfaces that posn has. Each counts as an option of its own. */
const BEHAVIORS = ["prop:custom-write", "gen:custom-write", "gen:equal+hash"];

export function readOptions(datum: ListDatum, items: readonly Datum[]): Options {
  const options = new Map<string, Datum[]>();
  const unread = [...items];
  for (let item = unread.shift(); item; item = unread.shift()) {
    const name = keywordIn(item);
    if (name === undefined) throw formError(datum, "expected a struct-specification keyword", item);
    if (LACKING.includes(name)) throw unsupported(`#:${name} in a structure definition`, item.span);
    const count = OPERAND_COUNTS.get(name);
    if (count === undefined)
      throw formError(datum, "unrecognized struct-specification keyword", item);
    const operands = unread.splice(0, count);
    if (operands.length < count)
      throw formError(datum, `bad syntax;\n expected ${count} expression after keyword`, item);
    const behavior = count === 2 ? keywordOf(operands.shift() as Datum) : undefined;
    if (behavior && !BEHAVIORS.includes(behavior))
      throw unsupported(`#:${name} ${behavior}`, item.span);
    if (VISIBILITIES.includes(name) && VISIBILITIES.some((other) => options.has(other)))
      throw formError(
        datum,
        "multiple #:inspector, #:transparent, or #:prefab specifications",
        item,
      );
    if (options.has(name)) throw formError(datum, `redundant #:${name} specification`, item);
    options.set(behavior ?? name, operands);
  }
  return options;
}

/** posn has no inspectors as values, so it knows only the usual ways of writing one. */
export function isTransparent(options: Options): boolean {
  const [inspector] = options.get("inspector") ?? [];
  if (!inspector) return options.has("transparent") || options.has("prefab");
  const written = textOf(inspector.span);
  if (/^(#f|#false|false|\(make-inspector\))$/.test(written)) return true;
  if (/^\((current|make-sibling)-inspector\)$/.test(written)) return false;
  throw unsupported(`#:inspector ${written}`, inspector.span);
}

export interface Field {
  readonly name: Identifier;
  readonly mutable: boolean;
  /** Whether the constructor fills it in by itself. */
  readonly isAutomatic: boolean;
}

export function readField(datum: ListDatum, field: Datum, options: Options): Field {
  const [name, ...written] = field.kind === "list" ? field.items : [field];
  const flags = written.map((flag) => {
    const keyword = keywordIn(flag);
    if (keyword === "mutable" && options.has("mutable"))
      throw formError(datum, "redundant #:mutable specification in field", flag);
    if (keyword === "mutable" || keyword === "auto") return keyword;
    throw formError(
      datum,
      `${keyword ? "unrecognized" : "expected a"} field-specification keyword`,
      flag,
    );
  });
  const misshapen =
    "bad syntax;\n expected a field identifier or a parenthesized identifier and field-specification sequence";
  return {
    name: identifierIn(datum, name, misshapen),
    mutable: flags.includes("mutable") || options.has("mutable"),
    isAutomatic: flags.includes("auto"),
  };
}

/** Code for the `settings` of a structure definition, if its options give any. */
export function writeSettings(
  write: Writer,
  datum: ListDatum,
  options: Options,
): Datum | undefined {
  const method = (behavior: string, name: string, use: (f: Datum) => Datum): Datum | undefined => {
    const [definitions] = options.get(behavior) ?? [];
    if (!definitions) return undefined;
    return write`(let () ${itemsIn(datum, definitions)} ${use(renamed(definitions, name))})`;
  };
  const settings = [
    options.get("auto-value")?.[0],
    options.get("prop:custom-write")?.[0] ?? method("gen:custom-write", "write-proc", (f) => f),
    method("gen:equal+hash", "equal-proc", (f) => write`(lambda (a b) (${f} a b equal?))`),
    method("gen:equal+hash", "hash-proc", (f) => write`(lambda (a) (${f} a equal-hash-code))`),
  ];
  if (settings.every((setting) => setting === undefined)) return undefined;
  return write`(vector ${settings.map((setting) => setting ?? write`#f`)})`;
}
