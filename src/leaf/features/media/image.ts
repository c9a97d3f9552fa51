import { GIF } from "image-size/types/gif";
import { JPG } from "image-size/types/jpg";
import { PNG } from "image-size/types/png";
import { WEBP } from "image-size/types/webp";
import { Problem } from "#leaf/platform/http/problem.ts";

/** A small file can unpack to more than a TV's memory holds. */
const MAX_SIDE = 8192;
const MAX_PIXELS = 25_000_000;
const MAX_JPEG_SEGMENTS = 1000;

export interface Image {
  contentType: string;
  width: number;
  height: number;
}

/** Only these four readers ever see an upload. SVG is not among them, because it can hold scripts. */
const formats = [
  { contentType: "image/png", reader: PNG, isWhole: (file: Buffer) => file.includes("IEND") },
  { contentType: "image/jpeg", reader: JPG, isWhole: endsItsScan },
  {
    contentType: "image/webp",
    reader: WEBP,
    isWhole: (file: Buffer) => file.readUInt32LE(4) + 8 <= file.length,
  },
  { contentType: "image/gif", reader: GIF, isWhole: (file: Buffer) => file.includes(Buffer.of(0, 0x3b), 13) },
];

/**
 * Steps over a JPEG's segments, since a thumbnail inside one has an end mark of its own. Phones put more after the
 * real one, such as a motion photo's video, so it need not come last.
 */
function endsItsScan(file: Buffer): boolean {
  for (let [at, count] = [2, 0]; file[at] === 0xff && count < MAX_JPEG_SEGMENTS; count++) {
    if (file[at + 1] === 0xda) return file.includes(Buffer.of(0xff, 0xd9), at);
    at += file[at + 1] === 0xff ? 1 : 2 + file.readUInt16BE(at + 2);
  }
  return false;
}

const damaged = (): Problem =>
  new Problem(400, "image_damaged", "The image is damaged or cut short. Save it again, and send that.");

function measure(file: Buffer): Image | undefined {
  const format = formats.find(({ reader }) => reader.validate(file));
  if (!format) return undefined;
  if (!format.isWhole(file)) throw damaged();
  const { width, height, orientation = 1 } = format.reader.calculate(file);
  if (!(width > 0 && height > 0)) throw damaged();
  // EXIF orientations 5 to 8 are quarter turns.
  return {
    contentType: format.contentType,
    ...(orientation >= 5 ? { width: height, height: width } : { width, height }),
  };
}

/** What a file is by its content, whatever it was called or sent as. */
export function readImage(file: Buffer): Image {
  let image: Image | undefined;
  try {
    // The readers do not stop at the end of a buffer that shares its memory.
    image = measure(Buffer.from(new Uint8Array(file).buffer));
  } catch {
    throw damaged();
  }
  if (!image) throw new Problem(415, "unsupported_image", "The file must be a PNG, JPEG, WebP or GIF image.");
  const { width, height } = image;
  if (Math.max(width, height) > MAX_SIDE || width * height > MAX_PIXELS) {
    throw new Problem(
      400,
      "image_too_large",
      `The image is ${width} × ${height} pixels. The limit is ${MAX_SIDE} a side, and ${MAX_PIXELS / 1e6} million in all. Save it smaller.`,
    );
  }
  return image;
}
