<script lang="ts">
  import Shuffle from "@lucide/svelte/icons/shuffle";
  import { finalTableSize } from "#domain/tournament/seating/redraw-due.ts";
  import { counted } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, SelectField, Sheet, toast, useCloseSheet } from "#web/ui/index.ts";
  import { untrack } from "svelte";
  import { redraw } from "./actions.ts";
  import { gamesOf } from "./games.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const close = useCloseSheet();
  const wasDue = untrack(() => tournament.floor.balance.redraw);
  // A final table whose draw was skipped is still the final table.
  const isFinal = untrack(() => {
    const { view, settings, tables, isPlaying } = tournament;
    if (wasDue?.isFinalTable) return true;
    if (!isPlaying || view.registration.isOpen || view.alternates > 0) return false;
    const fits = view.remaining <= finalTableSize({ settings, tables: tables.data ?? [] });
    return fits && gamesOf(tournament).length > 1;
  });
  let tableId = $state("");
  let isDrawing = $state(false);
  const games = $derived(gamesOf(tournament));
  const locked = $derived(games.flatMap(({ players }) => players).filter(({ isLocked }) => isLocked).length);
  const { remaining } = $derived(tournament.view);

  // Two of the staff may have this open, and the second must not draw over the first.
  $effect(() => {
    if (!wasDue || tournament.floor.balance.redraw || isDrawing) return;
    untrack(() => {
      toast.info("The tables have changed, and that redraw is no longer due.");
      close();
    });
  });

  async function draw(): Promise<void> {
    isDrawing = true;
    try {
      await redraw(tournament, tableId || undefined);
      close();
    } catch (error) {
      isDrawing = false;
      throw error;
    }
  }
</script>

<Sheet title={isFinal ? "Draw the final table?" : "Redraw every seat?"}>
  <p>
    All {remaining} players draw a new seat{isFinal || !tournament.isPlaying
      ? ""
      : ", at the fewest tables that hold them"}. Let the hands in play finish first.
  </p>
  {#if locked > 0}
    <p class="muted small">{counted(locked, "locked player")} will stay put, unless their table goes.</p>
  {/if}
  {#if isFinal}
    <SelectField
      label="Play it at"
      options={[
        { value: "", label: locked > 0 ? "A locked player's table" : "The first table that fits" },
        ...games.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      bind:value={tableId}
    />
  {/if}
  {#snippet footer()}
    <Button isWide onclick={close}>Not now</Button>
    <Button isWide kind="primary" tone="break" icon={Shuffle} onclick={draw}>Draw seats</Button>
  {/snippet}
</Sheet>
