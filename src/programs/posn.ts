/** A place in a scene, in pixels from its top left corner: y grows downwards. */
export interface Posn {
  readonly x: number;
  readonly y: number;
}
