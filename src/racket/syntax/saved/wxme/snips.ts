/** The snips that stand for values. Each is read at once, but made into its value only on demand. */

import { ImageError, ImageLimitError } from "../../../../image/check.ts";
import { joinedBytes } from "../../../../image/files/bytes.ts";
import type { Image } from "../../../../image/image.ts";
import { decodeUtf8 } from "../../../values/bytes.ts";
import { BadNumber, parseNumber } from "../../../values/numbers/index.ts";
import { SourceError } from "../../../values/problem.ts";
import { Picture } from "../../../values/value.ts";
import type { Embedded, StoredPicture } from "../../reader/embedded.ts";
import { storedBitmap } from "./bitmaps.ts";
import { storedImage } from "./stored-image.ts";
import { Damage, type Stream } from "./stream.ts";

/** The type of a bitmap that comes with the density of the screen that it was made on. */
const PNG_WITH_DENSITY = 4;

/** A fraction, as DrRacket inserts it or prints it. */
export function fractionSnip(stream: Stream): Embedded {
  const written = stream.name();
  const _display = [stream.bytes(), stream.bytes(), stream.bytes()];
  return {
    kind: "value",
    stored: written,
    value(span) {
      const number = parseNumber(written);
      if (number !== undefined && !(number instanceof BadNumber)) return number;
      throw new SourceError("read-syntax: this fraction is damaged", span);
    },
  };
}

/** A picture that was pasted or inserted from a file. */
export function bitmapSnip(stream: Stream, version: number): Embedded {
  const [path, type] = [stream.name(), stream.number()];
  const _placement = Array.from({ length: 5 }, () => stream.number());
  if (path !== "" || version < 2 || type === 0) {
    return { kind: "unsupported", feature: "a picture that is linked rather than pasted" };
  }
  const count = stream.count();
  const density = type === PNG_WITH_DENSITY ? stream.number() : 1;
  const chunks = Array.from({ length: count }, () => stream.bytes());
  return picture({ kind: "bitmap", bytes: joinedBytes(chunks), density });
}

/** An image of 2htdp/image, copied from the interactions. */
export function shapeSnip(stream: Stream): Embedded {
  return picture({ kind: "shapes", bytes: stream.bytes() });
}

/** The image that is stored as `picture`. */
export function imageOfStored(picture: StoredPicture): Image {
  return picture.kind === "bitmap"
    ? storedBitmap(picture.bytes, picture.density)
    : storedImage(decodeUtf8(picture.bytes));
}

function picture(stored: StoredPicture): Embedded {
  let made: Picture | undefined;
  return {
    kind: "value",
    stored,
    value(span) {
      try {
        made ??= new Picture(imageOfStored(stored));
        return made;
      } catch (error) {
        const isExpected =
          error instanceof Damage ||
          error instanceof ImageError ||
          error instanceof ImageLimitError;
        if (!isExpected) throw error;
        throw new SourceError(`read-syntax: cannot read this picture: ${error.message}`, span);
      }
    },
  };
}
