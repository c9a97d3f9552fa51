<script lang="ts">
  import Globe from "@lucide/svelte/icons/globe";
  import Link from "@lucide/svelte/icons/link";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Server from "@lucide/svelte/icons/server";
  import Trash from "@lucide/svelte/icons/trash";
  import Tv from "@lucide/svelte/icons/tv";
  import { admin, refreshing, resource } from "#core-web/platform/index.ts";
  import { Badge, Button, Card, ConfirmSheet, ListRow, sheets, type Tone } from "#web/ui/index.ts";
  import JoinSheet from "../JoinSheet.svelte";
  import { gistOf, hostOf, STATES, whereabouts } from "../words.ts";
  import DomainSheet from "./DomainSheet.svelte";

  let { id }: { id: string } = $props();
  const loaded = refreshing(resource(() => admin.api.call("GET /admin/venues/{id}/mesh", { id })));
  const place = $derived(loaded.data?.place);

  const DOMAIN_LOOKS: Record<"waiting" | "verified" | "live", [Tone, string]> = {
    waiting: ["warning", "Waiting"],
    verified: ["info", "Verified"],
    live: ["success", "Live"],
  };

  async function join(kind: "box" | "display"): Promise<void> {
    sheets.open(JoinSheet, {
      machine: kind === "box" ? "the box" : "a display",
      joining: await admin.api.call("POST /admin/venues/{id}/mesh/keys", { id, body: { kind } }),
      note:
        kind === "box" && place?.view?.box.isJoined
          ? "The box that joins takes the place of the present one."
          : undefined,
    });
  }

  function askToRemove(machineId: string, name: string): void {
    const run = (): Promise<unknown> =>
      admin.api
        .call("DELETE /admin/venues/{id}/mesh/machines/{machineId}", { id, machineId })
        .finally(loaded.reload);
    sheets.open(ConfirmSheet, {
      title: `Take ${name} off the mesh?`,
      detail: `${machineId === "box" ? "Its public addresses and SSH stop working, and the venue plays on." : "It can then reach its box only on the venue's own network."} Joining again takes a new code, on that machine.`,
      action: { label: "Take it off", tone: "danger", run },
    });
  }

  const editDomain = (): void =>
    sheets.open(DomainSheet, { id, domain: place?.view?.ownDomain ?? null, onchanged: loaded.reload });
</script>

{#snippet remover(machineId: string, name: string)}
  <Button
    kind="ghost"
    icon={Trash}
    label="Take {name} off the mesh"
    onclick={() => askToRemove(machineId, name)}
  />
{/snippet}

{#if place}
  {const { view, state, fault } = $derived(place)}
  <Card title="Mesh" isFlush>
    {#snippet actions()}<span class="row state">
        <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>
      </span>{/snippet}
    {#if fault || state === "drifted"}
      <ListRow
        title="See the plan"
        detail={fault ?? "Someone changed its place in Netbird."}
        href="/admin/mesh"
      />
    {/if}
    {#if view}
      {const { box, boxName, url, ownDomain } = $derived(view)}
      <ListRow
        icon={Server}
        title={boxName}
        detail={box.isJoined ? whereabouts(box) : "Its box has yet to join"}
      >
        {#if box.isJoined}{@render remover("box", "the box")}{/if}
      </ListRow>
      {#if url}
        <ListRow
          icon={Globe}
          title={hostOf(url)}
          detail={view.isPublished
            ? `Public, to port ${box.port} of the box`
            : box.isJoined
              ? (view.detail ?? undefined)
              : "Public once the box has joined"}
        />
        <ListRow
          icon={Link}
          title={ownDomain?.name ?? "Add its own domain"}
          detail={ownDomain && ownDomain.state !== "live" ? ownDomain.detail : undefined}
          onclick={editDomain}
        >
          {#if ownDomain}
            {const [tone, word] = $derived(DOMAIN_LOOKS[ownDomain.state])}
            <Badge {tone}>{word}</Badge>
            <span class="row muted"><Pencil size={16} /></span>
          {/if}
        </ListRow>
      {/if}
      {#each view.displays as display (display.id)}
        <ListRow icon={Tv} title={display.name} detail={whereabouts(display)}>
          {@render remover(display.id, display.name)}
        </ListRow>
      {/each}
      <div class="row wrap foot">
        <Button onclick={() => join("box")}>{box.isJoined ? "Replace the box" : "Join the box"}</Button>
        <Button onclick={() => join("display")}>Join a display</Button>
      </div>
    {:else}
      <ListRow title={gistOf(place)} detail="Its addresses are kept for it, should it enrol again." />
    {/if}
  </Card>
{/if}

<style>
  .state {
    margin-right: var(--s3);
  }
  .foot {
    padding: var(--s3) var(--s4) var(--s4);
    border-top: 1px solid var(--line);
  }
</style>
