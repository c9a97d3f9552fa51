import { expect, test } from "vitest";
import { createFront } from "./front.ts";
import { createRouter } from "./router.ts";

const answer = () => ({});

test("a route with no role does not start", async () => {
  const app = await createFront({});
  expect(() => app.get("/api/v1/unguarded", answer)).toThrow("declares no role");
});

test("a declared route with no handler does not start", () => {
  expect(createRouter().checkComplete).toThrow(/No handler for .*GET \/health/);
});

test("a handler needs a declaration, and a declaration takes one handler", () => {
  const router = createRouter();
  router.answer("GET /health", answer);
  expect(() => router.answer("GET /health", answer)).toThrow("two handlers");
  expect(() => router.answer("GET /undeclared", answer)).toThrow("not declared");
  expect(() => router.command("POST /media/videos", answer)).toThrow("streamed");
});
