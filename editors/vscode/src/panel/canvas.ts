/**
 * The worker's `#canvas`. The site downloads only Arimo's Latin letters. This has every alphabet that
 * `posn test` has, so that the two compare text alike.
 */
import { loadFont as loadLatin } from "../../../../src/browser/canvas.ts";

export { codecs, createContext, takePixels } from "../../../../src/browser/canvas.ts";

const FILES = import.meta.glob<string>(
  "../../../../node_modules/@fontsource/arimo/files/arimo-{latin-ext,greek,cyrillic}-{400,700}-*.woff2",
  { eager: true, import: "default" },
);

export function arimoFamily(): string {
  return "Arimo, arimo-latin-ext, arimo-greek, arimo-cyrillic";
}

export async function loadFont(): Promise<void> {
  const { fonts } = globalThis as unknown as { fonts: FontFaceSet };
  const faces = Object.entries(FILES).map(([file, address]) => {
    const [, family = "", weight, style] = /([a-z-]+)-(\d+)-(\w+)\.woff2$/.exec(file) ?? [];
    return new FontFace(family, `url("${address}")`, { weight, style });
  });
  for (const face of faces) fonts.add(face);
  await Promise.all([loadLatin(), ...faces.map((face) => face.load())]);
}
