import { expect, test } from "vitest";
import { hasSecondFactor, identityOf } from "./identity.ts";

test.each([
  [{}, false],
  [{ amr: ["pwd"] }, false],
  [{ amr: ["pwd", "pin", "kba"] }, false],
  [{ amr: ["otp"] }, false],
  [{ amr: "pwd otp" }, false],
  [{ amr: ["pwd"], acr: "goauthentik.io/providers/oauth2/default" }, false],
  [{ acr: ["gold"] }, false],
  [{ amr: ["pwd", "mfa"] }, true],
  [{ amr: ["pwd", "otp"] }, true],
  [{ amr: ["hwk", "fpt"] }, true],
  [{ acr: "gold" }, true],
  [{ acr: "https://refeds.org/profile/mfa" }, true],
])("%j shows a second factor: %s", (claims, isShown) => {
  expect(hasSecondFactor(claims, ["gold"])).toBe(isShown);
});

test("an identity takes what is usable from odd claims, and its second factor from the token alone", () => {
  const read = (claims, profile = {}) =>
    identityOf({ iss: "https://a.example", sub: "1", ...claims }, profile, { groupsClaim: "roles" });
  expect(read({ name: " ", preferred_username: "ann", roles: "floor" }, { amr: ["mfa"] })).toMatchObject({
    name: "ann",
    groups: ["floor"],
    hasSecondFactor: false,
  });
  expect(read({ name: "a\nb", roles: [7, null, "floor", ["admin"]] })).toMatchObject({
    name: "Unnamed",
    groups: ["floor"],
  });
  expect(read({ name: `a${"🂡".repeat(100)}` }).name).toBe(`a${"🂡".repeat(34)}`);
  expect(read({ iss: "https://b.example" }).account).not.toBe(read({}).account);
});
