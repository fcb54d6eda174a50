/** Puts the language's reports, spans and images into the forms that the page takes. */
import { createContext } from "../../../browser/canvas.ts";
import {
  describeImage,
  type Image,
  ImageError,
  ImageLimitError,
  imageHeight,
  imageWidth,
  paint,
} from "../../../image/index.ts";
import type { Diagnostic, Report } from "../../../racket/engine/index.ts";
import { positionOf, type Span } from "../../../racket/engine/text.ts";
import { headerOf } from "../files/language.ts";
import { fromTop } from "./host.ts";
import type { Drawn, Note, Place, Verdict } from "./protocol.ts";

/** Pixels to each of an image's own, which is sharp on most screens. A huge image gets fewer. */
const DENSITY = 2;
const MOST_PIXELS = 2_000_000;
const LONGEST_SIDE = 8192;

/** An outline's right and bottom edges lie just outside its image, and DrRacket shows them. */
const OVERHANG = 1;

const ONLY_AN_IMAGE = /^\w+: +(#<image>|\(object:image% \.\.\. \.\.\.\))$/;

export const MOST_NOTES = 50;
const LONGEST_MESSAGE = 5000;

export function drawn(image: Image, mostPixels = MOST_PIXELS): Drawn {
  const [width, height] = [imageWidth(image) + OVERHANG, imageHeight(image) + OVERHANG];
  try {
    const described = { width, height, description: describeImage(image) };
    if (width === OVERHANG || height === OVERHANG) return described;
    const fitting = Math.sqrt(mostPixels / (width * height));
    const density = Math.min(DENSITY, fitting, LONGEST_SIDE / Math.max(width, height));
    const context = createContext(Math.ceil(width * density), Math.ceil(height * density));
    context.scale(density, density);
    paint(image, context);
    return { ...described, bitmap: context.canvas.transferToImageBitmap() };
  } catch (error) {
    if (!(error instanceof ImageError || error instanceof ImageLimitError)) throw error;
    return { width, height, description: `An image that cannot be drawn: ${error.message}` };
  }
}

export function placeOf(span: Span): Place {
  const hidden = headerOf(span.source.text).length;
  return {
    path: fromTop(span.source.name),
    start: Math.max(0, span.start - hidden),
    end: Math.max(0, span.end - hidden),
    line: positionOf(span).line,
  };
}

export function noteOf({ message, span, hint, details, picture, cause }: Diagnostic): Note {
  return {
    message: shortened(message),
    place: span && placeOf(span),
    hint,
    details: detailsOf({ details, picture }),
    picture: picture && drawn(picture),
    cause: cause && noteOf(cause),
  };
}

/** Beside the images themselves, the text for one says nothing. */
export function detailsOf({ details, picture }: Partial<Diagnostic>): string[] | undefined {
  return details?.filter((line) => !(picture && ONLY_AN_IMAGE.test(line))).map(shortened);
}

export function verdictOf({ status, tests, failures, violations, error }: Report): Verdict {
  return {
    status,
    tests,
    failed: failures.length,
    failures: failures.slice(0, MOST_NOTES).map(noteOf),
    violations: violations.slice(0, MOST_NOTES).map(noteOf),
    error: error && noteOf(error),
  };
}

function shortened(text: string): string {
  return text.length > LONGEST_MESSAGE ? `${text.slice(0, LONGEST_MESSAGE)}…` : text;
}
