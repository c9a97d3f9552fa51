import { expect, test } from "vitest";
import { refusal } from "../support/api.ts";
import { startCore } from "./support/core.ts";
import { PASSWORD, signUp } from "./support/people.ts";

test("a profile is made, signed in to, recovered and signed out of, and guessing is slowed down", async () => {
  const core = await startCore();
  const signIn = (handle, password) =>
    core.client().call("POST /people/sign-in", { body: { handle, password } });
  const isSignedIn = (token) =>
    core
      .client(token)
      .call("GET /me")
      .then(
        () => true,
        () => false,
      );
  const ann = await signUp(core, "Ann Lee");
  expect(ann).toMatchObject({ handle: "ann.lee", nickname: null });
  expect(Object.values(ann.visibility)).not.toContain(true);
  for (const [details, path] of [
    [{ handle: "ANN.Lee" }, "handle"],
    [{ handle: "a b" }, "handle"],
    [{ password: "short" }, "password"],
    [{ handle: "all.the.same", password: "All.the.same" }, "password"],
  ])
    expect(await refusal(signUp(core, "Bo Diaz", details))).toMatchObject({ errors: [{ path }] });
  const [{ passwordHash }] = await core.sql("SELECT password_hash FROM people");
  expect(core.platform.secrets.unseal(passwordHash)).toMatch(/^\$argon2id\$/);
  expect(await refusal(core.admin.call("GET /me"))).toMatchObject({ status: 401 });

  const tablet = await signIn(" Ann.Lee ", PASSWORD);
  const change = (password) =>
    ann.api.call("POST /me/password", { body: { password, newPassword: "turn card eight" } });
  expect(await refusal(change("a wrong one"))).toMatchObject({ status: 400, errors: [{ path: "password" }] });
  const { token } = await change(PASSWORD);
  expect([await isSignedIn(tablet.token), await isSignedIn(token)]).toEqual([false, true]);

  // A handle that nobody has answers just the same.
  for (const handle of ["ann.lee", "nobody"]) {
    const burst = await Promise.all(Array.from({ length: 9 }, () => refusal(signIn(handle, PASSWORD))));
    expect(burst.map(({ status }) => status).sort()).toEqual([401, 401, 401, 401, 401, 429, 429, 429, 429]);
  }
  expect(await refusal(signIn("ann.lee", "turn card eight"))).toMatchObject({ code: "too_many_attempts" });
  await core.sql("UPDATE password_guesses SET last_at = now() - interval '31 seconds'");
  expect(await refusal(signIn("ann.lee", PASSWORD))).toMatchObject({ status: 401 });
  expect((await refusal(signIn("ann.lee", PASSWORD))).detail).toMatch(/in (5\d|60) seconds/);

  const recover = (recoveryCode) =>
    core
      .client()
      .call("POST /people/recover", { body: { handle: "ann.lee", recoveryCode, password: PASSWORD } });
  const recovered = await recover(ann.recoveryCode.toLowerCase().replaceAll("-", " ").replaceAll("0", "o"));
  expect(await isSignedIn(token)).toBe(false);
  expect(await refusal(recover(ann.recoveryCode))).toMatchObject({ errors: [{ path: "recoveryCode" }] });

  const [phone, laptop] = [await signIn("ann.lee", PASSWORD), await signIn("ann.lee", PASSWORD)];
  await core.client(laptop.token).call("POST /me/sign-out", { body: {} });
  expect([await isSignedIn(laptop.token), await isSignedIn(phone.token)]).toEqual([false, true]);
  const api = core.client(phone.token);
  const { recoveryCode } = await api.call("POST /me/recovery-code", { body: { password: PASSWORD } });
  expect(await refusal(recover(recovered.recoveryCode))).toMatchObject({ status: 400 });
  await api.call("POST /me/sign-out", { body: { everywhere: true } });
  expect(await isSignedIn(recovered.token)).toBe(false);
  expect((await recover(recoveryCode)).person.id).toBe(ann.id);
  expect(core.errors).toEqual([]);
});
