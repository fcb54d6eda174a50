import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";
import { isComment, lastOfExpression, Tokens } from "../../src/racket/engine/text.ts";

const wasm = createRequire(import.meta.url).resolve("vscode-oniguruma/release/onig.wasm");
const grammar = await new textmate.Registry({
  onigLib: oniguruma.loadWASM(readFileSync(wasm)).then(() => oniguruma),
  loadGrammar: async () =>
    JSON.parse(readFileSync("editors/vscode/racket.tmLanguage.json", "utf8")),
}).loadGrammar("source.racket");

/** For each character, its outermost scope within the file's. */
function scopesOf(text) {
  let state = textmate.INITIAL;
  return text.split("\n").flatMap((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    const scopeAt = (at) => tokens.findLast(({ startIndex }) => startIndex <= at).scopes[1] ?? "";
    return Array.from({ length: line.length + 1 }, (_, at) => scopeAt(at));
  });
}

test.each([
  ["(define (area r) 1)", "area", "entity.name.function"],
  ["(define-struct ball [x])", "ball", "entity.name.type"],
  ["(cond [else 1])", "else", "keyword.control"],
  ["(+ x -1/2)", "-1/2", "constant.numeric"],
  ["(list 'red)", "'red", "constant.language.symbol"],
  ["(f #\\( 1)", "#\\(", "constant.character"],
  ["(list->2d 1+ x2)", "1+", ""],
  ["(iffy empty?)", "iffy empty?", ""],
  ["(f if)", "if", ""],
])("in %s, %s is %j", (text, part, scope) => {
  const start = text.indexOf(part);
  const scopes = new Set(scopesOf(text).slice(start, start + part.length));
  expect([...scopes]).toEqual([scope && `${scope}.racket`]);
});

test.each([
  '(f "a ; \\" b" c) ; d "e\nf',
  "#| a #| b |# c\n|# d",
  '(a #;(b ")" #\\) ; )\n [c]) d)',
  '#;\n  (a\n b) c #;d e #; \'f g #;"h i" j',
  "#;#(1 2) a #; ; why\n b c #;#;d",
  '#\\; #\\" a |b ; "| c\\; d',
  '#<<END\n" ; a\nEND\nb #px"\\\\" c',
  readFileSync("examples/racket/lists-and-trees.rkt", "utf8").replace(/^#reader.*/m, ""),
])("comments and strings are where the reader finds them, in text %#", (text) => {
  const tokens = new Tokens(text);
  const expected = Array.from(text, () => "code");
  for (let at = 0, token = tokens.at(0); token; token = tokens.at(++at)) {
    if (token.kind === "datum-comment") at = lastOfExpression(tokens, at);
    if (token.kind === "datum-comment" || isComment(token))
      expected.fill("comment", token.start, tokens.at(at).end);
    if (token.kind.endsWith("string")) expected.fill("string", token.start, token.end);
  }
  const found = scopesOf(text).map((scope) => /^(comment|string)/.exec(scope)?.[0] ?? "code");
  const shown = (kinds) => text.replace(/\S/g, (_, at) => kinds[at][2]);
  expect(shown(found)).toBe(shown(expected));
});
