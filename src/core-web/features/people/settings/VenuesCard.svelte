<script lang="ts">
  import type { ProfileLink } from "#contract/core/profile-links.ts";
  import { formatDate, type Resource } from "#core-web/platform/index.ts";
  import { Button, Card, ConfirmSheet, createPress, Loaded, sheets, Switch } from "#web/ui/index.ts";
  import { api } from "../me.svelte.ts";

  let { links }: { links: Resource<{ items: ProfileLink[] }> } = $props();
  const press = createPress();
  /** What a switch shows until Core has answered. */
  let flipped = $state<Record<string, boolean | undefined>>({});

  async function share(id: string, sharesContacts: boolean): Promise<void> {
    flipped[id] = sharesContacts;
    await api.call("PATCH /me/links/{id}", { id, body: { sharesContacts } }).catch((error: unknown) => {
      flipped[id] = !sharesContacts;
      throw error;
    });
  }

  function unlink({ id, venueName }: ProfileLink): void {
    sheets.open(ConfirmSheet, {
      title: `Unlink ${venueName}?`,
      detail:
        "Your results there leave your profile. The venue keeps its own record, with your name, and loses the photo, email and phone that it got from here. Erasing your profile later will not reach it.",
      action: {
        label: "Unlink",
        tone: "danger",
        run: () => api.call("DELETE /me/links/{id}", { id }).then(links.reload),
      },
    });
  }
</script>

<Card title="Venues" isFlush>
  <Loaded from={links}>
    {#snippet children({ items })}
      <ul>
        {#each items as link (link.id)}
          <li>
            <div class="row">
              <p class="grow">
                <strong>{link.venueName}</strong><br />
                <span class="muted small">
                  Linked on {formatDate(link.linkedAt)}{link.isConnected
                    ? ""
                    : ". It is no longer connected."}
                </span>
              </p>
              <Button label="Unlink {link.venueName}" onclick={() => unlink(link)}>Unlink</Button>
            </div>
            <Switch
              label="Share my email and phone"
              disabled={press.isBusy}
              bind:checked={
                () => flipped[link.id] ?? link.sharesContacts,
                (isOn) => void press.run(() => share(link.id, isOn))
              }
            />
          </li>
        {:else}
          <li class="muted">None yet. On a venue's page, under Me, choose Felt profile.</li>
        {/each}
      </ul>
    {/snippet}
  </Loaded>
</Card>

<style>
  li {
    padding: var(--s3) var(--s4);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
</style>
