export { core } from "./membership.ts";
