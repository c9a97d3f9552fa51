import { stored } from "./stored.svelte.ts";

export type Theme = "mocha" | "latte";

const choice = stored<Theme>("theme", "mocha");

export const theme = {
  get current() {
    return choice.current;
  },
  set current(next) {
    choice.current = next;
    document.documentElement.className = next;
    document
      .querySelector('meta[name="theme-color"]')
      ?.setAttribute("content", getComputedStyle(document.body).backgroundColor);
  },
};
