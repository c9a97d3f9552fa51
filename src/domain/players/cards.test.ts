import { expect, test } from "vitest";
import { seededRandom } from "../random.ts";
import { cardCodeIn, looksScanned, newCardCode, SCAN_STARTS } from "./cards.ts";

const code = newCardCode(seededRandom(1));

test.each([
  code,
  ` ${code.toLowerCase()}\r\n`,
  `http://192.168.1.20:8080/card/${code}`,
  `https://felt.example/card/${code}/`,
  `httpÖ--192.168.1.20Ö8080-card-${code}`,
  `httpM!!&çé:&-è:&:éà!cqrd!${code}`,
  `http192.168.1.20card${code}`,
])("%j holds the code", (scan) => {
  expect(cardCodeIn(scan)).toBe(code);
});

test("a code opens as a scan must, and names and half scans hold none", () => {
  expect(SCAN_STARTS).toContain(code[0]);
  const half = `http://10.0.0.2/card/${code.slice(0, 9)}`;
  expect(["Grzegorz Brzęczyszczykiewicz", half].map(cardCodeIn)).toEqual([undefined, undefined]);
  expect(["Grzegorz Brzęczyszczykiewicz", half].map(looksScanned)).toEqual([false, true]);
});
