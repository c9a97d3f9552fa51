#!/usr/bin/env node
// A venue, Core and a host of venues are a bundle each, so that none loads the others.
const [, , command, part, ...more] = process.argv;
const bundle = command !== "core" ? "commands" : part === "host" && more.length === 0 ? "host" : "core";
await import(new URL(`${bundle}.js`, import.meta.url).href);

export {};
