<script lang="ts">
  import Ban from "@lucide/svelte/icons/ban";
  import { satelliteOf } from "#client/progress/stage.ts";
  import Call from "../clock/Call.svelte";
  import Counts from "../clock/Counts.svelte";
  import Face from "../clock/Face.svelte";
  import Links from "../clock/Links.svelte";
  import Notice from "../clock/Notice.svelte";
  import Podium from "../clock/Podium.svelte";
  import SeatWinners from "../clock/SeatWinners.svelte";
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
      {#if satelliteOf(scene.tournament)}<SeatWinners {scene} />{:else}<Podium {scene} />{/if}
      <Counts {scene} />
      <Links {scene} />
    {:else}
      <Call {scene} />
      <Face {scene} />
      <Notice {scene} />
      <Counts {scene} />
      <Links {scene} />
    {/if}
  {/snippet}
</Followed>
<Install />
