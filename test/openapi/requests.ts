// The requests to try on one operation of the OpenAPI document. Each says what it must be refused with, if it must.
import { toJson } from "./variants.ts";

const ROLES = ["viewer", "cashier", "floor", "admin"];
const JSON_TYPE = "application/json";
export const BYTES = "application/octet-stream";
const ODD_PARTS = ["none", "%00", "__proto__", "-1", "9".repeat(400)];

/** Half a character has no escape of its own, so it goes as the bytes that a careless program would send. */
const escaped = (text) => encodeURIComponent(text).replaceAll("%EF%BF%BD", "%ED%A0%80");
const queryOf = (values) =>
  Object.entries(values).flatMap(([name, value]) =>
    [value ?? []].flat().map((each) => `${name}=${escaped(String(each).toWellFormed())}`),
  );

export function requestsFor(operation, parts, tokens, { sample, variantsOf }) {
  const { method, path, parameters = [], "x-role": role, "x-max-bytes": maxBytes } = operation;
  const schema = operation.requestBody?.content[JSON_TYPE]?.schema;
  const inQuery = parameters.filter((parameter) => parameter.in === "query");
  const query = {
    type: "object",
    properties: Object.fromEntries(inQuery.map((each) => [each.name, each.schema])),
    required: inQuery.filter(({ required }) => required).map(({ name }) => name),
  };
  const addressOf = (values, otherParts) =>
    `${path.replace(/\{(\w+)\}/g, (_, name) => otherParts?.[name] ?? parts[name] ?? "none")}?${queryOf(values).join("&")}`;
  const plain = {
    ...{
      method,
      address: addressOf(sample(query)),
      token: role === "public" ? undefined : tokens[role === "player" ? role : "admin"],
    },
    ...(schema && { type: JSON_TYPE, payload: toJson(sample(schema)) }),
    ...(maxBytes && { type: BYTES, payload: "Not the file that was meant." }),
  };
  const request = (what, changes, refusal) => ({ ...plain, ...changes, what, refusal });
  const varied = (where, { what, path: at, isWrong }, changes) =>
    request(
      `${[where, ...at].join(".")} ${what}`,
      changes,
      isWrong ? { status: 400, code: "invalid_request", field: at.join(".") } : undefined,
    );

  function* strangers() {
    if (role === "public") return;
    const [head, , signature] = tokens[role].split(".");
    const forged = [head, Buffer.from('{"jti":"none"}').toString("base64url"), signature].join(".");
    const needed = { status: 401, code: "token_required" };
    yield request("no token", { token: undefined }, needed);
    const headers = { origin: "http://elsewhere.test", "idempotency-key": "" };
    const payload = plain.payload && "{";
    yield request(
      "no token, and all else wrong",
      { token: undefined, headers, payload, address: `${plain.address}&limit=0` },
      needed,
    );
    for (const token of ["nonsense", forged, role === "player" ? tokens.admin : tokens.player])
      yield request("a token that is not for it", { token }, { status: 401, code: "invalid_token" });
    for (const lower of ROLES.slice(0, Math.max(0, ROLES.indexOf(role))))
      yield request(`as ${lower}`, { token: tokens[lower] }, { status: 403, code: "forbidden" });
  }

  function* unreadable() {
    const tooLarge = { status: 413, code: "body_too_large" };
    const announcing = (bytes) => ({ headers: { "content-length": String(bytes + 1) } });
    if (method !== "GET")
      yield request(
        "from another site",
        { headers: { origin: "http://elsewhere.test" } },
        { status: 403, code: "foreign_origin" },
      );
    if (maxBytes) yield request("too large", announcing(maxBytes), tooLarge);
    if (maxBytes) yield request("no file", { payload: "" }, { status: 400, code: "file_required" });
    if (!schema) return;
    yield request("too large", announcing(2 ** 20), tooLarge);
    yield request(
      "too deep",
      { payload: `${'{"a":'.repeat(33)}0${"}".repeat(33)}` },
      { status: 400, code: "body_too_deep" },
    );
    yield request(
      "cut off",
      { payload: plain.payload.slice(0, -1) },
      { status: 400, code: "malformed_json" },
    );
    yield request("not JSON", { type: "text/plain" }, { status: 415, code: "unsupported_media_type" });
  }

  // An address has no types: everything in it is text.
  const inAddress = [...variantsOf(query)].filter(
    ({ what, path: at }) => at.length > 0 && !/^of type|^too few/.test(what),
  );
  return [
    ...strangers(),
    ...unreadable(),
    ...Object.keys(parts).flatMap((name) =>
      ODD_PARTS.map((part) =>
        request(`{${name}} ${part.slice(0, 9)}`, { address: addressOf(sample(query), { [name]: part }) }),
      ),
    ),
    ...inAddress.map((variant) => varied("query", variant, { address: addressOf(variant.value) })),
    ...[...(schema ? variantsOf(schema) : [])].map((variant) =>
      varied("body", variant, { payload: toJson(variant.value) }),
    ),
    ...(schema ? [] : [request("plain")]),
  ];
}
