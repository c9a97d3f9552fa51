<script lang="ts">
  import { Card, CopyBox, Notice, Welcome } from "#web/ui/index.ts";

  let { isBusy, refusal }: { isBusy: boolean; refusal: string | undefined } = $props();
</script>

<svelte:head><title>Sign in · Felt</title></svelte:head>

{#if isBusy}
  <Welcome title="Felt Core" detail="Signing you in…" />
{:else}
  <Welcome
    title="Sign in to Felt Core"
    detail="There is no password. You sign in with a link that works once."
  >
    {#if refusal}<Notice tone="danger" title="That did not sign you in">{refusal}</Notice>{/if}
    <Card>
      <p>Run this on the computer where Core runs, and open the link that it prints:</p>
      <CopyBox text="felt core sign-in" label="Copy the command" />
      <p class="muted small">A link lasts 15 minutes, and keeps you signed in for 12 hours.</p>
    </Card>
  </Welcome>
{/if}
