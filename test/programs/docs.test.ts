import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";

const read = (path) => readFileSync(path, "utf8");

/** `source` with all that it imports, as one script, and the files that went into it. */
function bundle(source) {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents: source, loader: "ts", resolveDir: "." },
    conditions: ["posn-source"],
    platform: "browser",
    bundle: true,
    write: false,
    metafile: true,
    logLevel: "error",
  });
  return { script: outputFiles[0].text, files: Object.keys(metafile.inputs) };
}

const examples = [...read("docs/typescript.md").matchAll(/^## (\S+)$.*?```ts\n(.*?)```/gms)];

test.each(examples.map(([, name, code]) => [name, code]))(
  "the example of %s gives what its comments say",
  (_, code) => {
    const checked = code.replace(/^(.*); \/\/ (.*)$/gm, "expect($1).toEqual($2);");
    expect.hasAssertions();
    new Function("expect", bundle(checked).script)(expect);
  },
);

test.each(["simon", "llos", "ibst"])(
  "posn/%s loads no image code and none of the language",
  (name) => {
    const { files } = bundle(`export * from "posn/${name}";`);
    expect(files).toContain(`src/programs/${name}/index.ts`);
    expect(files.filter((file) => !/^(src\/(programs|random)\/|<stdin>)/.test(file))).toEqual([]);
  },
);

test("every test that the page on the handouts names exists", () => {
  const files = readdirSync("test/programs", { recursive: true }).filter((file) =>
    file.endsWith(".ts"),
  );
  const tests = files.map((file) => read(join("test/programs", file))).join("");
  const named = read("docs/handouts.md")
    .match(/"[^"\n]+"/g)
    .map((name) => name.slice(0, -1));
  expect(named.filter((name) => !tests.includes(name))).toEqual([]);
});
