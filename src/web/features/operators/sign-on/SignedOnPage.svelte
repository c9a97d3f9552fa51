<script lang="ts">
  import { onMount } from "svelte";
  import { goto } from "$app/navigation";
  import { returnFromProvider, session } from "#web/platform/index.ts";
  import { Button, Notice, Welcome } from "#web/ui/index.ts";

  let refusal = $state<string>();

  onMount(async () => {
    const path = await returnFromProvider(session.finishSignOn).catch((error: Error) => {
      refusal = error.message;
      return location.pathname;
    });
    // The provider's answer leaves the address bar and the history.
    await goto(path, { replaceState: true });
  });
</script>

<svelte:head><title>Single sign-on · Felt</title></svelte:head>

<Welcome title="Single sign-on" detail={refusal ? undefined : "Checking with your provider…"}>
  {#if refusal}
    <Notice tone="danger" title="That did not work">{refusal}</Notice>
    <Button kind="primary" href="/">{session.isLoggedIn ? "Back to Felt" : "Back to the log-in"}</Button>
  {/if}
</Welcome>
