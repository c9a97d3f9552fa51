<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import type { SettingsView } from "#contract/tournaments.ts";
  import { Button, Fault, NumberField, Switch } from "#web/ui/index.ts";

  interface Props {
    value: SettingsView["clock"];
    /** The path of these settings in the request, such as `settings.clock`. */
    prefix: string;
    isReadonly?: boolean;
  }

  let { value = $bindable(), prefix, isReadonly }: Props = $props();
  /** One for each warning that the settings allow. */
  const USUAL_SECONDS = [60, 30, 10, 120, 300];
  const { warningSeconds } = $derived(value);
  const path = (field: string): string => [prefix.replace(/\.$/, ""), field].filter(Boolean).join(".");

  function change(fields: Partial<Props["value"]>): void {
    value = { ...value, ...fields };
  }

  function addWarning(): void {
    const unused = USUAL_SECONDS.find((seconds) => !warningSeconds.includes(seconds)) ?? 60;
    change({ warningSeconds: [...warningSeconds, unused] });
  }
</script>

<div class="stack" role="group" aria-label="Warnings">
  <p class="muted small">
    {warningSeconds.length > 0
      ? "With this much of a level or break left, the timer turns amber and the console can chime."
      : "No warning is given before a level ends."}
  </p>
  <div class="warnings">
    {#each warningSeconds as seconds, index (index)}
      <div class="row warning">
        <div class="grow">
          <NumberField
            label="Warning {index + 1}"
            name={path(`warningSeconds.${index}`)}
            unit="s"
            disabled={isReadonly}
            bind:value={
              () => seconds,
              (typed) =>
                change({ warningSeconds: warningSeconds.map((each, at) => (at === index ? typed : each)) })
            }
          />
        </div>
        {#if !isReadonly}
          <Button
            kind="ghost"
            icon={X}
            label="Remove warning {index + 1}"
            onclick={() => change({ warningSeconds: warningSeconds.filter((_, at) => at !== index) })}
          />
        {/if}
      </div>
    {/each}
    {#if !isReadonly && warningSeconds.length < USUAL_SECONDS.length}
      <Button icon={Plus} onclick={addWarning}>Add a warning</Button>
    {/if}
  </div>
  <Fault name={path("warningSeconds")} />
</div>
<NumberField
  label="Shot clock"
  name={path("shotClockSeconds")}
  unit="s"
  hint="How long a player has to act once the clock is called."
  disabled={isReadonly}
  bind:value={() => value.shotClockSeconds, (shotClockSeconds) => change({ shotClockSeconds })}
/>
<Switch
  label="Start by itself"
  hint="At the start time, if one is set and enough players are in."
  disabled={isReadonly}
  bind:checked={() => value.startsByItself, (startsByItself) => change({ startsByItself })}
/>

<style>
  .warnings {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(148px, 1fr));
    align-items: end;
    gap: var(--s2);
  }
  .warning {
    --gap: 0;
    align-items: end;
  }
</style>
