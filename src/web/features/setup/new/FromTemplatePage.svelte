<script lang="ts">
  import Repeat from "@lucide/svelte/icons/repeat";
  import type { TemplateView } from "#contract/templates.ts";
  import { followRoom } from "#web/features/room/index.ts";
  import { pastNights, repeatPath } from "#web/features/tournament/index.ts";
  import { api, resource } from "#web/platform/index.ts";
  import { Card, ListRow, Loaded, Page, Skeleton } from "#web/ui/index.ts";
  import TemplatePicker from "./TemplatePicker.svelte";
  import TonightForm from "./TonightForm.svelte";

  const room = followRoom();
  const offers = resource(async () => {
    const [templates, nights] = await Promise.all([api.all("GET /tournament-templates"), pastNights()]);
    return { templates, nights: nights.slice(0, 2) };
  });
  let chosenId = $state<string>();

  function chosenOf(templates: TemplateView[]): TemplateView | undefined {
    return (
      templates.find(({ id }) => id === chosenId) ??
      templates.find(({ name, isBuiltin }) => isBuiltin && name === "Standard")
    );
  }
</script>

<Page title="New tournament" back="/">
  <Loaded from={offers}>
    {#snippet children({ templates, nights })}
      {const template = $derived(chosenOf(templates))}
      <div class="columns">
        <div class="stack">
          {#if nights.length > 0}
            <Card isFlush>
              {#each nights as { id, name, offer } (id)}
                <ListRow icon={Repeat} title={offer} detail={name} href={repeatPath(id)} />
              {/each}
            </Card>
          {/if}
          <TemplatePicker {templates} chosen={template} onpick={(id) => (chosenId = id)} />
        </div>
        {#if template && room.tables}<TonightForm {template} room={room.tables} />{:else}<Skeleton />{/if}
      </div>
    {/snippet}
  </Loaded>
</Page>
