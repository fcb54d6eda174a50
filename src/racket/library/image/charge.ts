import type { Image } from "../../../image/index.ts";
import type { Machine } from "../../runtime/machine.ts";

/** Both images' pixels. */
const BYTES_PER_PIXEL = 8;
/** Most comparisons draw no pixels, so a huge image is charged only enough to end the time slice. */
const LARGEST_CHARGE = 2 ** 16;

/**
 * Makes the run pay for comparing `image` with another. A loop of such comparisons then meets its
 * limits in time, and lets the event loop turn, without which the canvas frees no pixels.
 */
export function chargeComparison(machine: Machine, { width, height }: Image): void {
  machine.allocate(Math.min(BYTES_PER_PIXEL * width * height, LARGEST_CHARGE));
}
