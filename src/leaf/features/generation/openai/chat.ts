import { StringDecoder } from "node:string_decoder";
import * as z from "zod";
import { CallFailure } from "#leaf/platform/outbound/index.ts";
import { errorSchema, post, quote, readJson, type Session } from "./request.ts";

const MAX_BYTES = 4 * 2 ** 20;
const MAX_CHARACTERS = 100_000;

export interface Message {
  role: "user" | "assistant";
  content: string;
}

export interface Completion {
  text: string;
  /** It ran into `max_tokens`, or the end of its context. */
  isCutOff: boolean;
}

const optionalText = z.string().nullish();
// Thinking comes apart as `reasoning_content` from llama.cpp, and as `reasoning` from Ollama.
const said = z
  .object({ content: optionalText, reasoning_content: optionalText, reasoning: optionalText })
  .nullish();
const eventSchema = z.object({
  choices: z.array(z.object({ delta: said, message: said, finish_reason: optionalText })).nullish(),
  error: errorSchema.nullish(),
});

/** Gathers one answer, whether it comes as server-sent events or whole. */
class Reader {
  text = "";
  finishReason = "";
  error = "";
  hasChoice = false;
  #characters = 0;
  #rest = "";
  readonly #decoder = new StringDecoder();
  readonly #onProgress: Session["onProgress"];

  constructor(onProgress: Session["onProgress"]) {
    this.#onProgress = onProgress;
  }

  takeEvent(json: string): void {
    const event = readJson(eventSchema, json);
    this.error ||= event?.error ?? "";
    const choice = event?.choices?.[0];
    if (!choice) return;
    const { content, reasoning_content, reasoning } = choice.delta ?? choice.message ?? {};
    this.hasChoice = true;
    this.finishReason ||= choice.finish_reason ?? "";
    this.#characters += (content ?? "").length + (reasoning_content ?? reasoning ?? "").length;
    this.text = (this.text + (content ?? "")).slice(0, MAX_CHARACTERS);
    const isThinking = this.text === "" || (/^\s*<think/.test(this.text) && !this.text.includes("</think"));
    if (this.#characters > 0) this.#onProgress(isThinking ? "thinking" : "writing", this.#characters);
  }

  takeChunk(chunk: Buffer): void {
    const lines = this.#decoder.write(chunk).split("\n");
    lines[0] = this.#rest + (lines[0] ?? "");
    this.#rest = lines.pop() ?? "";
    for (const line of lines) {
      if (line.startsWith("data:")) this.takeEvent(line.slice("data:".length));
      else if (line.startsWith("error:")) this.takeEvent(`{"error":${line.slice("error:".length)}}`);
    }
  }
}

/** It streams, so that a slow CPU shows progress, and a server notices at once when Felt hangs up. */
export async function complete(
  session: Session,
  messages: Message[],
  schema: object,
  maxTokens: number,
): Promise<Completion> {
  const plain = { messages, stream: true, temperature: 0.7, max_tokens: maxTokens };
  const bySchema = { type: "json_schema", json_schema: { name: "sign", strict: true, schema } };
  let reader = new Reader(session.onProgress);
  const { body } = await post(
    session,
    "/chat/completions",
    [
      { ...plain, response_format: bySchema },
      { ...plain, response_format: { type: "json_object" } },
      { messages, stream: true },
    ],
    () => {
      reader = new Reader(session.onProgress);
      return { maxBytes: MAX_BYTES, onChunk: (chunk) => reader.takeChunk(chunk) };
    },
  );
  reader.takeChunk(Buffer.from("\n"));
  if (!reader.hasChoice) reader.takeEvent(body.toString());
  if (reader.error) throw new CallFailure(`It gave an error: ${quote(reader.error, session.server)}`);
  if (!reader.hasChoice) throw new CallFailure("It answered, but not as an OpenAI-compatible server does.");
  return { text: reader.text, isCutOff: reader.finishReason === "length" };
}
