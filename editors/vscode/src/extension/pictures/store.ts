/** The pictures behind the labels. They are on the disk, so a label outlives its window and its file. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Image, overlay, rectangle, scale, toSvg } from "../../../../../src/image/index.ts";
import { writeWhole } from "../../../../../src/node/whole-file.ts";
import { imageOfStored } from "../../../../../src/racket/engine/saved.ts";
import { readPicture, SPELLED_PICTURE } from "../../../../../src/web/workspace/files/pictures.ts";
import { ID_LENGTH, LABEL, labelOf } from "../../labels.ts";
import { attempt } from "../attempt.ts";

/** The size of a small picture, in pixels. With its margin, it fits a line of the usual height. */
const THUMBNAIL = { width: 64, height: 16 };

export class PictureStore {
  constructor(private readonly folder: string) {
    mkdirSync(folder, { recursive: true });
  }

  /** `content` with a label for each picture that it spells out. */
  labeled(content: string): string {
    return content.replace(SPELLED_PICTURE, (spelled) => {
      const id = createHash("sha256").update(spelled).digest("hex").slice(0, ID_LENGTH);
      if (!this.has(id)) writeWhole(join(this.folder, id), spelled);
      return labelOf(id);
    });
  }

  /** `text` with each label's picture spelled out. A label of no known picture is only a string. */
  spelled(text: string): string {
    return text.replace(LABEL, (label, id) => (this.has(id) ? this.read(id) : label));
  }

  hasPictures(text: string): boolean {
    return this.spelled(text) !== text;
  }

  /** The paths of two SVG files of the picture, unless it is unknown or damaged. */
  drawing(id: string): { readonly whole: string; readonly small: string } | undefined {
    const whole = join(this.folder, `${id}.svg`);
    const small = join(this.folder, `${id}-small.svg`);
    if (existsSync(small)) return { whole, small };
    return attempt(() => {
      const image = imageOfStored(readPicture(this.read(id)));
      const factor = Math.min(1, THUMBNAIL.width / image.width, THUMBNAIL.height / image.height);
      writeWhole(whole, onWhite(image));
      writeWhole(small, onWhite(scale(factor, image)));
      return { whole, small };
    });
  }

  private has(id: string): boolean {
    return existsSync(join(this.folder, id));
  }

  private read(id: string): string {
    return readFileSync(join(this.folder, id), "utf8");
  }
}

/** Pictures are made for white paper, and the theme may be dark. */
function onWhite(image: Image): string {
  return toSvg(overlay(image, rectangle(image.width + 2, image.height + 2, "solid", "white")));
}
