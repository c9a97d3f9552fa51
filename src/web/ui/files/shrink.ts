export interface Shape {
  /** In pixels. A smaller picture is never enlarged. */
  maxSide: number;
  /** Cut to its middle. */
  isSquare?: boolean;
  /** A logo stays a PNG, unless it is large and has nothing transparent in it. All else becomes a JPEG. */
  keepsTransparency?: boolean;
}

const MAX_ORIGINAL_MB = 64;
const JPEG_QUALITY = 0.86;
const MAX_OPAQUE_PNG_BYTES = 500_000;

const unreadable = (): Error =>
  new Error("This browser cannot read that file as a picture. Choose a JPEG, PNG, WebP, GIF or SVG.");

/** In an `<img>` an SVG runs no script and fetches nothing. Only its pixels go on from here. */
async function drawSvg(file: Blob, maxSide: number): Promise<ImageBitmap> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([file], { type: "image/svg+xml" }));
  try {
    await image.decode();
    const scale = maxSide / Math.max(image.width, image.height);
    const pen = penFor(image.width * scale, image.height * scale);
    pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height);
    // Reading it back fails here if the browser withholds this drawing from scripts.
    return await createImageBitmap(pixelsOf(pen));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function penFor(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const pen = canvas.getContext("2d");
  if (!pen) throw unreadable();
  return pen;
}

function pixelsOf(pen: CanvasRenderingContext2D): ImageData {
  return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
}

function isOpaque(pen: CanvasRenderingContext2D): boolean {
  return pixelsOf(pen).data.every((value, at) => at % 4 !== 3 || value === 255);
}

async function encode({ canvas }: CanvasRenderingContext2D, type: string): Promise<Blob> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, JPEG_QUALITY));
  if (!blob) throw unreadable();
  return blob;
}

/** Draws the picture anew: upright as the camera noted, and without the place, time and device that it recorded. */
export async function shrink(file: Blob, { maxSide, isSquare, keepsTransparency }: Shape): Promise<Blob> {
  if (file.size > MAX_ORIGINAL_MB * 1024 * 1024)
    throw new Error(`That file is larger than the limit of ${MAX_ORIGINAL_MB} MB.`);
  const picture = await createImageBitmap(file)
    .catch(() => drawSvg(file, maxSide))
    .catch(() => Promise.reject(unreadable()));
  const shortSide = Math.min(picture.width, picture.height);
  const [width, height] = isSquare ? [shortSide, shortSide] : [picture.width, picture.height];
  const scale = Math.min(1, maxSide / Math.max(width, height));

  const pen = penFor(width * scale, height * scale);
  const { canvas } = pen;
  if (!keepsTransparency) {
    pen.fillStyle = "white";
    pen.fillRect(0, 0, canvas.width, canvas.height);
  }
  pen.imageSmoothingQuality = "high";
  const [left, top] = [(picture.width - width) / 2, (picture.height - height) / 2];
  pen.drawImage(picture, left, top, width, height, 0, 0, canvas.width, canvas.height);
  picture.close();

  if (!keepsTransparency) return encode(pen, "image/jpeg");
  const png = await encode(pen, "image/png");
  return png.size > MAX_OPAQUE_PNG_BYTES && isOpaque(pen) ? encode(pen, "image/jpeg") : png;
}
