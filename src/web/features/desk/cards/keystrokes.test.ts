import { expect, test } from "vitest";
import { listenForScans } from "./keystrokes.ts";

const CODE = "CBDFGHJKNPRSTV";

function type(keys, gapMs = 10) {
  const hear = listenForScans();
  return keys.map((each, at) =>
    hear({ code: "", timeStamp: at * gapMs, ...(each.key ? each : { key: each }) }),
  );
}

test.each([
  ["a URL", [...`http://10.0.0.2:8080/card/${CODE}`]],
  ["a bare code, with Shift", [...CODE].flatMap((key, at) => (at === 0 ? key : ["Shift", key]))],
  ["a German layout with Caps Lock", [...`HTTPÖ--10.0.0.2-CARD-${CODE.toLowerCase()}`]],
  ["a Russian layout", [...CODE].map((letter) => ({ key: "ж", code: `Key${letter}` }))],
])("%s is a scan from its first key", (_, keys) => {
  const heard = type([...keys, "Enter", "Enter"]);
  expect(heard.slice(0, -2).filter(({ is }) => is !== "part")).toEqual([]);
  expect(heard.slice(-2)).toEqual([{ is: "end", code: CODE }, { is: "echo" }]);
});

test("hotkeys, a name and slow typing are left alone", () => {
  expect(type(["p", "t", "Enter"]).map(({ is }) => is)).toEqual(["typing", "typing", "typing"]);
  expect(type([..."chris", "Enter"]).at(-1)).toEqual({ is: "typing" });
  expect(type([...CODE, "Enter"], 400).at(-1)).toEqual({ is: "typing" });
});
