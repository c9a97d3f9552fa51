<script lang="ts">
  import type { ThemeView } from "#contract/themes.ts";
  import { CLOCK_FIELDS, type ClockField, type ScreenSettings } from "#domain/screens/settings.ts";
  import { Card, Disclosure, Segmented, SelectField, TextField } from "#web/ui/index.ts";
  import Choice from "../Choice.svelte";
  import { fieldNames, languageNames, optionsOf } from "../words.ts";

  interface Props {
    settings: ScreenSettings;
    themes: ThemeView[];
    /** Told of the view in which the change can be seen. */
    onpick: (view: "clock" | "welcome") => void;
  }

  const layouts = [
    { value: "board", label: "Board" },
    { value: "bar", label: "Bar" },
  ] as const;

  let { settings = $bindable(), themes, onpick }: Props = $props();
  const themeOptions = $derived([
    { value: null, label: "The venue's" },
    ...themes.map(({ id, name }) => ({ value: id, label: name })),
  ]);
  const shownCount = $derived(CLOCK_FIELDS.length - settings.hiddenFields.length);

  function toggle(field: ClockField): void {
    const { hiddenFields } = settings;
    settings.hiddenFields = CLOCK_FIELDS.filter((each) => hiddenFields.includes(each) !== (each === field));
    onpick("clock");
  }
</script>

<Card title="Look">
  <Segmented
    label="Clock layout"
    options={[...layouts]}
    bind:value={
      () => settings.layout,
      (layout) => {
        settings.layout = layout;
        onpick("clock");
      }
    }
  />
  <div class="columns" style:--column="130px">
    <SelectField
      label="Theme"
      name="settings.themeId"
      options={themeOptions}
      bind:value={
        () => themes.find(({ id }) => id === settings.themeId)?.id ?? null, (id) => (settings.themeId = id)
      }
    />
    <SelectField
      label="Language"
      options={[{ value: null, label: "The venue's" }, ...optionsOf(languageNames)]}
      bind:value={settings.language}
    />
  </div>
  <div>
    <Disclosure title="On the clock" summary="{shownCount} of {CLOCK_FIELDS.length} fields">
      <div class="fields">
        {#each CLOCK_FIELDS as field (field)}
          <Choice isChosen={!settings.hiddenFields.includes(field)} onclick={() => toggle(field)}>
            {fieldNames[field]}
          </Choice>
        {/each}
      </div>
    </Disclosure>
    <Disclosure title="Welcome text" summary={settings.welcome.headline}>
      <div class="stack" onfocusin={() => onpick("welcome")}>
        <TextField
          label="Headline"
          name="settings.welcome.headline"
          maxlength={80}
          bind:value={settings.welcome.headline}
        />
        <TextField
          label="Message"
          name="settings.welcome.message"
          maxlength={240}
          hint="Both are shown on the Welcome view."
          bind:value={settings.welcome.message}
        />
      </div>
    </Disclosure>
  </div>
</Card>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
    gap: var(--s2);
  }
</style>
