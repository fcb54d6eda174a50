/** One assignment's week with no server, from handing it out to returning its marks. */
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync, zipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { folderOf, posn, start } from "../cli/posn.ts";
import { describeInBrowser } from "./chromium.ts";
import { studentAt } from "./workspace.ts";

const RUBRIC = `[problem.rubric]
marks = 3
items = [{ id = "purpose", worth = -1, text = "A purpose statement is missing" }]
`;
const WRONG_TEST = '(test-case "one number" (check-equal? (sum (list 4)) 5))\n';
const ANSWER = `#lang htdp/bsl
(check-expect (sum (list 1 2)) 3)
(define (sum l) (if (empty? l) 0 (+ (first l) (sum (rest l)))))`;
const EXPORT = `Student,ID,SIS Login ID,Section,A1 (7)
    Points Possible,,,,15.00
"One, Student",101,s1,A,
"Two, Student",102,s2,A,
`;

describeInBrowser("a week with no server", ({ open }) => {
  test("hand out, solve, download, mark, mark by hand, fix a test, mark again, return", async () => {
    const cwd = folderOf({ "export.csv": EXPORT });
    const at = (path) => join(cwd, path);
    const run = async (...args) => expect(await posn(args, { cwd })).toMatchObject({ status: 0 });
    await run("mark", "--init", "a1");
    appendFileSync(at("a1/assignment.toml"), RUBRIC);
    // Staff have no solution that would show up their mistake.
    const settings = readFileSync(at("a1/assignment.toml"), "utf8");
    writeFileSync(at("a1/assignment.toml"), settings.replace('solution = "solution"', ""));
    const tests = readFileSync(at("a1/secret/sum.rkt"), "utf8");
    writeFileSync(at("a1/secret/sum.rkt"), tests + WRONG_TEST);
    await run("mark", "a1", "--handout", "a1.zip");

    const student = studentAt(await open("workspace.html"));
    await student.upload(["a1.zip", readFileSync(at("a1.zip"))]);
    await student.reads("(define (sum numbers)");
    await student.write(ANSWER);
    await student.click("Public tests");
    await student.sees("Public tests passed for 2 of 2 problems");
    const { name, bytes } = await student.download();
    writeFileSync(at("canvas.zip"), zipSync({ [`onestudent_101_9001_${name}`]: bytes }));

    const marking = ["mark", "a1", "canvas.zip", "--gradebook", "export.csv", "--column", "A1"];
    const read = (file) => readFileSync(at(`canvas-marks/${file}`));
    await run(...marking);
    expect(String(read("gradebook.csv"))).toBe(EXPORT);

    vi.stubEnv("BROWSER", "none");
    onTestFinished(() => vi.unstubAllEnvs());
    const byHand = start([...marking, "--by-hand"], cwd);
    await byHand.sees("Ctrl-C");
    const page = await open(/http\S+/.exec(byHand.printed.stdout)[0]);
    await page.locator(".line").first().waitFor();
    for (const key of ["1", "Enter"]) await page.keyboard.press(key);
    await page.getByText("1 of 1 marked").waitFor();
    await page.getByText("All saved").waitFor();
    byHand.child.kill("SIGINT");
    await byHand.ended;
    expect(String(read("gradebook.csv"))).toBe(EXPORT.replace("s1,A,", "s1,A,11.5"));

    writeFileSync(at("a1/secret/sum.rkt"), tests + WRONG_TEST.replace("5", "4"));
    await run(...marking);
    expect(String(read("gradebook.csv"))).toBe(EXPORT.replace("s1,A,", "s1,A,14"));
    const [[returned, feedback]] = Object.entries(unzipSync(read("feedback-for-lms.zip")));
    expect(returned).toMatch(/^onestudent_101_9001_/);
    expect(String(Buffer.from(feedback))).toContain("A purpose statement is missing");
    await page.goto(pathToFileURL(at("canvas-marks/report.html")).href);
    await page.getByRole("cell", { name: "14", exact: true }).first().waitFor();
  }, 90_000);
});
