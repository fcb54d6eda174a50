/** Functional images with the meaning of Racket's 2htdp/image. See docs/image.md. */

export type { XPlace, YPlace } from "./align.ts";
export { type BitmapOptions, colorListToBitmap } from "./bitmap.ts";
export { ImageError, ImageLimitError } from "./check.ts";
export { type Color, color, isImageColor, type Rgba } from "./color.ts";
export { describeImage } from "./describe.ts";
export { imageDifference } from "./difference.ts";
export { imageEqual } from "./equal.ts";
export { loadFont } from "./font-loading.ts";
export {
  type Image,
  isImage,
  type PenCap,
  type PenJoin,
  type PenStyle,
  type Posn,
} from "./image.ts";
export {
  addCurve,
  addLine,
  addPolygon,
  addSolidCurve,
  line,
  sceneCurve,
  sceneLine,
  scenePolygon,
} from "./lines.ts";
export {
  overlay,
  overlayAlign,
  overlayAlignOffset,
  overlayOffset,
  overlayPinhole,
  overlayXy,
  underlay,
  underlayAlign,
  underlayAlignOffset,
  underlayOffset,
  underlayPinhole,
  underlayXy,
} from "./overlay.ts";
export { type Context2d, paint, paintCanvas } from "./paint.ts";
export { type Corner, type PulledPoint, pulledPoint } from "./path.ts";
export { isMode, isPen, type Mode, type Pen, pen } from "./pen.ts";
export { bitmapFromBytes } from "./picture-file.ts";
export { centerPinhole, clearPinhole, pinholeX, pinholeY, putPinhole } from "./pinhole.ts";
export {
  polygon,
  pulledRegularPolygon,
  radialStar,
  regularPolygon,
  rhombus,
  star,
  starPolygon,
} from "./polygons.ts";
export {
  isAngle,
  isPenCap,
  isPenJoin,
  isPenStyle,
  isPulledPoint,
  isRealValuedPosn,
  isSideCount,
  isStepCount,
  isXPlace,
  isYPlace,
} from "./predicates.ts";
export { freeze, imageToColorList, toPng } from "./raster.ts";
export { above, aboveAlign, beside, besideAlign } from "./rows.ts";
export {
  colorFrame,
  emptyScene,
  frame,
  placeImage,
  placeImageAlign,
  placeImages,
  placeImagesAlign,
  putImage,
} from "./scene.ts";
export { circle, ellipse, emptyImage, rectangle, square, wedge } from "./shapes.ts";
export { imageBaseline, imageHeight, imageWidth } from "./size.ts";
export { toSvg } from "./svg.ts";
export { type FontFamily, type FontStyle, type FontWeight, text, textFont } from "./text.ts";
export {
  crop,
  cropAlign,
  flipHorizontal,
  flipVertical,
  rotate,
  scale,
  scaleXy,
} from "./transform.ts";
export {
  isoscelesTriangle,
  rightTriangle,
  triangle,
  triangleAas,
  triangleAsa,
  triangleAss,
  triangleSaa,
  triangleSas,
  triangleSsa,
  triangleSss,
} from "./triangles.ts";
export {
  createImageDecoder,
  createImageEncoder,
  decodeImage,
  type EncodedImage,
  encodeImage,
} from "./wire.ts";
