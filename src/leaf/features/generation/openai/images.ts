import * as z from "zod";
import { MAX_IMAGE_BYTES } from "#contract/media.ts";
import type { Orientation } from "#domain/signage/card.ts";
import { CallFailure } from "#leaf/platform/outbound/index.ts";
import { failureFrom, headersFor, post, readJson, type Session } from "./request.ts";

/** 16 to 9, in the multiples of 64 that diffusion models want. */
const USUAL_SIZE = "1024x576";
/** Room for the largest image, in base 64. */
const MAX_ANSWER_BYTES = 1.5 * MAX_IMAGE_BYTES;

const answerSchema = z.object({
  data: z.array(z.object({ b64_json: z.string().nullish(), url: z.string().nullish() })),
});

async function download({ outbound, server, signal }: Session, address: string): Promise<Buffer> {
  const url = URL.canParse(address, server.url) ? new URL(address, server.url) : undefined;
  // The server must not be able to send Felt, or its key, anywhere else.
  if (url?.origin !== new URL(server.url).origin)
    throw new CallFailure("It put the picture at another address, which Felt does not fetch.");
  const limits = { timeoutMs: server.timeoutSeconds * 1000, maxBytes: MAX_IMAGE_BYTES, signal };
  const answer = await outbound.call({ url: url.href, headers: headersFor(server), ...limits });
  if (answer.status !== 200) throw failureFrom(answer, server);
  return answer.body;
}

/** The bytes that the server calls a picture. The caller checks them. */
export async function draw(session: Session, prompt: string, orientation: Orientation): Promise<Buffer> {
  const sides = (session.server.imageSize ?? USUAL_SIZE).split("x");
  const plain = { prompt, size: (orientation === "portrait" ? sides.reverse() : sides).join("x") };
  const { body } = await post(
    session,
    "/images/generations",
    [{ ...plain, response_format: "b64_json" }, plain],
    () => ({
      maxBytes: MAX_ANSWER_BYTES,
    }),
  );
  const { b64_json: encoded, url } = readJson(answerSchema, body.toString())?.data[0] ?? {};
  const given = encoded || url;
  if (!given) throw new CallFailure("Its answer held no picture. Check that the model makes images.");
  if (!encoded && !given.startsWith("data:")) return download(session, given);
  const bytes = Buffer.from(given.replace(/^data:[^,]*,/, ""), "base64");
  if (bytes.length > MAX_IMAGE_BYTES)
    throw new CallFailure(
      `Its picture passed the limit of ${MAX_IMAGE_BYTES / 2 ** 20} MB. Ask for a smaller size.`,
    );
  return bytes;
}
