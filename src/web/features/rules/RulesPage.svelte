<script lang="ts">
  import Armchair from "@lucide/svelte/icons/armchair";
  import CalendarCheck from "@lucide/svelte/icons/calendar-check";
  import CirclePlus from "@lucide/svelte/icons/circle-plus";
  import Crosshair from "@lucide/svelte/icons/crosshair";
  import DoorOpen from "@lucide/svelte/icons/door-open";
  import Layers from "@lucide/svelte/icons/layers";
  import Medal from "@lucide/svelte/icons/medal";
  import Repeat from "@lucide/svelte/icons/repeat";
  import Scale from "@lucide/svelte/icons/scale";
  import Spade from "@lucide/svelte/icons/spade";
  import Swords from "@lucide/svelte/icons/swords";
  import Ticket from "@lucide/svelte/icons/ticket";
  import Zap from "@lucide/svelte/icons/zap";
  import { Fold, Title, watch } from "#web/features/play/index.ts";
  import type { Icon } from "#web/ui/types.ts";
  import { words } from "./words/index.ts";

  type Topic = keyof (typeof words.current)["topics"];

  // An event links to its format's kind, so those are the keys.
  const FORMATS: [Topic, Icon][] = [
    ["regular", Spade],
    ["hyperTurbo", Zap],
    ["bounty", Crosshair],
    ["sitAndGo", Armchair],
    ["headsUp", Swords],
    ["shootout", Medal],
    ["satellite", Ticket],
    ["multiFlight", Layers],
  ];
  const PLAY: [Topic, Icon][] = [
    ["reserving", CalendarCheck],
    ["entries", DoorOpen],
    ["rebuys", Repeat],
    ["addOns", CirclePlus],
    ["balancing", Scale],
  ];

  const house = watch("lobby/house-rules");
  const say = $derived(words.current);
</script>

{#snippet group(heading: string, topics: [Topic, Icon][])}
  <h2 class="eyebrow">{heading}</h2>
  {#each topics as [id, icon] (id)}
    <Fold {id} {icon} title={say.topics[id].title}>
      <div class="padded stack">
        {#each say.topics[id].text as paragraph, index (index)}<p>{paragraph}</p>{/each}
      </div>
    </Fold>
  {/each}
{/snippet}

<Title text={say.rules} />
{#if house.current?.text}
  <h2 class="eyebrow">{say.houseRules}</h2>
  <p class="panel padded house" dir="auto">{house.current.text}</p>
{/if}
{@render group(say.formats, FORMATS)}
{@render group(say.play, PLAY)}
<p class="muted small footnote">{say.lastWord}</p>

<style>
  .house {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
