import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { referencePages } from "../scripts/reference-pages.ts";

test("the reference is what `npm run reference` would write", () => {
  const pages = referencePages();
  expect(readdirSync("docs/reference").sort()).toEqual([...pages.keys()].sort());
  const stale = [...pages].filter(
    ([file, text]) => readFileSync(`docs/reference/${file}`, "utf8") !== text,
  );
  expect(stale.map(([file]) => file)).toEqual([]);
});

const pages = readdirSync("docs").flatMap((file) =>
  file.endsWith(".md") ? join("docs", file) : [],
);

function anchorsIn(page) {
  const headings = readFileSync(page, "utf8").match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test.each(["README.md", "CHANGELOG.md", ...pages])("the links of %s lead somewhere", (page) => {
  const prose = readFileSync(page, "utf8").replace(/```.*?```|`[^`\n]*`/gs, "");
  const links = prose.matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)]+))?/g);
  const broken = [...links].filter(([, path, anchor]) => {
    const target = path === "" ? page : join(dirname(page), path);
    return !existsSync(target) || (anchor !== undefined && !anchorsIn(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
