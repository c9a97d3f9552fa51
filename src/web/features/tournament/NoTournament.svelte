<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Repeat from "@lucide/svelte/icons/repeat";
  import Spade from "@lucide/svelte/icons/spade";
  import { can, resource } from "#web/platform/index.ts";
  import { Button, Card, Empty, Skeleton } from "#web/ui/index.ts";
  import { pastNights, repeatPath } from "./past-nights.ts";

  const past = resource(pastNights);
  const night = $derived(past.data?.[0]);
  const detail = $derived.by(() => {
    if (!can("floor")) return "It will show here as soon as the floor opens one.";
    return night
      ? `Run ${night.name} again, or start from a template.`
      : "Pick a template and open the desk. It takes under a minute.";
  });
</script>

{#if !past.data && !past.error}
  <Skeleton />
{:else}
  <Card>
    <Empty icon={Spade} title="No tournament tonight yet" {detail}>
      {#if can("floor")}
        <div class="stack">
          {#if night}
            <Button kind="primary" isLarge icon={Repeat} href={repeatPath(night.id)}>{night.offer}</Button>
          {/if}
          <Button kind={night ? "plain" : "primary"} isLarge icon={Plus} href="/tournaments/new">
            New tournament
          </Button>
        </div>
      {/if}
    </Empty>
  </Card>
{/if}
