import { expect, test } from "vitest";
import { axeViolations, describeInBrowser } from "../browser/chromium.ts";

describeInBrowser("the page of trees, lists and bullets", ({ open }) => {
  /** One exercise of the page, and ways to use it. */
  function exercise(page, id) {
    const panel = page.locator(`#${id}`);
    return {
      panel,
      press: (name) => panel.getByRole("button", { name, exact: true }).click(),
      status: () => panel.getByRole("status").textContent(),
      pictures: () =>
        panel.getByRole("img").evaluateAll((all) => all.map((each) => each.ariaLabel)),
      pixels: () =>
        panel
          .locator("canvas")
          .last()
          .evaluate(async (canvas) => {
            await new Promise((painted) =>
              requestAnimationFrame(() => requestAnimationFrame(painted)),
            );
            return canvas.toDataURL();
          }),
    };
  }

  async function openTree() {
    const tree = exercise(await open("trees.html"), "tree");
    const apply = async (name, key) => {
      await tree.panel.getByLabel("Key").fill(key);
      await tree.press(name);
      return tree.status();
    };
    return { ...tree, apply };
  }

  test("finding, adding and removing show the path and what is shared, and undo goes back", async () => {
    const { apply, press, pictures, pixels } = await openTree();
    const [first] = await pictures();
    const firstPixels = await pixels();
    expect(await apply("Find", "35")).toContain("Found 35. Path: 50, 30, 40, 35.");
    expect(await pixels()).not.toBe(firstPixels);

    expect(await apply("Add", "45")).toContain("New nodes: 4. Shared with the old tree: 7.");
    expect(await pictures()).toEqual([
      first,
      expect.stringContaining("40 has 35 on its left and 45 on its right"),
    ]);
    expect(await apply("Add", "45")).toContain("the tree is the same");
    expect(await apply("Remove", "50")).toContain(
      "Its successor, 60, took its place. Path: 50, 70, 60.",
    );

    await press("Undo");
    await press("Undo");
    expect(await pictures()).toEqual([first]);
    expect(await pixels()).toBe(firstPixels);
  });

  test("a key that is no integer is explained, as text, and changes nothing", async () => {
    const { apply, panel, pictures } = await openTree();
    const before = await pictures();
    await apply("Add", "<b>1</b>");
    expect(await panel.getByRole("alert").textContent()).toContain("“<b>1</b>” is not");
    expect(await pictures()).toEqual(before);
    await apply("Add", " −7 ");
    expect(await panel.getByRole("alert").count()).toBe(0);
  });

  test("keys are typed one after another, or several at once as one step to undo", async () => {
    const { apply, panel, press, status, pictures } = await openTree();
    await press("Empty");
    await panel.getByLabel("Key").click();
    await panel.page().keyboard.type("5\n3\n8\n");
    const oneByOne = (await pictures()).at(-1);
    expect(oneByOne).toContain("5 has 3 on its left and 8 on its right");

    await press("Empty");
    const empty = await pictures();
    expect(await apply("Add", "5 3, 3 8")).toContain("Added 5. Added 3. 3 is there already");
    expect((await pictures()).at(-1)).toBe(oneByOne);
    await press("Undo");
    await apply("Add", "1 x");
    expect([await pictures(), await status()]).toEqual([empty, expect.stringContaining("Undone")]);
  });

  test("the three traversals are stepped forwards and back", async () => {
    const { panel, press, status } = await openTree();
    const firstTwo = { Preorder: "50 30", Postorder: "20 35", Inorder: "20 30" };
    for (const [order, keys] of Object.entries(firstTwo)) {
      await panel.getByRole("radio", { name: order }).check();
      for (const button of ["Next", "Next", "Next", "Back"]) await press(button);
      expect(await status()).toMatch(new RegExp(`2 of 10 visited: ${keys}$`));
    }
  });

  test("the tree works by keyboard alone, and a spent button keeps the focus", async () => {
    const page = await open("trees.html");
    const { panel, status } = exercise(page, "tree");
    await panel.getByLabel("Key").focus();
    await page.keyboard.press("Enter");
    expect(await status()).toContain("Added 45.");
    for (const key of ["Tab", "Tab", "Tab", "Tab", "Enter", "Enter"])
      await page.keyboard.press(key);
    expect(await status()).toContain("Undone.");
    expect(await page.locator(":focus-visible").textContent()).toBe("Undo");
  });

  test("a typed list is counted, swapped and drawn; a broken one is explained", async () => {
    const { panel, press, status, pictures } = exercise(await open("trees.html"), "lists");
    const box = panel.getByRole("textbox");
    await box.fill("((a b a) () (b c))");
    expect(await status()).toContain("(llos-count llos) 5(llos-occurrences llos 'a) 2");
    await panel.getByLabel("Swap with").selectOption("b");
    await press("Swap");
    expect(await box.inputValue()).toBe("'((b a b) () (a c))");

    await box.fill("((a b)");
    expect(await panel.locator(".notice").textContent()).toContain("expected a `)`");
    expect([await pictures(), await status()]).toEqual([[], ""]);

    await box.fill("(list (list a b))");
    expect(await panel.locator(".notice").textContent()).toContain("A symbol needs a quote: 'a");
    await box.fill("(cons (list 'a) null)");
    expect(await pictures()).toEqual(["The cons cells of '((a))"]);
  });

  test("bullets stand still until asked, then step, play, pause and reset", async () => {
    const { panel, press, status, pixels } = exercise(await open("trees.html"), "bullets");
    const first = await pixels();
    await press("Move once");
    expect(await status()).toBe("Move 1: 4 of 4 on the canvas.");
    expect(await panel.getByRole("row").nth(1).getByRole("cell").allTextContents()).toEqual([
      "up",
      "2",
      "24",
      "250",
      "428",
    ]);

    await press("Play");
    await expect.poll(status, { timeout: 20_000 }).toMatch(/Move \d\d/);
    await press("Pause");
    const paused = await pixels();
    expect(paused).not.toBe(first);
    expect(await pixels()).toBe(paused);
    await press("Reset");
    expect(await pixels()).toBe(first);
  });

  test.each([
    [1280, "light"],
    [360, "dark"],
  ])("at %i pixels, %s, it fits and has no axe violation", async (width, colorScheme) => {
    const page = await open("trees.html", { viewport: { width, height: 800 }, colorScheme });
    await exercise(page, "tree").press("Sorted");
    await exercise(page, "tree").press("Add");
    await page.getByLabel("Key").fill("x".repeat(80));
    await exercise(page, "tree").press("Find");
    await page.getByRole("checkbox").check();
    await page.getByLabel("The list, in Racket").fill("(1)");
    expect(await axeViolations(page)).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
  });
});
