import { person } from "#core-web/platform/index.ts";

export async function signOut({ everywhere } = { everywhere: false }): Promise<void> {
  await person.api.call("POST /me/sign-out", { body: { everywhere } });
  person.token.current = null;
}
