/** A course's week in a browser, as its students and its staff. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  assignmentOf,
  courseFolder,
  HALF_RIGHT,
  programOf,
  RIGHT,
  serve,
  within,
  zipOf,
} from "../course/serving.ts";
import { axeViolations, describeInBrowser } from "./chromium.ts";
import { studentAt } from "./workspace.ts";

const PASSWORD = "a long password";
const DATES = "[deadlines]\ndue = 2090-05-16T16:00:00Z\nlate = 2090-05-20T16:00:00Z\n";
const RUBRIC = `[problem.rubric]
marks = 5
items = [{ id = "purpose", worth = -2, text = "No purpose statement" }]`;
const FILES = { "assignments/a1/starter/sum.rkt": programOf("0") };

const fileOf = (name, content) => ({ name, mimeType: "", buffer: Buffer.from(content) });

describeInBrowser("a course", ({ open }) => {
  function handsOn(page) {
    return {
      ...studentAt(page),
      follow: (name) => page.getByRole("link", { name }).first().click(),
      shows: (text) =>
        page.getByText(text).filter({ visible: true }).first().waitFor({ timeout: 30_000 }),
      async submit(button, fields = {}) {
        const form = page.locator("form", { has: page.getByRole("button", { name: button }) });
        for (const [label, value] of Object.entries(fields)) {
          const field = form.getByLabel(label).first();
          await (typeof value === "string" ? field.fill(value) : field.setInputFiles(value));
        }
        await form.getByRole("button", { name: button }).click();
      },
      unfold: (title) => page.locator("summary", { hasText: title }).click(),
      async isAccessible() {
        await page.locator("h1").waitFor({ state: "attached" });
        expect(await axeViolations(page)).toEqual([]);
        const widths = "[document.documentElement.scrollWidth, innerWidth]";
        const [content, screen] = await page.evaluate(widths);
        expect(content).toBeLessThanOrEqual(screen);
      },
      async signIn(id) {
        await this.submit("Sign in", { "ID or email": id, Password: PASSWORD });
        await this.button("Sign out").waitFor();
      },
    };
  }

  async function invited({ teacher }, id, options) {
    const { link } = (await teacher.ask("POST", `/api/roster/${id}/invitation`)).body;
    const person = handsOn(await open(link, options));
    await person.submit("Set the password", { "New password": PASSWORD, "The same": PASSWORD });
    await person.button("Sign out").waitFor();
    return person;
  }

  async function inWorkspace(person) {
    await person.follow("Sums");
    await person.follow("in the workspace");
    await person.button("Hand in").waitFor();
  }

  test("a student solves, hands in, spends a token and asks for a regrade, on a phone", async () => {
    const settings = `${assignmentOf(DATES)["assignment.toml"]}${RUBRIC}`;
    const course = await serve(
      courseFolder("", { ...FILES, "assignments/a1/assignment.toml": settings }),
    );
    const phone = { viewport: { width: 390, height: 720 }, timezoneId: "Asia/Tokyo" };
    const student = await invited(course, "s1", phone);
    await student.shows(/May 17, 2090.* 1:00.AM GMT\+9/);
    await student.isAccessible();
    await inWorkspace(student);
    await student.reads("(define (sum l) 0)");
    await student.write(HALF_RIGHT);
    await student.click("Hand in");
    await student.sees("Public tests: 1 of 1 passed");
    await student.button("Spend a token to see the release tests").dblclick();
    await student.sees("Failed: release B");
    await student.sees("2 tokens left");
    expect(await student.tool.innerText()).not.toMatch(/release C|7001|hush/);
    await student.isAccessible();
    await student.write(RIGHT);
    await student.sees("Those changes are not handed in");

    await student.follow("Course");
    await student.button("Sign out").waitFor();
    await student.follow("Sums");
    await student.submit("Hand in", { "Your files": fileOf("sum (1).rkt", RIGHT) });
    await student.shows("sum.rkt is missing. If sum (1).rkt is meant to be it");
    await student.isAccessible();
    await student.follow("All your submissions");
    await student.submit("Hand in", { "Your files": fileOf("sum.rkt", RIGHT) });
    await student.shows("Public tests: 1 of 1 passed");

    const marker = await invited(course, "helper");
    await marker.follow("Sums");
    await marker.follow("Mark by hand");
    await marker.shows("No purpose statement");
    await marker.page.getByRole("button", { name: /^Review/, disabled: false }).waitFor();
    await marker.page.keyboard.press("r");
    await marker.shows(/Review: \d+ remark/);
    await marker.page.keyboard.press("1");
    await marker.page.keyboard.press("Enter");
    await expect
      .poll(async () => (await course.teacher.get("/api/log"))[0])
      .toMatchObject({
        by: "helper",
        student: "s1",
        what: expect.stringMatching(/unmarked to 13/),
      });
    await student.page.reload();
    await student.shows("Public tests");
    expect(await student.page.locator("main").innerText()).not.toMatch(/Marks|purpose/);

    await course.teacher.ask("PUT", "/api/assignments/a1/published", {});
    await student.page.reload();
    await student.shows("Marks: 13 of 15");
    await student.shows("No purpose statement");
    await student.unfold("Ask for a regrade");
    await student.submit("Ask", { "What should": "It is <b>obvious</b>." });
    await student.shows("Staff have yet to reply");
    await student.isAccessible();
    await marker.follow("Sums");
    await marker.shows("It is <b>obvious</b>.");
    await marker.submit("Reply", { "Your reply": "It stands." });
    await marker.button("Reply").waitFor({ state: "detached" });
    await student.page.reload();
    await student.shows("It stands.");
    await student.follow("Submission 3");
    await student.follow("The code, with comments");
    await student.shows("(apply + l)");
  });

  test("drafts follow a student, and the next person at their computer sees none", async () => {
    const course = await serve(courseFolder("", FILES));
    await invited(course, "s2");
    const lab = await invited(course, "s1");
    await inWorkspace(lab);
    await lab.write(programOf("'from-the-lab"));
    await lab.follow("Course");
    const otherTab = await lab.page.context().newPage();
    await otherTab.goto(`${course.origin}/workspace.html`);
    await studentAt(otherTab).reads("from-the-lab");
    await lab.click("Sign out");
    await otherTab.getByLabel("ID or email").waitFor();
    await lab.button("Sign in").waitFor();
    const kept = await lab.page.context().storageState({ indexedDB: true });
    expect(kept.cookies).toEqual([]);
    expect(JSON.stringify(kept)).toContain("posn.course.");
    expect(JSON.stringify(kept)).not.toMatch(/from-the-lab|sum\.rkt/);
    await lab.signIn("s2");
    await inWorkspace(lab);
    await lab.reads("(define (sum l) 0)");

    const home = handsOn(await open(course.origin));
    await home.isAccessible();
    await home.signIn("s1");
    await home.shows("Started, but not handed in");
    await inWorkspace(home);
    await home.reads("from-the-lab");
  });

  test("offline, work goes on and is not called handed in; changes on two computers are both kept", async () => {
    const course = await serve(courseFolder("", FILES));
    const train = await invited(course, "s1", { serviceWorkers: "allow" });
    await inWorkspace(train);
    await train.write(programOf("'first"));
    await train.shows("Saving");
    await train.shows("Draft saved in the course");
    await train.page.evaluate("navigator.serviceWorker.ready.then(() => 0)");
    await train.page.context().setOffline(true);
    await train.write(programOf("'on-the-train"));
    await train.shows("Offline: saved only on this computer");
    await train.page.reload();
    await train.reads("on-the-train");
    await train.click("Hand in");
    await train.sees(/^Not handed in.*could not be reached/);

    const home = handsOn(await open(course.origin));
    await home.signIn("s1");
    await inWorkspace(home);
    await home.write(programOf("'at-home"));
    await home.follow("Course");
    await home.shows("Started, but not handed in");

    await train.page.context().setOffline(false);
    await train.isTold("That version is now a1/sum-2.rkt");
    await train.reads("on-the-train");
    await train.shows("Draft saved in the course");
    await inWorkspace(home);
    await home.reads("on-the-train");
    await home.page.locator('[title="a1/sum-2.rkt"]').click();
    await home.reads("at-home");
  });

  test("an instructor loads a class, adds an assignment, extends, fixes a test and exports", async () => {
    const past = "[deadlines]\ndue = 2020-01-01T00:00:00Z\nlate = 2090-01-01T00:00:00Z\n";
    const course = await serve(courseFolder(past));
    await course.s1.handIn(HALF_RIGHT);
    const teacher = await invited(course, "teacher", { timezoneId: "America/Toronto" });
    await teacher.shows("1 of 3");
    await teacher.isAccessible();

    await teacher.follow("Roster");
    await teacher.unfold("Load a list");
    const list = fileOf("class.csv", 'Student,SIS Login ID\n"Four, Student",s4\n');
    await teacher.submit("See what would change", { "A CSV file": list });
    await teacher.shows("To add: 1");
    await teacher.isAccessible();
    await teacher.click("Load the list");
    await teacher.page.getByRole("cell", { name: "s4" }).waitFor();
    expect(String((await teacher.download("Download the invitations")).bytes)).toMatch(
      /s4,.*#invitation=/,
    );

    await teacher.follow("Staff");
    await teacher.unfold("Add an assignment");
    const add = (files) =>
      teacher.submit("Check and add", {
        "Short name": "a2",
        "A zip": fileOf("a2.zip", zipOf(within("a2", files))),
        Opens: "2090-01-01T09:00",
      });
    await add({ ...assignmentOf(), "solution/sum.rkt": HALF_RIGHT });
    await teacher.shows("does not earn every mark");
    await add(assignmentOf());
    await teacher.shows("Hidden from students");
    expect((await course.s1.get("/api/assignments")).map(({ name }) => name)).toEqual(["a1"]);

    await teacher.page.goto(`${course.origin}/#/staff/assignments/a1`);
    await teacher.shows("release A");
    await teacher.page.getByLabel("Show", { exact: true }).selectOption("Not started");
    await expect
      .poll(() => teacher.page.getByLabel("Students").last().innerText())
      .not.toContain("s1");
    await teacher.page.getByLabel("Show", { exact: true }).selectOption("Late");
    await teacher.follow("Student 1");
    await teacher.unfold("Grant an extension");
    await teacher.submit("Grant it", { "Their deadline": "2089-07-01T12:00", Why: "illness" });
    await teacher.shows("extended to 2089-07-01T16:00:00.000Z");
    await teacher.shows("2 of 10");
    await teacher.isAccessible();

    await teacher.follow("The whole class");
    await teacher.unfold("Dates");
    await teacher.submit("Change the dates", { Deadline: "2021-01-01T00:00", Why: "snow" });
    await teacher.shows("The dates are changed");
    await teacher.unfold("Tests and text");
    const fixed = assignmentOf(past);
    fixed["secret.rkt"] = fixed["secret.rkt"].replace("9001 1 1", "9001 2");
    await teacher.submit("Check and upload", {
      "A zip": fileOf("a1.zip", zipOf(fixed)),
      Why: "typo",
    });
    await teacher.shows("It would change the marks of 1 student");
    await teacher.isAccessible();
    await teacher.submit("Apply the change", { Why: "a wrong test" });
    await teacher.shows("4 of 10");
    const settings = readFileSync(join(course.folder, "assignments/a1/assignment.toml"), "utf8");
    expect(settings).toContain("2021-01-01T05:00:00");

    await teacher.click("Publish the marks");
    await teacher.shows("The marks were published");
    await teacher.unfold("Fill in a gradebook");
    const [saved] = await Promise.all([
      teacher.page.waitForEvent("download"),
      teacher.submit("Fill it in", {
        export: fileOf("book.csv", "id,name,A1\ns1,Student 1,\ns2,Student 2,\n"),
        heading: "A1",
      }),
    ]);
    expect(readFileSync(await saved.path(), "utf8")).toContain("s1,Student 1,4\ns2,Student 2,\n");

    await teacher.follow("Student 1");
    await teacher.follow("See the course as they do");
    await teacher.shows("You are seeing the course as Student 1");
    await teacher.submit("Hand in", { "Your files": fileOf("sum.rkt", RIGHT) });
    await teacher.shows("you can only look");
  });
});
