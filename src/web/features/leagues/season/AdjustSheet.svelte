<script lang="ts">
  import type { SeasonView } from "#contract/leagues.ts";
  import { POINT } from "#domain/points/units.ts";
  import { api, resource } from "#web/platform/index.ts";
  import {
    Form,
    NumberField,
    Segmented,
    SelectField,
    Sheet,
    TextField,
    toast,
    useCloseSheet,
  } from "#web/ui/index.ts";
  import { formatDay, signedPoints } from "../words.ts";

  let { season, player }: { season: SeasonView; player: { id: string; name: string } } = $props();
  const close = useCloseSheet();
  const nights = resource(() => api.all("GET /seasons/{id}/nights", { id: season.id }));
  let sign = $state(1);
  let hundredths = $state<number | null>(null);
  let reason = $state("");
  let tournamentId = $state<string | null>(null);

  async function save(): Promise<void> {
    const { id } = season;
    const points = (sign * (hundredths ?? 0) * 100) / POINT;
    const made = await api.call("POST /seasons/{id}/adjustments", {
      id,
      body: { playerId: player.id, points, reason, tournamentId },
    });
    toast.success(`${signedPoints(points)} for ${player.name}`, {
      label: "Undo",
      run: () => api.call("DELETE /seasons/{id}/adjustments/{adjustmentId}", { id, adjustmentId: made.id }),
    });
    close();
  }
</script>

<Sheet title="Adjust {player.name}">
  <Form onsubmit={save} submitLabel={sign > 0 ? "Give points" : "Take points"}>
    <Segmented
      label="Direction"
      options={[
        { value: 1, label: "Give" },
        { value: -1, label: "Take" },
      ]}
      bind:value={sign}
    />
    <NumberField label="Points" name="points" decimals={2} whenEmpty="" isFirst bind:value={hundredths} />
    <TextField
      label="Reason"
      name="reason"
      placeholder="Dealt the final table"
      maxlength={200}
      bind:value={reason}
    />
    <SelectField
      label="Part of"
      name="tournamentId"
      hint="Part of a night, it is dropped if that night is."
      options={[
        { value: null, label: "The season's total" },
        ...(nights.data ?? [])
          .filter(({ status }) => status === "scored")
          .reverse()
          .map((night) => ({ value: night.tournamentId, label: `${formatDay(night.date)} · ${night.name}` })),
      ]}
      bind:value={tournamentId}
    />
  </Form>
</Sheet>
