<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import TriangleAlert from "@lucide/svelte/icons/triangle-exclamation-point";
  import { untrack } from "svelte";
  import { undoAction } from "#web/features/activity/index.ts";
  import { Chip } from "#web/features/blocks/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api, formatNumber, resource } from "#web/platform/index.ts";
  import { Form, Loaded, Notice, SelectField, Sheet, toast, useCloseSheet } from "#web/ui/index.ts";
  import ChangeField from "./ChangeField.svelte";
  import { theChips } from "./words.ts";

  let { tournament, value: offered }: { tournament: OpenTournament; value: number } = $props();
  const close = useCloseSheet();
  const { id } = untrack(() => tournament);
  const ledger = resource(() => api.call("GET /tournaments/{id}/chips", { id }));
  let value = $state(untrack(() => offered));
  let race = $state<{ sign: 1 | -1; chips: number | null }>({ sign: 1, chips: null });

  const inPlay = $derived(ledger.data?.denominations ?? []);
  const going = $derived(inPlay.find((chip) => chip.value === value));
  const larger = $derived(inPlay.find((chip) => chip.value > value));

  async function colorUp(): Promise<void> {
    const body = { value, chips: race.sign * (race.chips ?? 0) };
    const { actionId } = await api.call("POST /tournaments/{id}/chips/color-ups", { id, body });
    toast.success(`Coloured up ${theChips(value)}`, undoAction(tournament, actionId));
    close();
  }
</script>

<Sheet title="Colour up">
  <Loaded from={ledger}>
    <Form
      onsubmit={colorUp}
      submitLabel="Take {theChips(value)} out"
      tone={going?.lastNeed ? "warning" : undefined}
    >
      {#if going && larger}
        <div class="row swap">
          <Chip colorHex={going.colorHex} value={going.value} size={72} />
          <span class="muted"><ArrowRight size={22} /></span>
          <Chip colorHex={larger.colorHex} value={larger.value} size={72} />
        </div>
      {/if}
      {#if going?.lastNeed}
        <Notice
          tone="warning"
          icon={TriangleAlert}
          title="Level {going.lastNeed.level} still needs {theChips(value)}"
        >
          Its {formatNumber(going.lastNeed.stake)} cannot be paid without them.
        </Notice>
      {/if}
      <SelectField
        label="Chip that goes"
        name="value"
        options={inPlay.slice(0, -1).map((chip) => ({
          value: chip.value,
          label: `${formatNumber(chip.value)} ${chip.label}`,
        }))}
        bind:value
      />
      <ChangeField {tournament} label="Difference from the race" whenEmpty="None" bind:change={race} />
    </Form>
  </Loaded>
</Sheet>

<style>
  .swap {
    justify-content: center;
    gap: var(--s4);
  }
  .swap span {
    display: flex;
  }
</style>
