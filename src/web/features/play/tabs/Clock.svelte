<script lang="ts">
  import Ban from "@lucide/svelte/icons/ban";
  import Search from "@lucide/svelte/icons/search";
  import Call from "../clock/Call.svelte";
  import Counts from "../clock/Counts.svelte";
  import Face from "../clock/Face.svelte";
  import Notice from "../clock/Notice.svelte";
  import Podium from "../clock/Podium.svelte";
  import Install from "../install/Install.svelte";
  import Blank from "../parts/Blank.svelte";
  import Followed from "../parts/Followed.svelte";
  import { words } from "../words/index.ts";
</script>

<Followed tab={words.current.clock}>
  {#snippet children(scene)}
    {#if scene.tournament.phase === "cancelled"}
      <Blank icon={Ban} title={scene.messages.cancelled} detail={scene.messages.cancelledHelp} />
    {:else if scene.tournament.phase === "completed"}
      <Podium {scene} />
      <Counts {scene} />
    {:else}
      <Call {scene} />
      <Face {scene} />
      <Notice {scene} />
      <Counts {scene} />
      {#if !scene.tournament.isCountsOnly}
        <a class="action" href="/play/seats"><Search size={18} />{words.current.findSeat}</a>
      {/if}
    {/if}
  {/snippet}
</Followed>
<Install />
