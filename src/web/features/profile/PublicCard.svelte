<script lang="ts">
  import type { PlayerView } from "#contract/players.ts";
  import type { NameChoice } from "#domain/players/public-name.ts";
  import { api, can } from "#web/platform/index.ts";
  import { Card, createPress, SelectField, type Option } from "#web/ui/index.ts";
  import PinButton from "./PinButton.svelte";

  const OPTIONS: Option<NameChoice>[] = [
    { value: "full", label: "Full name" },
    { value: "short", label: "First name and initial" },
    { value: "nickname", label: "Nickname" },
    { value: "hidden", label: "Hidden" },
  ];

  let { player, onsaved }: { player: PlayerView; onsaved: () => void } = $props();
  const press = createPress();
  let choice = $derived(player.nameChoice);

  const hint = $derived.by(() => {
    if (player.publicName !== null) return `Shown as ${player.publicName}.`;
    return player.nameChoice === "nickname"
      ? "Shown as Anonymous until they have a nickname."
      : "Shown as Anonymous.";
  });

  async function choose(nameChoice: NameChoice): Promise<void> {
    choice = nameChoice;
    try {
      await api.call("PATCH /players/{id}", { id: player.id, body: { nameChoice } });
      onsaved();
    } catch (error) {
      choice = player.nameChoice;
      throw error;
    }
  }
</script>

<Card title="TVs and phones">
  <SelectField
    label="Public name"
    {hint}
    options={OPTIONS.slice(
      OPTIONS.findIndex(({ value }) => value === (player.feltProfile?.nameChoice ?? "full")),
    )}
    disabled={!can("floor") || press.isBusy}
    bind:value={() => choice, (next) => void press.run(() => choose(next))}
  />
  <PinButton id={player.id} name={player.name} />
</Card>
