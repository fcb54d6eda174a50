/** `syntax-parse`, and the forms that are made of it. */
import type { Datum, ListDatum } from "../../../syntax/datum.ts";
import { parseExpression } from "../../../syntax/expression.ts";
import { form, formError, identifierIn, itemsIn, operandsOf } from "../../../syntax/form.ts";
import type { Scope } from "../../../syntax/scope.ts";
import { writer } from "../../../syntax/writer.ts";
import { anything } from "../../contracts.ts";
import { control, type Export } from "../../declare.ts";
import { syntaxError } from "../expansion.ts";
import { rowOf } from "../matcher.ts";
import { asPatternVariable, patternVariable } from "../pattern.ts";
import { listLike, Syntax, syntax } from "../syntax-object.ts";
import {
  type Clause,
  checkLiterals,
  literalsIn,
  OPTIONS,
  readClause,
  splitKeywords,
} from "./clause.ts";
import { subjectName } from "./code-reader.ts";
import { Failures } from "./failures.ts";
import { type Variant, variantMatches } from "./parser.ts";

export function variantOf({ reader, pattern, conditions }: Clause): Variant {
  return { pattern, conditions, size: reader.captures.length };
}

/** Code that runs the last code of the first of `clauses` to match. Errors are about `context`. */
function writeMatch(
  datum: ListDatum,
  scope: Scope,
  subject: Datum,
  clauses: readonly Clause[],
  context?: Datum,
): Datum {
  const write = writer(scope, datum);
  const variants = clauses.map(variantOf);
  const match = control({
    name: "syntax-parse",
    params: [syntax, anything],
    rest: anything,
    run(machine, term, given, codes) {
      const failures = new Failures();
      for (const [matcher] of variantMatches(
        machine,
        { variants, codes },
        failures,
        term,
        rowOf(term),
        0,
      ))
        return machine.apply(...matcher.body());
      const whole = given instanceof Syntax ? given.datum : term;
      const [message, part] = failures.report();
      throw syntaxError(
        message,
        whole,
        part ?? whole,
        typeof given === "symbol" ? given.description : undefined,
      );
    },
  });
  const codes = clauses.map(({ reader }) => reader.writeCodes(datum));
  return write`(${match} (datum->syntax #f ${subject}) ${context ?? write`#f`} ${codes})`;
}

function writeParse(
  datum: ListDatum,
  scope: Scope,
  subject: Datum,
  items: readonly Datum[],
): Datum {
  const [options, rest] = splitKeywords(datum, items, OPTIONS);
  const literals = literalsIn(datum, options);
  checkLiterals(literals, scope);
  const clauses = rest.map((item) => {
    const clause = readClause(datum, scope, itemsIn(datum, item, "expected clause"), literals);
    if (clause.rest.length === 0) throw formError(datum, "expected non-empty clause body", item);
    clause.reader.code(clause.rest);
    return clause;
  });
  const [, context] = options.find(([keyword]) => keyword === "context") ?? [];
  return writeMatch(datum, scope, subject, clauses, context);
}

const syntaxParser = form({
  name: "syntax-parser",
  in: "syntax/parse",
  doc: "A function that tries clauses on its argument, as syntax-parse does.",
  example: ["((syntax-parser [x:id 'name] [_ 'other]) #'a)", "'name"],
  rewrite(datum, scope) {
    const write = writer(scope, datum);
    return write`(lambda (use) ${writeParse(datum, scope, write`use`, operandsOf(datum))})`;
  },
});

const thisSyntax = form({
  name: "this-syntax",
  in: "syntax/parse",
  doc: "The syntax that the nearest syntax-parse or syntax class is matching.",
  example: ["(syntax-parse #'(a) [_ (syntax->datum this-syntax)])", "'(a)"],
  isVariable: true,
  bare(name, scope) {
    if (scope.lookup(subjectName(name))) return parseExpression(subjectName(name), scope);
    throw formError(name, "used out of context: not within a syntax class");
  },
});

