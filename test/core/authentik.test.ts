// Authentik itself does not run here. These hold the blueprints to what Felt needs of them.
import { readFileSync } from "node:fs";
import { format } from "node:util";
import { expect, test } from "vitest";
import { parseDocument } from "yaml";
import { ROLES } from "#domain/roles.ts";

/** With its tags worked out: `!KeyOf` gives the entry's id, and throws unless that entry comes earlier. */
function entriesOf(name) {
  const text = readFileSync(new URL(`../../deploy/core/authentik/${name}.yaml`, import.meta.url), "utf8");
  const tag = (name, collection) => ({
    ...{ tag: `!${name}`, collection },
    resolve: (value) => ({ [name]: collection ? value.toJSON() : value }),
  });
  const document = parseDocument(text, {
    customTags: [tag("Context"), tag("KeyOf"), tag("Format", "seq"), tag("Find", "seq")],
  });
  expect([...document.errors, ...document.warnings]).toEqual([]);
  const { context, entries } = document.toJS();
  const ids = [];
  return entries.map((entry) => {
    const worked = JSON.parse(JSON.stringify(entry), (_, value) => {
      if (value?.Context) expect(context).toHaveProperty(value.Context);
      if (value?.KeyOf) expect(ids).toContain(value.KeyOf);
      return context[value?.Context] ?? value?.KeyOf ?? (value?.Format ? format(...value.Format) : value);
    });
    ids.push(entry.id);
    return { ...worked.identifiers, ...worked.attrs, id: worked.id, model: worked.model.split(".")[1] };
  });
}

const ofModel = (entries, model) => entries.filter((entry) => entry.model === model);
const admitted = (entries) =>
  ofModel(entries, "policybinding").map(({ group }) => entries.find(({ id }) => id === group).name);

test("Core's blueprint admits Core's group, and checks a second factor before it logs anyone in", () => {
  const entries = entriesOf("felt-core");
  expect(admitted(entries)).toEqual(["felt-admins"]);
  expect(ofModel(entries, "oauth2provider")).toMatchObject([
    {
      authentication_flow: "flow",
      redirect_uris: [{ matching_mode: "strict", url: "https://core.example.com/admin/signed-on" }],
    },
  ]);
  const stages = ofModel(entries, "flowstagebinding").sort((one, other) => one.order - other.order);
  expect(stages.map(({ stage }) => stage.Find?.[0].split(".")[1] ?? stage)).toEqual([
    "identificationstage",
    "passwordstage",
    "second-factor",
    "userloginstage",
  ]);
  expect(ofModel(entries, "authenticatorvalidatestage")).toMatchObject([
    { not_configured_action: "configure" },
  ]);
});

test("a venue's blueprint has a group for each role, and comes back to the console's page", () => {
  const entries = entriesOf("felt-venue");
  expect(admitted(entries).sort()).toEqual(ROLES.map((role) => `felt-venue-anchor-${role}`).sort());
  expect(ofModel(entries, "scopemapping")[0].expression).toContain('"felt-venue-anchor-" + role');
  const [{ redirect_uris: uris }] = ofModel(entries, "oauth2provider");
  expect(uris.map(({ url }) => new URL(url).pathname)).toEqual(["/signed-on", "/signed-on"]);
});
