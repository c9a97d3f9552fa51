<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { Card, Disclosure } from "#web/ui/index.ts";
  import Fields from "./Fields.svelte";
  import type { Field } from "./schemas.ts";
  import Words from "./Words.svelte";

  let { problem }: { problem: Field } = $props();

  const socket = `${location.origin.replace(/^http/, "ws")}/api/v1/live?topic=NAME`;
  const basics = {
    Address: `Routes are under \`${location.origin}/api/v1\`. Bodies and replies are JSON.`,
    Access:
      "Send `Authorization: Bearer TOKEN`. An admin issues tokens in the console, under API access. The roles rise from `viewer` through `cashier` and `floor` to `admin`.",
    Values:
      "Money is in whole minor units: 6000 is €60.00. Ids are opaque. Pass a list's `nextCursor` back as `cursor` until it is null.",
    "Live topics": `A WebSocket at \`${socket}\` sends \`{topic, version, data}\` at once and on each change. For a private topic, first send \`{"type": "auth", "token": "TOKEN"}\`.`,
  };
</script>

<Card title="Basics">
  {#snippet actions()}
    <a class="row small toned" data-tone="info" href="/api/v1/openapi.json" download="felt-openapi.json">
      <Download size={16} /> OpenAPI document
    </a>
  {/snippet}
  <dl class="columns small">
    {#each Object.entries(basics) as [title, text] (title)}
      <div>
        <dt><strong>{title}</strong></dt>
        <dd class="muted"><Words {text} /></dd>
      </div>
    {/each}
  </dl>
  <Disclosure title="Refusals" summary="Any route may give one">
    <p class="muted small">
      <Words
        text="A refusal is `application/problem+json` with a status from 400, and has changed nothing."
      />
    </p>
    <Fields fields={problem.fields} />
  </Disclosure>
</Card>

<style>
  a {
    min-height: var(--touch);
    padding: 0 var(--s3);
    font-weight: 600;
  }
  dl {
    gap: var(--s3) var(--s6);
  }
  dd {
    font-variant-numeric: normal;
  }
</style>
