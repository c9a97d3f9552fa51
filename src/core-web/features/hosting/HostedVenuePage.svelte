<script lang="ts">
  import Activity from "@lucide/svelte/icons/activity";
  import CircleAlert from "@lucide/svelte/icons/circle-exclamation-point";
  import DoorClosed from "@lucide/svelte/icons/door-closed";
  import DoorOpen from "@lucide/svelte/icons/door-open";
  import KeyRound from "@lucide/svelte/icons/key-round";
  import Trash from "@lucide/svelte/icons/trash";
  import { goto } from "$app/navigation";
  import type { HostedVenueView } from "#contract/core/hosting.ts";
  import { admin, formatDateTime, refreshing, resource } from "#core-web/platform/index.ts";
  import {
    Badge,
    Card,
    ConfirmSheet,
    CopyBox,
    Facts,
    ListRow,
    Loaded,
    Notice,
    Page,
    sheets,
    type Action,
  } from "#web/ui/index.ts";
  import PinSheet from "./PinSheet.svelte";
  import { STATES } from "./words.ts";

  let { id }: { id: string } = $props();
  const { api } = admin;
  const hosted = refreshing(
    resource(() => api.call("GET /admin/hosted-venues/{id}", { id })),
    2000,
  );

  const confirm = (title: string, detail: string, action: Action): void =>
    sheets.open(ConfirmSheet, { title, detail, action });

  const resetPin = (venue: HostedVenueView): void =>
    confirm(
      "Reset the PIN?",
      `The first admin of ${venue.name} gets a new PIN and passphrase, and the old ones stop working.`,
      {
        label: "Reset it",
        async run() {
          const logIn = await api.call("POST /admin/hosted-venues/{id}/reset-pin", { id, isSlow: true });
          sheets.open(PinSheet, { venue, logIn });
        },
      },
    );

  const close = ({ name, state }: HostedVenueView): void =>
    confirm(
      `Close ${name}?`,
      `${state === "playing" ? "A clock is running there. " : ""}Its console, TVs and phones stop at once. Its data is kept.`,
      {
        label: "Close it",
        tone: "danger",
        run: () => api.call("POST /admin/hosted-venues/{id}/close", { id }).then(hosted.reload),
      },
    );

  const reopen = ({ name, state }: HostedVenueView): void =>
    confirm(
      `Reopen ${name}?`,
      state === "moved"
        ? "This copy takes over again, as it stood. The box loses its keys, and what happened on it stops counting at Core."
        : "It is served again, and gets new keys.",
      {
        label: "Reopen it",
        run: () => api.call("POST /admin/hosted-venues/{id}/reopen", { id }).then(hosted.reload),
      },
    );

  const remove = ({ name }: HostedVenueView): void =>
    confirm(
      `Delete the hosted copy of ${name}?`,
      "Its database and its backups on the host go for good, and its host name comes free. What it has synced to Core stays.",
      {
        label: "Delete it",
        tone: "danger",
        run: () => api.call("DELETE /admin/hosted-venues/{id}", { id }).then(() => goto("/admin/hosting")),
      },
    );
</script>

<Page title={hosted.data?.name ?? "Hosted venue"} back="/admin/hosting" isNarrow>
  <Loaded from={hosted}>
    {#snippet children(venue)}
      {const { label, tone, detail } = $derived(STATES[venue.state])}
      {#if venue.state === "failed" && venue.fault}<Notice
          tone="danger"
          icon={CircleAlert}
          title={venue.fault}
        />{/if}
      <Card>
        <div class="row wrap">
          <Badge {tone}>{label}</Badge>
          <p class="muted small">{detail}</p>
        </div>
        {#if venue.endedAt}
          <Facts
            rows={[
              { label: "Was at", value: venue.hostName },
              { label: "Until", value: formatDateTime(venue.endedAt) },
            ]}
          />
        {:else}
          <CopyBox text={venue.url} label="Copy the address" />
          <Facts rows={[{ label: "Host", value: venue.owner ?? "None" }]} />
        {/if}
      </Card>
      <Card isFlush>
        <ListRow
          icon={Activity}
          title="Health, sync and keys"
          detail="As for a venue with a box"
          href="/admin/venues/{id}"
        />
        {#if venue.endedAt}
          <ListRow
            icon={DoorOpen}
            title="Reopen"
            detail="Serve this copy again"
            onclick={() => reopen(venue)}
          />
          <ListRow
            icon={Trash}
            title="Delete the hosted copy"
            detail="It holds players' details, and erasures no longer reach it"
            onclick={() => remove(venue)}
          />
        {:else}
          <ListRow
            icon={KeyRound}
            title="Reset the PIN"
            detail="For an admin who is locked out"
            onclick={() => resetPin(venue)}
          />
          <ListRow
            icon={DoorClosed}
            title="Close"
            detail="Stop serving it, and keep its data"
            onclick={() => close(venue)}
          />
        {/if}
      </Card>
    {/snippet}
  </Loaded>
</Page>
