<script lang="ts">
  import Calendar from "@lucide/svelte/icons/calendar";
  import Repeat from "@lucide/svelte/icons/repeat";
  import { api, can } from "#web/platform/index.ts";
  import { Badge, Card, ListRow, sheets } from "#web/ui/index.ts";
  import { lobbyResource } from "../follow.svelte.ts";
  import { patternInWords } from "../words.ts";
  import PlanSheet from "./PlanSheet.svelte";

  const plans = lobbyResource(() => api.all("GET /event-plans"));
</script>

{#if plans.data?.length}
  <Card title="Plans" isFlush>
    {#each plans.data as plan (plan.id)}
      <ListRow
        icon={plan.weekdays.length > 0 ? Repeat : Calendar}
        title={plan.name}
        detail={patternInWords(plan)}
        opens
        onclick={can("floor") ? () => sheets.open(PlanSheet, { plan }) : undefined}
      >
        {#if plan.isBehindTemplate}<Badge tone="warning">Template changed</Badge>{/if}
      </ListRow>
    {/each}
  </Card>
{/if}
