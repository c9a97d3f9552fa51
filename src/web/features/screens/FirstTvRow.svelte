<script lang="ts">
  import Tv from "@lucide/svelte/icons/tv";
  import { ListRow } from "#web/ui/index.ts";
  import { screens } from "./screens.ts";
</script>

{#if screens.isKnown && screens.paired.length === 0}
  <ListRow icon={Tv} title="Put the clock on a TV" detail="Any TV with a browser will do" href="/screens" />
{/if}
