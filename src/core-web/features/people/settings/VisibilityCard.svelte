<script lang="ts">
  import type { PersonView, Visibility } from "#contract/core/people.ts";
  import { publicNameOf } from "#domain/players/public-name.ts";
  import { Card, CopyBox, Switch, toast } from "#web/ui/index.ts";
  import { api } from "../me.svelte.ts";

  let { profile, onsaved }: { profile: PersonView; onsaved: () => void } = $props();
  let visibility = $derived(profile.visibility);
  /** Taps are sent in their order, or the last one might not be what stands. */
  let sending = Promise.resolve();

  const parts: { part: keyof Visibility; label: string; hint?: string }[] = $derived([
    { part: "name", label: "Name", hint: `As ${publicNameOf(profile) ?? "no name, by your choice"}` },
    { part: "photo", label: "Photo" },
    { part: "history", label: "History", hint: "Where and when you played, and your places" },
    { part: "statistics", label: "Statistics", hint: "Wins, final tables and knockouts" },
    { part: "money", label: "Money", hint: "What you spent and won" },
    { part: "standings", label: "Standings", hint: "In series and in public leagues" },
  ]);

  function set(part: keyof Visibility, isOn: boolean): void {
    visibility = { ...visibility, [part]: isOn };
    const turn: Promise<void> = sending
      .then(() => api.call("PATCH /me", { body: { visibility: { [part]: isOn } } }))
      .catch((error: unknown) => {
        visibility = { ...visibility, [part]: !isOn };
        toast.warning((error as Error).message);
      })
      .then(() => (sending === turn ? onsaved() : undefined));
    sending = turn;
  }
</script>

<Card title="Public page">
  <Switch
    label="Have a public page"
    hint="Anyone with its address sees what you switch on."
    bind:checked={() => visibility.page, (isOn) => set("page", isOn)}
  />
  {#if visibility.page}
    <CopyBox text={location.origin + profile.pagePath} label="Copy the address" />
    {#each parts as { part, label, hint } (part)}
      <Switch {label} {hint} bind:checked={() => visibility[part], (isOn) => set(part, isOn)} />
    {/each}
  {/if}
</Card>
