import { colorOf } from "#domain/screens/contrast.ts";
import { publicImageUrl } from "#web/features/media/index.ts";

/** A patch is about the size of one digit of the blinds. */
const [COLUMNS, ROWS] = [16, 9];

/** The average colour of each patch of a picture. */
export async function patchesOf(imageId: string): Promise<string[]> {
  const image = new Image();
  image.src = publicImageUrl(imageId);
  await image.decode();
  const pen = document.createElement("canvas").getContext("2d");
  if (!pen) return [];
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, COLUMNS, ROWS);
  const { data } = pen.getImageData(0, 0, COLUMNS, ROWS);
  return Array.from({ length: COLUMNS * ROWS }, (_, at) =>
    colorOf([...data.slice(at * 4, at * 4 + 3)].map((byte) => byte / 255)),
  );
}
