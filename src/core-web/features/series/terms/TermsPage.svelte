<script lang="ts">
  import { person, resource } from "#core-web/platform/index.ts";
  import { counted } from "#domain/words.ts";
  import { Loaded, Page } from "#web/ui/index.ts";
  import TermsForm from "./TermsForm.svelte";

  let { id }: { id: string } = $props();
  const series = resource(() => person.api.call("GET /series/{id}", { id }));
</script>

<Page title="Series rules" back="/series/{id}">
  <Loaded from={series}>
    {#snippet children({ name, description, startsOn, endsOn, rules, qualifying, nights })}
      <TermsForm
        original={{ name, description, startsOn, endsOn, rules, qualifying }}
        submitLabel={nights > 0 ? `Save, and score ${counted(nights, "night")} again` : "Save"}
        save={(body) => person.api.call("PUT /series/{id}", { id, body })}
      />
    {/snippet}
  </Loaded>
</Page>
