<script lang="ts">
  import VolumeOff from "@lucide/svelte/icons/volume-off";
  import { api, resource, venue } from "#web/platform/index.ts";
  import { Notice } from "#web/ui/index.ts";

  const speech = resource(() => api.call("GET /automation/speech"));
</script>

{#if speech.data?.isAvailable === false}
  <Notice tone="warning" icon={VolumeOff} title="Only a screen with a voice of its own can announce">
    {#if venue.current.isHosted}Most TVs have none, and a hosted venue cannot speak for them. A laptop as the
      screen has one.{:else}
      Most TVs have none. Install espeak-ng on the computer that runs Felt, and Felt speaks for them:
      <code>sudo apt-get install espeak-ng</code>{/if}
  </Notice>
{/if}

<style>
  code {
    display: block;
  }
</style>
