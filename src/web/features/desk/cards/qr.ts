/** The longer side that a photo is shrunk to, tried in turn: small is quick and evens out grain, large keeps a far card. */
const PHOTO_SIDES = [800, 1600, 400];

export async function readQr(
  source: CanvasImageSource,
  { width, height }: { width: number; height: number },
  side: number,
): Promise<string | undefined> {
  const { default: jsQR } = await import("jsqr");
  const scale = Math.min(1, side / Math.max(width, height));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context || canvas.width === 0) return undefined;
  // What is transparent would be read as black.
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  return jsQR(data, canvas.width, canvas.height)?.data;
}

export async function readPhoto(file: File): Promise<string> {
  const photo = await createImageBitmap(file).catch(() => {
    throw new Error("That file is not a picture that this browser can read.");
  });
  try {
    for (const side of PHOTO_SIDES) {
      const text = await readQr(photo, photo, side);
      if (text) return text;
    }
  } finally {
    photo.close();
  }
  throw new Error("No QR code was found. Hold the card flat and closer, and try again.");
}
