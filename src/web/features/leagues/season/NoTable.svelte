<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-exclamation-point";
  import Medal from "@lucide/svelte/icons/medal";
  import type { SeasonView } from "#contract/leagues.ts";
  import { can } from "#web/platform/index.ts";
  import { Button, Empty } from "#web/ui/index.ts";
  import { seasonHref } from "../words.ts";

  let { season, problem }: { season: SeasonView; problem?: string | null } = $props();
</script>

<Empty
  icon={problem ? CircleAlert : Medal}
  title={problem ? "The formula for totals fails" : "No nights scored yet"}
  detail={problem ?? "Switch this league on for a tournament, and its points come here as it finishes."}
>
  {#if can("floor") && !season.isArchived}
    <Button href="{seasonHref(season.id)}/rules">Set the rules</Button>
    {#if !problem}<Button href="?show=nights">Add a past night</Button>{/if}
  {/if}
</Empty>
