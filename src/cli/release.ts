import { fileURLToPath } from "node:url";

// The bundler fills these in.
declare const FELT_VERSION: string;
declare const FELT_BUILD: string;

export const release = { version: FELT_VERSION, build: FELT_BUILD };

export const publicDir = fileURLToPath(new URL("../public", import.meta.url));

export const workerFile = new URL("worker.js", import.meta.url);
