/** Functional images with the meaning of Racket's 2htdp/image. See docs/image.md. */

export { ImageError, ImageLimitError } from "./check.ts";
export type { XPlace, YPlace } from "./combine/align.ts";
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
} from "./combine/overlay.ts";
export { centerPinhole, clearPinhole, pinholeX, pinholeY, putPinhole } from "./combine/pinhole.ts";
export { above, aboveAlign, beside, besideAlign } from "./combine/rows.ts";
export {
  colorFrame,
  emptyScene,
  frame,
  placeImage,
  placeImageAlign,
  placeImages,
  placeImagesAlign,
  putImage,
} from "./combine/scene.ts";
export {
  crop,
  cropAlign,
  flipHorizontal,
  flipVertical,
  rotate,
  scale,
  scaleXy,
} from "./combine/transform.ts";
export { imageDifference } from "./compare/difference.ts";
export { imageEqual } from "./compare/equal.ts";
export { bitmapFromBytes } from "./files/picture-file.ts";
export {
  createImageDecoder,
  createImageEncoder,
  decodeImage,
  type EncodedImage,
  encodeImage,
} from "./files/wire.ts";
export { type Corner, type PulledPoint, pulledPoint } from "./geometry/path.ts";
export {
  type Image,
  isImage,
  type PenCap,
  type PenJoin,
  type PenStyle,
  type Posn,
} from "./image.ts";
export { describeImage } from "./perceive/describe.ts";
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
export { type Context2d, paint, paintCanvas } from "./render/paint.ts";
export { freeze, imageToColorList, toPng } from "./render/raster.ts";
export { toSvg } from "./render/svg.ts";
export { type BitmapOptions, colorListToBitmap } from "./shapes/bitmap.ts";
export {
  addCurve,
  addLine,
  addPolygon,
  addSolidCurve,
  line,
  sceneCurve,
  sceneLine,
  scenePolygon,
} from "./shapes/lines.ts";
export {
  polygon,
  pulledRegularPolygon,
  radialStar,
  regularPolygon,
  rhombus,
  star,
  starPolygon,
} from "./shapes/polygons.ts";
export { circle, ellipse, emptyImage, rectangle, square, wedge } from "./shapes/shapes.ts";
export { type FontFamily, type FontStyle, type FontWeight, text, textFont } from "./shapes/text.ts";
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
} from "./shapes/triangles.ts";
export { imageBaseline, imageHeight, imageWidth } from "./size.ts";
export { type Color, color, isImageColor, type Rgba } from "./style/color.ts";
export { loadFont } from "./style/font-loading.ts";
export { isMode, isPen, type Mode, type Pen, pen } from "./style/pen.ts";
