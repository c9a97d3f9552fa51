import { once } from "node:events";
import { createServer } from "node:http";
import { build } from "esbuild";
import { compile } from "svelte/compiler";
import { bust, buyIn, openTournament } from "../support/api.ts";
import { examplesIn } from "../support/examples.ts";
import { button } from "./console.ts";
import { expect, test } from "./fixtures.ts";

const examples = examplesIn("api-and-library.md");

const APP = `
  import { StrictMode } from "react";
  import { createRoot } from "react-dom/client";
  import { mount } from "svelte";
  import { createClient } from "felt/client";
  import { Clock } from "docs:Clock.tsx";
  import Players from "docs:Players.svelte";
  import "docs:tuesday.mjs";

  const { id, ...options } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const felt = createClient({ ...options, onRefused: ({ code }) => (document.title = code) });
  createRoot(document.querySelector("main")).render(<StrictMode><Clock felt={felt} id={id} /></StrictMode>);
  mount(Players, { target: document.body, props: { felt, id } });`;

/** The docs' examples and the built library, as someone else's bundler would put them together. */
async function bundleApp() {
  const resolveDir = import.meta.dirname;
  const docs = {
    name: "docs",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^docs:/ }, ({ path }) => ({ path: path.slice(5), namespace: "docs" }));
      onLoad({ filter: /./, namespace: "docs" }, ({ path }) => {
        const { code } = examples[path];
        return path.endsWith(".svelte")
          ? { contents: compile(code, {}).js.code, resolveDir }
          : { contents: code, loader: "tsx", resolveDir };
      });
    },
  };
  const { outputFiles } = await build({
    stdin: { contents: APP, loader: "jsx", resolveDir },
    bundle: true,
    jsx: "automatic",
    write: false,
    plugins: [docs],
  });
  return outputFiles[0].text;
}

test("the docs' React hook and Svelte list follow a venue from another site, until their token is revoked", async ({
  felt,
  open,
}) => {
  const script = await bundleApp();
  const server = createServer(({ url }, response) => {
    response.setHeader("content-type", `text/${url === "/app.js" ? "javascript" : "html"}; charset=utf-8`);
    response.end(url === "/app.js" ? script : '<main></main><script src="/app.js"></script>');
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const site = `http://felt.test:${server.address().port}`;
  const token = await felt.api.call("POST /api-tokens", { body: { name: "Kiosk", role: "floor", site } });
  const { id, entries } = await openTournament(felt.api, { players: ["Ann", "Bo"] });

  const page = await open("laptop", "about:blank");
  let printed = "";
  page.on("console", (message) => message.type() === "log" && (printed += `${message.text()}\n`));
  await page.goto(`${site}/#${new URLSearchParams({ id, url: felt.origin, token: token.secret })}`);
  await expect(button(page, "Start with 2")).toBeVisible();
  expect(printed).toBe(examples["tuesday.mjs"].printed);

  await buyIn(felt.api, id, "Cy");
  await button(page, "Start with 3").click();
  await expect(page.getByRole("main")).toHaveText(/^\d+\/\d+ for 11\d\d s, 3 left$/);
  await bust(felt.api, id, entries[1]);
  await expect(page.getByRole("main")).toContainText("2 left");
  await expect(page.getByRole("listitem")).toHaveText(["Ann: active", "Bo: busted", "Cy: active"]);

  await felt.api.call("POST /api-tokens/{id}/revoke", { id: token.id });
  await expect(page).toHaveTitle("invalid_token");
  await expect(page.getByRole("main")).toHaveText("Connecting…");
  await expect(page.getByRole("listitem")).toHaveCount(0);
  server.close();
});
