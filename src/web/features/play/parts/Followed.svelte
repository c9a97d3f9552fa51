<script lang="ts">
  import Spade from "@lucide/svelte/icons/spade";
  import type { Snippet } from "svelte";
  import { followed } from "../venue/followed.svelte.ts";
  import { tournaments } from "../venue/topics.ts";
  import { words } from "../words/index.ts";
  import Blank from "./Blank.svelte";
  import Chooser from "./Chooser.svelte";
  import type { Scene } from "./scene.ts";
  import Ticking from "./Ticking.svelte";
  import Waiting from "./Waiting.svelte";

  /** A tab about the followed tournament: its name, the chooser, and what shows while there is none. */
  let { tab, children }: { tab: string; children: Snippet<[Scene]> } = $props();

  const ORDER = ["playing", "registration", "completed", "cancelled"];
  const items = $derived(
    [...(tournaments.current?.items ?? [])].sort((a, b) => ORDER.indexOf(a.stage) - ORDER.indexOf(b.stage)),
  );
</script>

<Chooser label={words.current.tournament} {tab} {items} id={followed.id} onchoose={followed.choose} />
{#if followed.tournament && followed.schedule}
  {#key followed.id}
    <Ticking tournament={followed.tournament} schedule={followed.schedule} {children} />
  {/key}
{:else if tournaments.current && !followed.id}
  <Blank icon={Spade} title={words.current.nothingOn} detail={words.current.nothingOnHelp} />
{:else}
  <Waiting />
{/if}
