<script lang="ts">
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, Form, NumberField, Sheet, useCloseSheet } from "#web/ui/index.ts";
  import { movesOf } from "../moves.ts";

  const USUAL_MINUTES = [5, 10, 15];

  interface Props {
    tournament: OpenTournament;
    /** Puts the focus in the field. After a tap, that would raise a keyboard over the usual lengths. */
    isFromHotkey?: boolean;
  }

  let { tournament, isFromHotkey }: Props = $props();
  const close = useCloseSheet();
  let minutes = $state(20);

  async function start(length: number): Promise<void> {
    await movesOf(tournament).startBreak(length);
    close();
  }
</script>

<Sheet title="Take a break">
  <p class="muted">The level's time stands still, and goes on by itself afterwards.</p>
  <div class="row">
    {#each USUAL_MINUTES as length (length)}
      <Button isLarge isWide tone="break" onclick={() => start(length)}>{length} min</Button>
    {/each}
  </div>
  <Form submitLabel="Start the break" tone="break" onsubmit={() => start(minutes)}>
    <NumberField
      label="Another length"
      name="minutes"
      unit="min"
      isFirst={isFromHotkey}
      bind:value={minutes}
    />
  </Form>
</Sheet>
