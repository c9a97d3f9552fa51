<script lang="ts">
  import ShieldCheck from "@lucide/svelte/icons/shield-check";
  import { api, leaveForProvider } from "#web/platform/index.ts";
  import { Button, Notice } from "#web/ui/index.ts";

  let { label }: { label: string } = $props();
  let fault = $state<string>();

  async function start(): Promise<void> {
    fault = undefined;
    try {
      await leaveForProvider(await api.call("POST /auth/sign-on/start"), location.pathname + location.search);
    } catch (error) {
      fault = (error as Error).message;
    }
  }
</script>

<Button isLarge icon={ShieldCheck} onclick={start}>{label}</Button>
{#if fault}<Notice tone="danger" title="Use your PIN for now">{fault}</Notice>{/if}
