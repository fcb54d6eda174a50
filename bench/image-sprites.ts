/** Frames a second for 2,000 moving sprites in Chromium: npm run script -- bench/image-sprites.ts */
import { buildSync } from "esbuild";
import { launchChromium } from "../test/browser/launch.ts";

const PAGE_SCRIPT = `
import * as images from "./src/image/index.ts";
const { circle, colorListToBitmap, emptyScene, paintCanvas, placeImage, rotate, scale, square, star } = images;
const checks = Array.from({ length: 64 }, (_, index) => (index % 3 ? "green" : "transparent"));
const SPRITES = {
  squares: square(12, "solid", "red"),
  circles: circle(6, "solid", "blue"),
  stars: rotate(10, star(8, "solid", "gold")),
  "pixel art": scale(2, colorListToBitmap(checks, 8, 8, { crisp: true })),
};
const FRAMES = 120;
globalThis.measure = async () => {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const rows = [];
  for (const [sprites, sprite] of Object.entries(SPRITES)) {
    const start = performance.now();
    const times = [];
    for (let tick = 0; tick < FRAMES; tick++) {
      await new Promise(requestAnimationFrame);
      const before = performance.now();
      let scene = emptyScene(800, 600);
      for (let n = 0; n < 2000; n++) scene = placeImage(sprite, (37 * n + tick) % 800, (53 * n) % 600, scene);
      paintCanvas(scene, canvas);
      times.push(performance.now() - before);
    }
    rows.push({
      sprites,
      "frames a second": Math.round((1000 * FRAMES) / (performance.now() - start)),
      "build and paint, ms": Number(times.sort((a, b) => a - b)[FRAMES / 2].toFixed(1)),
    });
  }
  return rows;
};`;

const { outputFiles } = buildSync({
  stdin: { contents: PAGE_SCRIPT, resolveDir: "." },
  bundle: true,
  write: false,
  format: "esm",
  conditions: ["posn-source"],
});

const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.addScriptTag({ type: "module", content: outputFiles[0]?.text });
  await page.waitForFunction("'measure' in globalThis");
  console.table(await page.evaluate("measure()"));
} finally {
  await browser.close();
}
