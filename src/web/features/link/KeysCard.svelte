<script lang="ts">
  import LogOut from "@lucide/svelte/icons/log-out";
  import RotateKey from "@lucide/svelte/icons/rotate-ccw-key";
  import type { CoreView } from "#contract/link.ts";
  import { formatDate, venue } from "#web/platform/index.ts";
  import { Button, Card, Facts, sheets } from "#web/ui/index.ts";
  import { askToLeave, rotateKeys } from "./actions.ts";
  import CodeSheet from "./CodeSheet.svelte";

  let { core }: { core: CoreView } = $props();
  const { keys, state } = $derived(core);
  const { isHosted } = $derived(venue.current);
</script>

{#if state !== "revoked"}
  <Card title="Keys">
    <Facts
      rows={[
        { label: "API key ends in", value: keys.ending },
        { label: "Issued", value: formatDate(keys.issuedAt) },
        { label: "Good until", value: formatDate(keys.expiresAt) },
      ]}
    />
    <p class="muted small">
      Felt renews them every year. A backup holds them too, so rotate them if one has gone astray.
    </p>
    <div class="row wrap">
      <Button icon={RotateKey} disabled={state === "fenced" || state === "forked"} onclick={rotateKeys}>
        Rotate keys
      </Button>
      {#if !isHosted}<Button onclick={() => sheets.open(CodeSheet, {})}>Enter a new code</Button>{/if}
    </div>
  </Card>
{/if}
{#if isHosted}
  <p class="muted small">This venue is hosted, so it stays with the Core that hosts it.</p>
{:else}
  <Button kind="ghost" tone="danger" icon={LogOut} onclick={() => askToLeave(core)}>Leave Core</Button>
{/if}