const attribute = form({
  name: "attribute",
  in: "syntax/parse",
  doc: "What a pattern variable holds. It is #f if its optional pattern matched nothing.",
  example: ["(syntax-parse #'() [((~optional x)) (attribute x)])", "#f"],
  rewrite(datum, scope) {
    const [name] = operandsOf(datum, 1, 1);
    const variable = asPatternVariable(scope.use(name));
    if (!variable) throw formError(datum, "not bound as a pattern variable", name);
    return variable.value;
  },
});

/** The clauses become code for syntax, so their names must be looked up one phase later. */
function writeMacro(
  datum: ListDatum,
  scope: Scope,
  name: Datum | undefined,
  items: readonly Datum[],
): Datum {
  const write = writer(scope, datum);
  const transformer = writeParse(datum, scope.forSyntax(), write`use`, items);
  return write`(define-syntax (${identifierIn(datum, name, "expected identifier")} use) ${transformer})`;
}

function ruleForm(name: string): Export {
  return form({
    name,
    in: "syntax/parse/define",
    doc: "Like define-syntax-rule, with the patterns of syntax-parse.",
    example: [`(${name} (zero x:id) (define x 0)) (zero n) n`, "0"],
    rewrite(datum, scope) {
      const write = writer(scope, datum);
      const [header, ...rest] = operandsOf(datum, 2);
      if (header?.kind !== "list") throw formError(datum, "bad syntax");
      const pattern = listLike(header, [write`_`, ...header.items.slice(1)], header.tail);
      const template = write`(syntax/loc ${thisSyntax} ${rest.pop() as Datum})`;
      return writeMacro(datum, scope, header.items[0], [write`[${pattern} ${rest} ${template}]`]);
    },
  });
}

export function parseForms(): Export[] {
  return [
    form({
      name: "syntax-parse",
      in: "syntax/parse",
      doc: "Like syntax-case, with patterns such as x:id that say what they expect, and errors that say what is wrong.",
      example: ["(syntax-parse #'(a 1) [(name:id n:number) (syntax-e #'n)])", "1"],
      rewrite(datum, scope) {
        const [subject, ...items] = operandsOf(datum, 1);
        return writeParse(datum, scope, subject as Datum, items);
      },
    }),
    syntaxParser,
    thisSyntax,
    form({
      name: "define/syntax-parse",
      in: "syntax/parse",
      doc: "Matches one pattern, and defines its variables.",
      example: ["(define/syntax-parse (a b:nat) #'(x 2)) (syntax-e #'b)", "2"],
      declare(datum, body) {
        const { scope } = body;
        const write = writer(scope, datum);
        const operands = operandsOf(datum, 2);
        const clause = readClause(datum, scope, operands.slice(0, -1), literalsIn(datum, []));
        const { captures } = clause.reader;
        const values = captures.map(({ name }) => write`(${attribute} ${name})`);
        clause.reader.code([write`(vector ${values})`]);
        const context = write`'define/syntax-parse`;
        body.scan(
          write`(define matched ${writeMatch(datum, scope, operands.at(-1) as Datum, [clause], context)})`,
        );
        for (const [slot, capture] of captures.entries())
          body.bind(capture.name, patternVariable(write, capture, write`matched`, slot));
      },
    }),
    attribute,
  ];
}

export function parseDefinitionForms(): Export[] {
  return [
    ruleForm("define-syntax-parse-rule"),
    ruleForm("define-simple-macro"),
    form({
      name: "define-syntax-parser",
      in: "syntax/parse/define",
      doc: "Defines a macro by the clauses of syntax-parse.",
      example: ["(define-syntax-parser size [(_ n:nat) #'n] [(_ other) #'0]) (size a)", "0"],
      rewrite(datum, scope) {
        const [name, ...items] = operandsOf(datum, 1);
        return writeMacro(datum, scope, name, items);
      },
    }),
  ];
}
