import {
  CustomSource,
  EncodedPacketSink,
  Input,
  Logging,
  LogLevel,
  MP4,
  QTFF,
  WEBM,
  type InputVideoTrack,
} from "mediabunny";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { StoredFile } from "./chunks.ts";
import { isWholeFrame, isWholeMp4, isWholeWebm } from "./wholeness.ts";

const [MAX_LONG_SIDE, MAX_SHORT_SIDE] = [3840, 2160];
const MAX_MINUTES = 10;
const ADVICE = "Save it as an MP4 with H.264, and send that.";

// It would print its doubts about each upload.
Logging.level = LogLevel.Silent;

export interface Video {
  contentType: string;
  width: number;
  height: number;
  durationMs: number;
}

/** `plays` tests the codec's name and profile. A MOV is close enough to an MP4 that players take it for one. */
const containers = [
  {
    contentType: "video/mp4",
    begins: /^.{4}(ftyp(?!hei|mif1|avif)|moov|mdat|wide|free)/s,
    isWhole: isWholeMp4,
    plays: /^avc[13]\.(42|4d|64)/i,
  },
  {
    contentType: "video/webm",
    begins: /^.E\xdf\xa3.*webm/s,
    isWhole: isWholeWebm,
    plays: /^(vp8|vp09\.0[02])/,
  },
];

const unplayable: Record<string, string | undefined> = {
  hevc: `This video is HEVC (H.265), which many TVs' browsers cannot play. ${ADVICE} An iPhone films so with Settings, Camera, Formats, Most Compatible.`,
  avc: `This video has 10-bit or studio colour, which TVs cannot play. Save it as an ordinary 8-bit MP4, and send that.`,
};

const damaged = (): Problem =>
  new Problem(
    400,
    "video_damaged",
    "The video is damaged or cut short. Save or copy it again, and send that.",
  );

/** Steps through every frame, without decoding any. Returns when the last one ends. */
async function lengthOf(track: InputVideoTrack): Promise<number> {
  const isAvc = (await track.getCodec()) === "avc";
  const config = (await track.getDecoderConfig())?.description as Uint8Array | undefined;
  const lengthBytes = ((config?.[4] ?? 3) & 3) + 1;
  let seconds = 0;
  for await (const { data, timestamp, duration } of new EncodedPacketSink(track).packets()) {
    if (isAvc && !isWholeFrame(data, lengthBytes)) throw damaged();
    seconds = Math.max(seconds, timestamp + duration);
  }
  return Math.round(seconds * 1000);
}

async function measure(input: Input, plays: RegExp): Promise<Omit<Video, "contentType">> {
  const [track] = await input.getVideoTracks();
  if (!track && (await input.getTracks()).length === 0) throw damaged();
  if (!track)
    throw new Problem(415, "unsupported_video", "This file has sound but no picture. Choose a video.");
  if (!plays.test((await track.getCodecParameterString()) ?? "")) {
    const why = unplayable[(await track.getCodec()) ?? ""];
    throw new Problem(415, "unsupported_video", why ?? `TVs cannot play this kind of video. ${ADVICE}`);
  }
  const [width, height] = [await track.getDisplayWidth(), await track.getDisplayHeight()];
  if (Math.max(width, height) > MAX_LONG_SIDE || Math.min(width, height) > MAX_SHORT_SIDE) {
    throw new Problem(
      400,
      "video_too_large",
      `The video is ${width} × ${height} pixels. The limit is ${MAX_LONG_SIDE} × ${MAX_SHORT_SIDE}, either way up. Save it smaller.`,
    );
  }
  const durationMs = await lengthOf(track);
  if (!(width > 0 && height > 0 && durationMs > 0)) throw damaged();
  if (durationMs >= MAX_MINUTES * 60_000 + 1000)
    throw new Problem(
      400,
      "video_too_long",
      `The video is longer than the limit of ${MAX_MINUTES} minutes. Cut it shorter.`,
    );
  return { width, height, durationMs };
}

/** What a file is by its content, whatever it was called or sent as. */
export async function readVideo(file: StoredFile): Promise<Video> {
  const head = (await file.read(0, 64)).toString("latin1");
  const container = containers.find(({ begins }) => begins.test(head));
  if (!container) throw new Problem(415, "unsupported_video", "The file must be an MP4, MOV or WebM video.");
  if (!(await container.isWhole(file))) throw damaged();
  const source = new CustomSource({ getSize: () => file.size, read: file.read });
  const input = new Input({ source, formats: [MP4, QTFF, WEBM] });
  try {
    return { contentType: container.contentType, ...(await measure(input, container.plays)) };
  } catch (error) {
    throw error instanceof Problem ? error : damaged();
  } finally {
    input.dispose();
  }
}
