<script lang="ts">
  import { fromStore } from "svelte/store";
  import { can, live } from "#web/platform/index.ts";
  import { Page, Skeleton } from "#web/ui/index.ts";
  import JoinCard from "./JoinCard.svelte";
  import KeysCard from "./KeysCard.svelte";
  import LeftBehindCard from "./LeftBehindCard.svelte";
  import StateCard from "./StateCard.svelte";
  import WaitingCard from "./WaitingCard.svelte";

  const link = fromStore(live.view("core"));
  const core = $derived(link.current?.core);
  const isSetAside = $derived(core?.state === "fenced" || core?.state === "forked");
</script>

<Page title="Core" back="/more" isNarrow>
  {#if core === undefined}
    <Skeleton />
  {:else if core === null}
    <JoinCard />
  {:else}
    <StateCard {core} />
    {#if can("admin") && core.superseded > 0 && !isSetAside}<LeftBehindCard {core} />{/if}
    <WaitingCard {core} />
    {#if can("admin")}<KeysCard {core} />{/if}
  {/if}
</Page>
