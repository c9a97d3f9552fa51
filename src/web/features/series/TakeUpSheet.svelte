<script lang="ts">
  import type { HostingView } from "#contract/series.ts";
  import { counted } from "#domain/words.ts";
  import { api, resource } from "#web/platform/index.ts";
  import { Form, Loaded, SelectField, Sheet, toast, useCloseSheet } from "#web/ui/index.ts";

  let { id, when, hosting }: { id: string; when: string; hosting: HostingView } = $props();
  const close = useCloseSheet();
  const templates = resource(() => api.all("GET /tournament-templates"));
  let chosenId = $state<string>();
  const templateId = $derived(
    chosenId ?? templates.data?.find(({ name, isBuiltin }) => isBuiltin && name === "Standard")?.id ?? "",
  );
  const newcomers = $derived(hosting.finalists.filter(({ isNewcomer }) => isNewcomer));
  /** By finalist. A name alone proves nothing, so nobody is matched unless the director says so. */
  const matched: Record<string, string> = $state({});
  const matches = $derived(
    Object.entries(matched).flatMap(([finalistId, playerId]) => (playerId ? { finalistId, playerId } : [])),
  );

  async function takeUp(): Promise<void> {
    await api.call("POST /series/{id}/final/take-up", { id, body: { templateId, matches } });
    close();
    toast.success("The final is in the lobby");
  }
</script>

<Sheet title="Host the final">
  <Loaded from={templates}>
    {#snippet children(all)}
      <Form onsubmit={takeUp} submitLabel="Reserve {counted(hosting.finalists.length, 'seat')}">
        <p>
          {when}.
          {#if newcomers.length > matches.length}
            {counted(newcomers.length - matches.length, "player")} will be added to your directory, by name alone.
          {/if}
        </p>
        <SelectField
          label="Template"
          name="templateId"
          hint="Its price and structure can be changed in the lobby."
          options={all.map((each) => ({ value: each.id, label: each.name }))}
          bind:value={() => templateId, (chosen) => (chosenId = chosen)}
        />
        {#each newcomers.filter(({ namesakes }) => namesakes.length > 0) as each (each.playerId)}
          <SelectField
            label="{each.name}, from {each.venueName}"
            hint="You have a player of that name."
            options={[
              { value: "", label: "Someone else: add them" },
              ...each.namesakes.map(({ playerId, name, visits }) => ({
                value: playerId,
                label: `Our ${name} (${counted(visits, "visit")})`,
              })),
            ]}
            bind:value={() => matched[each.playerId] ?? "", (playerId) => (matched[each.playerId] = playerId)}
          />
        {/each}
      </Form>
    {/snippet}
  </Loaded>
</Sheet>
