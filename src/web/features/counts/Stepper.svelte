<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Button, toast } from "#web/ui/index.ts";
  import { countDown, countUp } from "./actions.ts";
  import type { Counter } from "./counters.ts";

  let { tournament, counter }: { tournament: OpenTournament; counter: Counter } = $props();
  const { kind, label, one, value, detail, isOpen } = $derived(counter);

  // Three quick taps are three players, so the button never waits for the last one's answer.
  const step = (count: typeof countUp | typeof countDown): void =>
    void count(tournament, kind).catch(toast.error);
</script>

<div class="row stepper" role="group" aria-label={label}>
  <div class="grow words">
    <strong>{label}</strong>
    <span class="muted small">{detail}</span>
  </div>
  {#if tournament.canSell}
    <Button
      isLarge
      icon={Minus}
      label="Take off {one}"
      disabled={value === 0}
      onclick={() => step(countDown)}
    />
  {/if}
  <output class="figure">{formatNumber(value)}</output>
  {#if tournament.canSell}
    <Button
      isLarge
      icon={Plus}
      tone="success"
      label="Add {one}"
      disabled={!isOpen}
      onclick={() => step(countUp)}
    />
  {/if}
</div>

<style>
  .stepper {
    --touch: 56px;
    gap: var(--s1);
    touch-action: manipulation;
  }
  .words {
    display: grid;
    line-height: 1.3;
  }
  strong {
    font-size: var(--text-l);
  }
  output {
    min-width: 56px;
    font-size: 1.75rem;
    font-weight: 650;
    text-align: center;
  }
</style>
