<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Trash from "@lucide/svelte/icons/trash";
  import type { SettingsView } from "#contract/tournaments.ts";
  import { Button, Disclosure, Fault, NumberField, TextField, useFault } from "#web/ui/index.ts";

  interface Props {
    extras: SettingsView["payouts"]["extras"];
    name: string;
    isReadonly?: boolean;
  }

  let { extras = $bindable(), name, isReadonly }: Props = $props();
  const MOST = 50;
  const { form } = useFault(() => undefined);

  function add(): void {
    extras = [...extras, { place: (extras.at(-1)?.place ?? 0) + 1, label: "" }];
  }

  function remove(index: number): void {
    extras = extras.toSpliced(index, 1);
    form?.forget(name);
  }
</script>

<Disclosure
  title="Non-cash prizes"
  summary={extras
    .map(({ label }) => label)
    .filter(Boolean)
    .join(", ") || "None"}
>
  <p class="muted small">Such as a trophy or a seat, on top of the money for that place.</p>
  {#each extras as extra, index (extra)}
    <div class="row prize">
      <div class="place">
        <NumberField
          label="Place"
          name="{name}.{index}.place"
          isLabelHidden={index > 0}
          disabled={isReadonly}
          bind:value={extra.place}
        />
      </div>
      <div class="grow">
        <TextField
          label="Prize"
          name="{name}.{index}.label"
          placeholder="Trophy"
          isLabelHidden={index > 0}
          disabled={isReadonly}
          bind:value={extra.label}
        />
      </div>
      {#if !isReadonly}<Button
          kind="ghost"
          icon={Trash}
          label="Remove {extra.label || 'this prize'}"
          onclick={() => remove(index)}
        />{/if}
    </div>
  {/each}
  <Fault {name} />
  {#if !isReadonly && extras.length < MOST}<div class="row">
      <Button icon={Plus} onclick={add}>Add a prize</Button>
    </div>{/if}
</Disclosure>

<style>
  .prize {
    align-items: end;
  }
  .place {
    width: 64px;
  }
</style>
