import { expect, onTestFinished, test } from "vitest";
import { createCore } from "#core/core.ts";
import { makeSignInCode } from "#core/features/admins/index.ts";
import { refusal } from "../support/api.ts";
import { spawnFelt } from "../support/process.ts";
import { CLIENT, FORGERIES, signOn, startProvider } from "../support/provider.ts";
import { startCore } from "./support/core.ts";
import { clientOf } from "./support/process.ts";

const PAGES = "https://core.example.com";

test("with a provider, an admin needs its group and a second factor, and links open nothing", async () => {
  const before = await startCore();
  const people = {
    ann: { name: "Admin", groups: ["felt-admins"] },
    flo: { name: "Flo", groups: ["felt-venue-anchor-admin"] },
  };
  const provider = await startProvider({ redirectUris: [`${PAGES}/admin/signed-on`], people });
  onTestFinished(provider.close);
  const errors = [];
  async function startWorker() {
    const worker = await createCore({
      ...{ ...before.servers, urls: { ...before.urls, pages: PAGES }, version: "0.0.0" },
      onError: (error) => errors.push(error),
      provider: {
        issuer: provider.issuer,
        ...CLIENT,
        groupsClaim: "groups",
        group: "felt-admins",
        acrValues: ["gold"],
      },
    });
    onTestFinished(worker.close);
    return worker.servers.pages.listen({ host: "127.0.0.1", port: 0 });
  }
  const urls = [await startWorker(), await startWorker()];
  // One worker starts what another finishes.
  const client = {
    call: (key, request) => clientOf(urls[Number(key.endsWith("finish"))]).call(key, request),
  };
  const enter = (form) => signOn(client, provider, form, { base: "/admin/sign-on" });

  expect(await refusal(before.admin.call("GET /admin/me"))).toMatchObject({ code: "invalid_token" });
  const body = { code: await makeSignInCode(before.platform.db, "Admin") };
  for (const refused of [() => client.call("POST /admin/sign-in", { body }), () => enter({ account: "ann" })])
    expect(await refusal(refused())).toMatchObject({ status: 403, code: "second_factor_required" });
  expect(await refusal(enter({ account: "flo", otp: 1 }))).toMatchObject({ status: 403, code: "no_role" });
  for (const [what, forgery, sentence] of FORGERIES) {
    provider.forgery = forgery;
    expect((await refusal(enter({ account: "ann", otp: 1 }))).detail, what).toMatch(sentence);
  }
  provider.forgery = null;

  const [byMethods, byLevel] = [
    await enter({ account: "ann", otp: 1 }),
    await enter({ account: "ann", acr: "gold" }),
  ];
  expect(byLevel.admin).toEqual(byMethods.admin);
  expect(await before.sql("SELECT name FROM admins")).toEqual([{ name: "Admin" }, { name: "Admin" }]);
  const admin = clientOf(urls[0], byMethods.token);
  expect((await admin.call("GET /admin/activity")).items[0].what).toBe("Signed on with a second factor");

  provider.isDown = true;
  expect(await refusal(enter({ account: "ann", otp: 1 }))).toMatchObject({ code: "provider_unreachable" });
  provider.isDown = false;
  people.ann.groups = [];
  await refusal(enter({ account: "ann", otp: 1 }));
  expect(await refusal(admin.call("GET /admin/me"))).toMatchObject({ code: "invalid_token" });
  expect(errors).toEqual([]);
});

test.each([
  ["serve", { CORE_OIDC_CLIENT_SECRET: "zzq" }, /needs both CORE_OIDC_ISSUER and/],
  [
    "serve",
    { CORE_OIDC_ISSUER: "https://a:zzq@auth.example.com", CORE_OIDC_CLIENT_ID: "felt" },
    /must be the issuer itself/,
  ],
  [
    "sign-in",
    { CORE_OIDC_ISSUER: "https://auth.example.com", CORE_OIDC_CLIENT_ID: "felt" },
    /sign on at its provider/,
  ],
])("felt core %s with %j says why not", async (command, env, sentence) => {
  const { code, stderr } = await spawnFelt(["core", command], env).exited;
  expect([code, stderr.trim().split("\n")]).toEqual([1, [expect.stringMatching(sentence)]]);
  expect(stderr).not.toContain("zzq");
});
