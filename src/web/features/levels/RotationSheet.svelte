<script lang="ts">
  import { Field, Form, NumberField, SelectField, Sheet, Switch, useCloseSheet } from "#web/ui/index.ts";
  import type { Editor } from "./editor.svelte.ts";
  import { rotate, ROTATIONS } from "./rotation.ts";
  import { chipSteps } from "./suggest.ts";

  let { editor }: { editor: Editor } = $props();
  const close = useCloseSheet();
  const options = [
    ...Object.entries(ROTATIONS).map(([label, games]) => ({ label, value: games.join("\n") })),
    { label: "Your own", value: "" },
  ];
  let text = $state(options[0]?.value ?? "");
  let levelsPerGame = $state(1);
  let setsStakes = $state(true);
  const games = $derived(
    text
      .split("\n")
      .map((game) => game.trim())
      .filter(Boolean),
  );
  const fault = $derived(
    games.length === 0
      ? "Name at least one game."
      : games.some((game) => game.length > 40)
        ? "A game's name can have at most 40 characters."
        : undefined,
  );

  async function apply(): Promise<void> {
    if (levelsPerGame < 1) throw new Error("Each game needs at least one level.");
    const levels = rotate(
      editor.levels,
      { games, levelsPerGame, setsStakes },
      chipSteps(editor.levels, editor.chips()),
    );
    editor.change(editor.rows.map((row, index) => ({ ...row, level: levels[index] ?? row.level })));
    close();
  }
</script>

<Sheet title="Rotate games">
  <Form onsubmit={apply} submitLabel="Lay over the levels">
    <SelectField
      label="Rotation"
      {options}
      bind:value={() => (options.some(({ value }) => value === text) ? text : ""), (value) => (text = value)}
    />
    <Field label="Games, one to a line" unreadable={fault}>
      {#snippet children(control)}<textarea {...control} rows="6" bind:value={text}></textarea>{/snippet}
    </Field>
    <NumberField label="Levels per game" bind:value={levelsPerGame} />
    <Switch
      label="Set stakes to suit each game"
      hint="Limits and stud stakes follow from the big blind."
      bind:checked={setsStakes}
    />
  </Form>
</Sheet>

<style>
  textarea {
    padding-block: var(--s2);
  }
</style>
