<script lang="ts">
  import type { Erased, Reach } from "#contract/core/privacy.ts";
  import type { ProfileLink } from "#contract/core/profile-links.ts";
  import { listed } from "#domain/words.ts";
  import { Button, Form, Notice, Segmented, Sheet, TextField, useCloseSheet } from "#web/ui/index.ts";

  interface Props {
    title: string;
    links: ProfileLink[];
    /** The person gives their password; an admin types the handle. */
    proof: { label: string; name: string; type: "password" | "text" };
    erase: (reach: Reach, typed: string) => Promise<Erased>;
  }

  let { title, links, proof, erase }: Props = $props();
  const close = useCloseSheet();
  let reach = $state<Reach>("everywhere");
  let typed = $state("");
  let erased = $state<Erased>();
  const venues = $derived(listed(links.map(({ venueName }) => venueName)));
  const isEverywhere = $derived(reach === "everywhere" && links.length > 0);
</script>

<Sheet title={erased ? "The profile is gone" : title}>
  {#if erased}
    <p>Its details, photo and public page are deleted, and every device is signed out.</p>
    {#if erased.told.length > 0}
      <p>
        Word has been sent to {listed(erased.told)}. A venue erases its record as soon as it is online, once
        any tournament under way is over and any money owed is settled.
      </p>
    {/if}
    {#if erased.outOfReach.length > 0}
      <Notice tone="warning" title="Ask {listed(erased.outOfReach)} directly">
        Nothing more can be sent there from here.
      </Notice>
    {/if}
    <Button kind="primary" onclick={close}>Done</Button>
  {:else}
    <Form
      onsubmit={async () => (erased = await erase(reach, typed))}
      submitLabel={isEverywhere ? "Erase everywhere" : "Delete the profile"}
      tone="danger"
    >
      {#if links.length > 0}
        <Segmented
          label="What to erase"
          options={[
            { value: "everywhere", label: "At the venues too" },
            { value: "profile", label: "Only the Felt profile" },
          ]}
          bind:value={reach}
        />
      {/if}
      <p>
        The Felt profile, its photo and its public page are deleted at once.
        {#if isEverywhere}
          The player's name, details and photo are also erased at <strong>{venues}</strong>. Results stay in
          the totals, under no name.
        {:else if links.length > 0}
          The player's record stays, name and results included, at <strong>{venues}</strong>.
        {/if}
      </p>
      <p class="muted small">It cannot be undone. Venues that are not linked are not reached.</p>
      <TextField
        {...proof}
        autocomplete={proof.type === "password" ? "current-password" : "off"}
        autocapitalize="none"
        bind:value={typed}
      />
    </Form>
  {/if}
</Sheet>
