/** Makes a picture fit into a program. DrRacket's format stores PNG, at three times its size. */
import { FileProblem } from "./file.ts";
import { spellPicture } from "./pictures.ts";

export const MAX_PICTURE_KB = 300;
export const MAX_PICTURE_SIDE = 2000;
/** A PNG's size goes only roughly with its area, so each try aims a little low. */
const MARGIN = 0.95;

export interface Fitted {
  readonly spelled: string;
  /** As "640 by 480". */
  readonly size: string;
  readonly shrunkFrom?: string;
}

/** The picture in `file`, no smaller than it must be. Throws a `FileProblem`. */
export async function fitted(file: File): Promise<Fitted> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new FileProblem(`${file.name} is not a picture that this browser can read.`);
  });
  const { width, height } = bitmap;
  for (let scale = Math.min(1, MAX_PICTURE_SIDE / Math.max(width, height)); ; ) {
    const side = (length: number): number => Math.max(1, Math.round(length * scale));
    const png = await pngOf(bitmap, side(width), side(height));
    const room = (MAX_PICTURE_KB * 1000) / png.size;
    if (room >= 1) {
      const bytes = new Uint8Array(await png.arrayBuffer());
      return {
        spelled: spellPicture({ kind: "bitmap", bytes, density: 1 }),
        size: `${side(width)} by ${side(height)}`,
        shrunkFrom: scale < 1 ? `${width} by ${height}` : undefined,
      };
    }
    scale *= MARGIN * Math.sqrt(room);
  }
}

function pngOf(bitmap: ImageBitmap, width: number, height: number): Promise<Blob> {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  return canvas.convertToBlob({ type: "image/png" });
}
