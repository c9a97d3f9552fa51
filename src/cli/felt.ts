#!/usr/bin/env node
// A venue and Core are a bundle each, so that neither loads the other.
await import(new URL(process.argv[2] === "core" ? "core.js" : "commands.js", import.meta.url).href);

export {};
