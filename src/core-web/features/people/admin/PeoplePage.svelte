<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import UserX from "@lucide/svelte/icons/user-x";
  import type { FoundPerson } from "#contract/core/privacy.ts";
  import { listed } from "#domain/words.ts";
  import { admin, formatDate } from "#core-web/platform/index.ts";
  import { Button, Card, Facts, Form, Page, sheets, TextField } from "#web/ui/index.ts";
  import EraseSheet from "../EraseSheet.svelte";
  import { saveExport } from "../save-export.ts";

  let handle = $state("");
  let found = $state<FoundPerson>();

  async function find(): Promise<void> {
    [found] = (await admin.api.call("POST /admin/people/find", { body: { handle } })).items;
    if (!found) throw new Error("No profile has that handle.");
  }

  function askToErase({ id, name, handle: theirs, links }: FoundPerson): void {
    sheets.open(EraseSheet, {
      title: `Erase ${name}`,
      links,
      proof: { label: `Type the handle, ${theirs}`, name: "handle", type: "text" },
      async erase(reach, typed) {
        if (typed.trim().toLowerCase() !== theirs) throw new Error("That is not their handle.");
        const erased = await admin.api.call("POST /admin/people/{id}/erasure", { id, body: { reach } });
        [found, handle] = [undefined, ""];
        return erased;
      },
    });
  }
</script>

<Page title="Profiles" isNarrow>
  <Card>
    <p class="muted">
      People export and erase their own Felt profiles. This is for a request that comes by letter. First make
      sure that it is from them.
    </p>
    <Form onsubmit={find} submitLabel="Find">
      <TextField label="Handle" name="handle" autocapitalize="none" bind:value={handle} />
    </Form>
  </Card>
  {#if found}
    {const person = $derived(found)}
    <Card title={person.name}>
      <Facts
        rows={[
          { label: "Email", value: person.email ?? "None" },
          { label: "Phone", value: person.phone ?? "None" },
          { label: "Made on", value: formatDate(person.createdAt) },
          { label: "Venues", value: listed(person.links.map(({ venueName }) => venueName)) || "None" },
        ]}
      />
      <div class="row">
        <Button
          isWide
          icon={Download}
          onclick={() => admin.api.call("GET /admin/people/{id}/export", { id: person.id }).then(saveExport)}
        >
          Export
        </Button>
        <Button isWide icon={UserX} tone="danger" onclick={() => askToErase(person)}>Erase</Button>
      </div>
    </Card>
  {/if}
</Page>
