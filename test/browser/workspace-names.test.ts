import { expect, test } from "vitest";
import { axeViolations, describeInBrowser } from "./chromium.ts";
import { studentAt } from "./workspace.ts";

const HEADER = `;; The first three lines of this file were inserted by DrRacket. They record metadata
;; about the language level of this file in a form that our tools can easily process.
#reader(lib "htdp-beginner-reader.ss" "lang")((modname a) (read-case-sensitive #t) (teachpacks ()) (htdp-settings #(#t constructor repeating-decimal #f #t none #f () #f)))
`;
const PETS =
  "#lang racket\n(provide (all-defined-out))\n(struct pet (name age))\n(define (older p)\n  (pet-age p))\n";
const ZOO = `${HEADER}(require "pets.rkt")\n(define N (older (pet "😀" 1)))\n`;

describeInBrowser("names in the workspace's editor", ({ open }) => {
  const arrive = async () => studentAt(await open("workspace.html"));

  test("mistakes are mended by a click or a key, under DrRacket's header too", async () => {
    const student = await arrive();
    const { page } = student;
    await student.write(`${HEADER}(define (dot radius)\n  (circle raduis "solid" "red"))`);
    await page.locator(".cm-lintRange-hint", { hasText: "dot" }).first().hover();
    await page.getByText("dot has no purpose statement").waitFor();
    expect(await page.locator(".cm-lint-marker").count()).toBe(1);
    await page.locator(".cm-lintRange-error", { hasText: "circle" }).hover();
    await page.getByRole("button", { name: "Add (require 2htdp/image)" }).dblclick();
    await student.reads("(require 2htdp/image)\n(define");
    await student.editor.getByText("raduis").click();
    await page.keyboard.press("Alt+Enter");
    await student.reads("(circle radius ");
    await page.locator(".mistake").waitFor({ state: "detached" });
    expect((await student.editor.innerText()).split("(require")).toHaveLength(2);
  });

  test("a call's parameters and the locals in force are shown while typing", async () => {
    const student = await arrive();
    const { page } = student;
    await student.write(
      "#lang htdp/isl+\n(define (area width height)\n  (+ (let ([widest 1]) widest)\n     ",
    );
    await page.keyboard.type("(area 1 wid");
    await page.locator(".signature strong", { hasText: "height" }).waitFor();
    await page.getByRole("option", { name: "width", exact: true }).waitFor();
    expect(await page.getByRole("option", { name: "widest" }).count()).toBe(0);
    await page.keyboard.press("Home");
    await page.locator(".signature").waitFor({ state: "detached" });
  });

  test("a name's uses are listed and renamed across files, unless that would clash", async () => {
    const student = await arrive();
    const { page } = student;
    const dialog = page.getByRole("dialog");
    await student.upload(["pets.rkt", PETS], ["zoo.rkt", ZOO]);
    await student.click("pets.rkt");
    await student.reads("(struct pet");
    await student.editor.focus();
    await page.keyboard.press("ControlOrMeta+Shift+o");
    await expect
      .poll(() => dialog.locator("code").allInnerTexts())
      .toEqual(["pet", "name", "age", "older"]);
    await dialog.getByRole("button", { name: "older" }).click();
    await page.keyboard.press("Shift+F12");
    await dialog.getByRole("button", { name: "zoo.rkt, line 5" }).waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await page.keyboard.press("Escape");
    await dialog.waitFor({ state: "detached" });

    await page.keyboard.press("F2");
    await dialog.getByLabel("New name").waitFor();
    await page.keyboard.type("N\n");
    await dialog.getByText(/The name N would .* line 5 of zoo.rkt/).waitFor();
    await dialog.getByLabel("New name").fill("years-of");
    await page.keyboard.press("Enter");
    await student.isTold("Renamed in 2 places, in 2 files.");
    await student.reads("(define (years-of p)");
    await student.click("zoo.rkt");
    expect(String((await student.download()).bytes)).toBe(ZOO.replace("older", "years-of"));
  });
});
