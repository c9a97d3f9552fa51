<script lang="ts">
  import Database from "@lucide/svelte/icons/database";
  import RadioTower from "@lucide/svelte/icons/radio-tower";
  import Server from "@lucide/svelte/icons/server";
  import { admin, refreshing, resource } from "#core-web/platform/index.ts";
  import { Badge, Card, ListRow } from "#web/ui/index.ts";

  const health = refreshing(resource(() => admin.api.call("GET /health")));
  const known = $derived(health.error ? undefined : health.data);
  const servers = $derived([
    {
      ...{ title: "Core", icon: Server, answers: health.error ? false : known && true },
      good: known && `Felt ${known.version}`,
      bad: "Venues play on, and catch up when it is back.",
    },
    {
      ...{ title: "PostgreSQL", icon: Database, answers: known?.hasDatabase },
      good: "Holds all that venues have sent.",
      bad: "Nothing is taken in. Venues keep their events until it is back.",
    },
    {
      ...{ title: "NATS", icon: RadioTower, answers: known?.hasBroker },
      good: "Carries the venues' journals.",
      bad: "Venues fall behind, and catch up when it is back.",
    },
  ]);
</script>

<!-- A server that is down explains the rest, so it goes first. -->
<div style:order={servers.some(({ answers }) => answers === false) ? -1 : 0}>
  <Card title="Servers" isFlush>
    {#each servers as { title, icon, answers, good, bad } (title)}
      <ListRow {title} {icon} detail={answers === false ? bad : good}>
        {#if answers !== undefined}
          <Badge tone={answers ? "success" : "danger"}>{answers ? "Answers" : "No answer"}</Badge>
        {/if}
      </ListRow>
    {/each}
  </Card>
</div>
