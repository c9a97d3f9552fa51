import * as z from "zod";
import { CallFailure, type Outbound } from "#leaf/platform/outbound/index.ts";
import { failureFrom, headersFor, readJson, type Address } from "./request.ts";

/** Sooner than the console gives up on its own request. */
const TIMEOUT_MS = 6000;
const MAX_MODELS = 500;

// Ollama with no model pulled has null for its list.
const listSchema = z.object({ data: z.array(z.object({ id: z.string().max(300) })).nullable() });

export async function listModels(outbound: Outbound, address: Address): Promise<string[]> {
  const limits = { timeoutMs: TIMEOUT_MS, maxBytes: 4 * 2 ** 20 };
  const answer = await outbound.call({
    url: `${address.url}/models`,
    headers: headersFor(address),
    ...limits,
  });
  if (answer.status !== 200) throw failureFrom(answer, address);
  const list = readJson(listSchema, answer.body.toString());
  if (!list) throw new CallFailure("It answered, but not as an OpenAI-compatible server does.");
  return [...new Set(list.data?.map(({ id }) => id))].sort().slice(0, MAX_MODELS);
}
