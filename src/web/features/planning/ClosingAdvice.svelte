<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import TriangleAlert from "@lucide/svelte/icons/triangle-exclamation-point";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import type { ForecastView } from "#contract/planning.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api, formatTime } from "#web/platform/index.ts";
  import { Button, Notice, toast, useCloseSheet } from "#web/ui/index.ts";
  import { endInWords } from "./words.ts";

  interface Props {
    tournament: OpenTournament;
    closing: NonNullable<ForecastView["closing"]>;
    isStale: boolean;
  }

  let { tournament, closing, isStale }: Props = $props();
  const close = useCloseSheet();
  const { timeZone } = $derived(tournament.view);
  const { verdict, proposal } = $derived(closing);
  const closes = $derived(formatTime(closing.at, timeZone));

  async function shorten(levelMinutes: number): Promise<void> {
    const { id } = tournament;
    const body = await api.call("POST /tournaments/{id}/forecast/shorten", { id, body: { levelMinutes } });
    close();
    toast.success(`Levels to come are now ${levelMinutes} minutes`, {
      label: "Undo",
      icon: Undo2,
      async run() {
        await api.call("POST /tournaments/{id}/forecast/restore", { id, body });
        toast.success("Undone");
      },
    });
  }
</script>

{#if verdict === "fits"}
  <Notice tone="success" icon={CircleCheck} title="On course to end by {closes}" />
{:else if verdict === "tight"}
  <Notice tone="warning" icon={TriangleAlert} title="It should end by {closes}, but only just">
    Shorter levels would not make it certain.
  </Notice>
{:else if verdict === "passed"}
  <Notice tone="warning" icon={TriangleAlert} title="It is past {closes}">
    Set a later time to plan the rest.
  </Notice>
{:else if verdict === "shorten" && proposal}
  <Notice
    tone="warning"
    icon={TriangleAlert}
    title="{proposal.levelMinutes}-minute levels end about {formatTime(proposal.end.expectedAt, timeZone)}"
  >
    Expect {endInWords(proposal.end, timeZone)}.
    {tournament.isPlaying
      ? "The level under way and the breaks keep their time."
      : "The breaks keep their time."}
  </Notice>
{:else}
  <Notice tone="danger" icon={TriangleAlert} title="No sensible level length ends by {closes}">
    {#if proposal}
      Even {proposal.levelMinutes}-minute levels end about {formatTime(proposal.end.expectedAt, timeZone)}.
    {/if}
    Skip levels, drop a break or offer a deal.
  </Notice>
{/if}
{#if proposal && tournament.canRun}
  <div class="row">
    <Button
      kind={verdict === "shorten" ? "primary" : "plain"}
      isWide
      disabled={isStale}
      onclick={() => shorten(proposal.levelMinutes)}
    >
      Use {proposal.levelMinutes}-minute levels
    </Button>
  </div>
{/if}
