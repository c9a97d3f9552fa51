<script lang="ts">
  import type { CoreVenueView, KeyView } from "#contract/core/venues.ts";
  import { admin, formatDate, formatDateTime, refreshing, resource } from "#core-web/platform/index.ts";
  import {
    Badge,
    Button,
    Card,
    ConfirmSheet,
    ListRow,
    Loaded,
    LoadMore,
    sheets,
    toast,
    type Tone,
  } from "#web/ui/index.ts";
  import CodeSheet from "../CodeSheet.svelte";

  let { venue, onchanged }: { venue: CoreVenueView; onchanged: () => void } = $props();
  // Not the venue itself, which is a new object at each refresh.
  const id = $derived(venue.id);
  const keys = refreshing(resource(() => admin.api.call("GET /admin/venues/{id}/keys", { id })));
  const isEnrolled = $derived(venue.standing === "enrolled");
  let shown = $state(3);

  function lookOf({ revokedAt, expiresAt, lastUsedAt, isDueForRotation }: KeyView): [Tone, string] {
    if (revokedAt) return ["neutral", "Ended"];
    if (Date.parse(expiresAt) < Date.now()) return ["neutral", "Ran out"];
    if (isDueForRotation) return ["warning", "To be rotated"];
    return lastUsedAt ? ["success", "In use"] : ["info", "Not used yet"];
  }

  function changed(): void {
    keys.reload();
    onchanged();
  }

  async function newCode(): Promise<void> {
    sheets.open(CodeSheet, {
      name: venue.name,
      enrolment: await admin.api.call("POST /admin/venues/{id}/code", { id }),
    });
    changed();
  }

  async function rotate(): Promise<void> {
    await admin.api.call("POST /admin/venues/{id}/keys/rotate", { id });
    toast.success(`${venue.name} changes its keys when it is next heard from`);
    changed();
  }

  function askToRevoke(): void {
    sheets.open(ConfirmSheet, {
      title: `Revoke the keys of ${venue.name}?`,
      detail:
        "Its keys and any code end at once. It plays on by itself, and syncs again only with a new code. What it has sent stays.",
      action: {
        label: "Revoke",
        tone: "danger",
        run: () => admin.api.call("POST /admin/venues/{id}/keys/revoke", { id }).then(changed),
      },
    });
  }
</script>

<Card title="Keys" isFlush>
  <Loaded from={keys}>
    {#snippet children({ items, codeExpiresAt })}
      {#if codeExpiresAt}
        <ListRow title="One-time code" detail="Works until {formatDateTime(codeExpiresAt)}">
          <Badge tone="info">Not used yet</Badge>
        </ListRow>
      {/if}
      {#each items.slice(0, shown) as key (key.id)}
        {const [tone, word] = $derived(lookOf(key))}
        <ListRow
          title="Key ending {key.ending}"
          detail="{formatDate(key.issuedAt)} to {formatDate(
            key.revokedAt ?? key.expiresAt,
          )} · certificate {key.fingerprint.slice(0, 11)}"
        >
          <Badge {tone}>{word}</Badge>
        </ListRow>
      {/each}
      {#if items.length > shown}<LoadMore onclick={() => (shown += 20)} />{/if}
      <div class="stack buttons">
        <div class="row wrap">
          {#if isEnrolled}<Button onclick={rotate}>Rotate</Button>{/if}
          <Button onclick={newCode}>New code</Button>
          {#if isEnrolled || codeExpiresAt}<Button tone="danger" onclick={askToRevoke}>Revoke</Button>{/if}
        </div>
        <p class="muted small">
          {isEnrolled
            ? "Rotating needs nothing of the venue's staff. A new code is for a box that has lost its keys; once it is used, the old ones end."
            : "A new code takes the place of any that is unused."}
        </p>
      </div>
    {/snippet}
  </Loaded>
</Card>

<style>
  .buttons {
    padding: var(--s3) var(--s4) var(--s4);
  }
  .buttons:not(:first-child) {
    border-top: 1px solid var(--line);
  }
</style>
