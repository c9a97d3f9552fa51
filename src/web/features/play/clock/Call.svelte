<script lang="ts">
  import Megaphone from "@lucide/svelte/icons/megaphone";
  import type { Scene } from "../parts/scene.ts";

  let { scene }: { scene: Scene } = $props();
</script>

{#if scene.tournament.alternatesCalled.length > 0}
  <p class="row" role="alert">
    <Megaphone size={22} />{scene.messages.calling(scene.tournament.alternatesCalled)}
  </p>
{/if}

<style>
  p {
    gap: var(--s3);
    padding: var(--s3) var(--s4);
    border-radius: 18px;
    background: var(--warning);
    color: var(--on-colour);
    font-weight: 650;
  }
</style>
