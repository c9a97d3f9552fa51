<script lang="ts">
  import ShieldCheck from "@lucide/svelte/icons/shield-check";
  import { admin, leaveForProvider, resource } from "#core-web/platform/index.ts";
  import { Button, Card, CopyBox, Loaded, Notice, Welcome } from "#web/ui/index.ts";

  let { isBusy, refusal = $bindable() }: { isBusy: boolean; refusal: string | undefined } = $props();
  const way = resource(() => admin.api.call("GET /admin/sign-on"));

  async function start(): Promise<void> {
    // Or the provider would give the same answer again, without asking.
    const body = { asksAgain: refusal !== undefined };
    refusal = undefined;
    try {
      await leaveForProvider(
        await admin.api.call("POST /admin/sign-on/start", { body }),
        location.pathname + location.search,
      );
    } catch (error) {
      refusal = (error as Error).message;
    }
  }
</script>

<svelte:head><title>Sign in · Felt</title></svelte:head>

{#if isBusy}
  <Welcome title="Felt Core" detail="Signing you in…" />
{:else}
  <Welcome title="Sign in to Felt Core">
    {#if refusal}<Notice tone="danger" title="That did not sign you in">{refusal}</Notice>{/if}
    <Card>
      <Loaded from={way}>
        {#snippet children({ providerHost })}
          {#if providerHost}
            <p>Admins sign on at <strong>{providerHost}</strong>, with a second factor.</p>
            <Button kind="primary" isLarge icon={ShieldCheck} onclick={start}>Sign on</Button>
            <p class="muted small">You stay signed in for 12 hours.</p>
          {:else}
            <p>
              There is no password. Run this on the computer where Core runs, and open the link that it
              prints:
            </p>
            <CopyBox text="felt core sign-in" label="Copy the command" />
            <p class="muted small">
              A link works once, within 15 minutes, and keeps you signed in for 12 hours.
            </p>
          {/if}
        {/snippet}
      </Loaded>
    </Card>
  </Welcome>
{/if}

<style>
  strong {
    overflow-wrap: anywhere;
  }
</style>
