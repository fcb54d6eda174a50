import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { textOfSite } from "../browser/site-text.ts";
import { filesIn } from "../marker/marking.ts";
import { folderOf, posn } from "./posn.ts";

const A1 = filesIn("assignments/starter");
const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

test("a new assignment is handed out, and a student runs its public tests from the file", async () => {
  const cwd = folderOf({ "mine/lists.rkt": A1["solution/lists.rkt"] });
  const mark = (...args) => posn(["mark", ...args], { cwd });
  expect((await mark("a1", "--init")).stdout).toContain("description.md");
  const written = await mark("a1", "--handout", "out.zip");
  expect(written).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("starter/lists.rkt"),
  });
  expect(await mark("out.zip", "mine", "--public")).toMatchObject({ status: 0 });
  expect(await mark("out.zip", "a1/starter", "--public")).toMatchObject({ status: 1 });
  expect((await mark("out.zip", "mine")).stderr).toContain("has only public tests");
  expect(await mark("a1", "--handout", "out.zip")).toMatchObject({ status: 0 });
  expect((await mark("a1", "--handout", "mine/lists.rkt")).stderr).toContain("not be replaced");
});

test("nothing is written if a link or a copy of a solution elsewhere would go out", async () => {
  const toml = A1["assignment.toml"].replace('"solution"', '{ "lists.rkt" = "../answer.rkt" }');
  const { "solution/lists.rkt": answer, ...rest } = A1;
  const cwd = folderOf({
    ...within("a1", { ...rest, "assignment.toml": toml }),
    "answer.rkt": answer,
  });
  const refusal = async () => (await posn(["mark", "a1", "--handout", "out.zip"], { cwd })).stderr;
  const extra = join(cwd, "a1/starter/extra.rkt");
  symlinkSync(join(cwd, "a1/secret/sum.rkt"), extra);
  expect(await refusal()).toContain("starter/extra.rkt is a link");
  rmSync(extra);
  writeFileSync(extra, answer);
  expect(await refusal()).toContain("holds a copy of ../answer.rkt, which is the solution");
  rmSync(extra);
  writeFileSync(join(cwd, "a1/starter/lists.rkt"), answer.replaceAll("numbers", "items"));
  expect(await refusal()).toContain("the starter earns every mark");
  expect(existsSync(join(cwd, "out.zip"))).toBe(false);
});

test("a site has the assignments that were named, and no worked answer", async () => {
  const cwd = folderOf(within("a1", A1));
  const site = join(cwd, "site");
  const write = (...names) => posn(["mark", ...names, "--site", "site"], { cwd });
  expect(await write("a1", "trees", "objectives")).toMatchObject({ status: 0 });
  const [ours, theirs] = [textOfSite("dist/site"), textOfSite(site)];
  expect(theirs).toContain("the sum of three numbers");
  expect(theirs).not.toContain("the sum of no numbers");
  expect(theirs).not.toContain("(dry-days (rest days))");
  const example = readFileSync("examples/racket/lists-and-trees.rkt", "utf8").slice(-200);
  for (const answer of [example, "posn/ibst", "posn/full-simon", "Starts a game of n colors"])
    expect([ours.includes(answer), theirs.includes(answer)], answer).toEqual([true, false]);

  writeFileSync(join(site, "CNAME"), "example.com");
  expect(await write("a1")).toMatchObject({ status: 0 });
  expect(readdirSync(join(site, "handouts"))).toEqual(["a1.zip"]);
  expect(existsSync(join(site, "CNAME"))).toBe(true);
  expect((await posn(["mark", "a1", "--site", "a1"], { cwd })).stderr).toContain(
    "name a new folder",
  );
});

test("a site is refused if a public test needs one of the worked modules", async () => {
  const tests = A1["public/sum.rkt"].replace("rackunit", "rackunit posn/llos");
  const cwd = folderOf(within("a1", { ...A1, "public/sum.rkt": tests }));
  const { stderr } = await posn(["mark", "a1", "--site", "site"], { cwd });
  expect(stderr).toContain("public/sum.rkt requires posn/llos");
  expect(readdirSync(cwd)).not.toContain("site");
});
