<script lang="ts">
  import type { Report } from "#contract/core/journal.ts";
  import { Badge, Card, ListRow, type Tone } from "#web/ui/index.ts";
  import { checkName } from "../states.ts";

  let { checks }: { checks: Report["checks"] } = $props();
  const looks = new Map<string, { tone: Tone; word: string }>([
    ["ok", { tone: "success", word: "Good" }],
    ["off", { tone: "neutral", word: "Not in use" }],
    ["warning", { tone: "warning", word: "Take a look" }],
    ["fault", { tone: "danger", word: "Fault" }],
  ]);
</script>

<Card title="Health, when last heard" isFlush>
  {#each checks as { id, state }, index (index)}
    <ListRow title={checkName(id)}>
      <Badge tone={looks.get(state)?.tone}>{looks.get(state)?.word ?? state}</Badge>
    </ListRow>
  {/each}
</Card>
