import Fastify from "fastify";
import { expect, test } from "vitest";
import { createRouter } from "./router.ts";

const answer = () => ({});

test("a route with no role does not start", () => {
  const app = Fastify();
  createRouter(app);
  expect(() => app.get("/api/v1/unguarded", answer)).toThrow("declares no role");
});

test("a declared route with no handler does not start", () => {
  expect(createRouter(Fastify()).checkComplete).toThrow(/No handler for .*GET \/health/);
});

test("a handler needs a declaration, and a declaration takes one handler", () => {
  const router = createRouter(Fastify());
  router.answer("GET /health", answer);
  expect(() => router.answer("GET /health", answer)).toThrow("two handlers");
  expect(() => router.answer("GET /undeclared", answer)).toThrow("not declared");
});
