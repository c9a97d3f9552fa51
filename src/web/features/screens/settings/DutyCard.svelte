<script lang="ts">
  import type { ScreenRecord } from "#contract/screens.ts";
  import type { ScreenSettings } from "#domain/screens/settings.ts";
  import { current } from "#web/features/tournament/index.ts";
  import { Card, Disclosure, SelectField, Switch } from "#web/ui/index.ts";
  import { screens } from "../screens.ts";
  import { optionsOf, viewNames } from "../words.ts";

  let { settings = $bindable(), screen }: { settings: ScreenSettings; screen: ScreenRecord } = $props();
  const others = $derived(screens.paired.filter(({ id }) => id !== screen.id));
  const speaker = $derived(others.find((each) => each.group === screen.group && each.settings.playsSound));
  const tournaments = $derived([
    { value: null, label: "Whichever is on" },
    ...current.listed.map(({ id, name }) => ({ value: id, label: name })),
  ]);
  // One whose tournament is long over follows the night again.
  const followed = $derived(current.listed.find(({ id }) => id === settings.tournamentId)?.id ?? null);
  let modelId = $state<string | null>(null);

  function copy(id: string | null): void {
    modelId = id;
    const model = others.find((each) => each.id === id);
    if (model) settings = { ...structuredClone(model.settings), playsSound: settings.playsSound };
  }
</script>

<Card>
  <SelectField
    label="Tournament"
    options={tournaments}
    bind:value={() => followed, (id) => (settings.tournamentId = id)}
  />
  <div>
    <Switch
      label="Plays the sounds"
      hint={speaker ? `Only one screen in a group does. Now it is ${speaker.name}.` : `For ${screen.group}.`}
      bind:checked={settings.playsSound}
    />
    <Disclosure
      title={others.length > 0 ? "Lock and copy" : "Lock"}
      summary={settings.lock ? `Locked on ${viewNames[settings.lock]}` : undefined}
    >
      <SelectField
        label="Lock on"
        hint="It stays on that view, whatever its slides say or is shown on all."
        options={[{ value: null, label: "Not locked" }, ...optionsOf(viewNames)]}
        bind:value={settings.lock}
      />
      {#if others.length > 0}
        <SelectField
          label="Copy the settings of"
          options={[
            { value: null, label: "Choose a screen" },
            ...others.map(({ id, name, group }) => ({ value: id, label: `${name}, ${group}` })),
          ]}
          bind:value={() => modelId, copy}
        />
      {/if}
    </Disclosure>
  </div>
</Card>
