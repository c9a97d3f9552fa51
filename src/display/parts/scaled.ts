// A browser holds a picture decoded at its full size, however small it is drawn: 33 MB for a 4K one.
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Page } from "./fit.tsx";
import { mediaUrl } from "./media.ts";

/** Beyond this, the copy that was asked for longest ago is dropped. */
const MOST_COPIES = 32;
const JPEG_QUALITY = 0.92;

/** The most room that a picture is given: a box in rem that it fits inside, or the screen, which it covers. */
export type Room = { width: number; height: number } | "screen";

interface Need {
  width: number;
  height: number;
  covers: boolean;
}

interface Copy {
  url?: string;
  made: Promise<string>;
}

/** The one used last comes last. */
const copies = new Map<string, Copy>();
let queue: Promise<unknown> = Promise.resolve();

function needOf(room: Room): Need {
  const density = Math.max(1, devicePixelRatio);
  if (room === "screen") return { width: innerWidth * density, height: innerHeight * density, covers: true };
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize) * density;
  return { width: room.width * rem, height: room.height * rem, covers: false };
}

/** Null where the file itself should be shown. */
async function scaleDown(file: Blob, { width, height, covers }: Need): Promise<Blob | null> {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  // The other formats may be animated, and Chromium 53 would leave jagged edges.
  if (!/png|jpeg/.test(file.type) || !pen?.imageSmoothingQuality) return null;
  const picture = await createImageBitmap(file);
  try {
    const scale = (covers ? Math.max : Math.min)(width / picture.width, height / picture.height);
    if (scale >= 1) return null;
    canvas.width = Math.ceil(picture.width * scale);
    canvas.height = Math.ceil(picture.height * scale);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
    return await new Promise((resolve) => canvas.toBlob(resolve, file.type, JPEG_QUALITY));
  } finally {
    // Neither waits for the next collection.
    picture.close();
    canvas.width = 0;
  }
}

async function makeCopy(id: string, need: Need): Promise<string> {
  const response = await fetch(mediaUrl(id));
  if (!response.ok) throw new Error(response.statusText);
  const file = await response.blob();
  // One at a time, since each is whole in memory for a moment.
  const scaled = queue.then(() => scaleDown(file, need)).catch(() => null);
  queue = scaled;
  const small = await scaled;
  return small ? URL.createObjectURL(small) : mediaUrl(id);
}

function copyOf(id: string, need: Need): Copy {
  const key = `${id} ${need.width} ${need.height}`;
  const copy: Copy = copies.get(key) ?? {
    made: makeCopy(id, need).then(
      (url) => (copy.url = url),
      () => {
        copies.delete(key);
        return mediaUrl(id);
      },
    ),
  };
  copies.delete(key);
  copies.set(key, copy);
  copies.forEach(({ made }, oldest) => {
    if (copies.size <= MOST_COPIES) return;
    copies.delete(oldest);
    void made.then((url) => URL.revokeObjectURL(url));
  });
  return copy;
}

/** The address of a picture with no more pixels than its room has. Undefined while that is first made. */
export function useScaled(id: string | null, room: Room): string | undefined {
  const look = useContext(Page);
  const copy = useMemo(() => (id ? copyOf(id, needOf(room)) : undefined), [id, room, look]);
  const [last, setLast] = useState<{ id: string | null; url: string }>();
  useLayoutEffect(() => {
    let isWanted = true;
    void copy?.made.then((url) => isWanted && setLast({ id, url }));
    return () => {
      isWanted = false;
    };
  }, [copy]);
  // After a resize, the old copy stays up until the new one is made.
  return copy?.url ?? (last?.id === id ? last.url : undefined);
}
