<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Trash from "@lucide/svelte/icons/trash";
  import { untrack } from "svelte";
  import type { RuleView } from "#contract/automation.ts";
  import { ACTION_TYPES, leavesFelt } from "#domain/automation/actions.ts";
  import { MAX_ACTIONS, MAX_CONDITIONS, nameFor } from "#domain/automation/rule.ts";
  import { isSameJson } from "#domain/same.ts";
  import { api, can, venue } from "#web/platform/index.ts";
  import {
    Button,
    Card,
    Form,
    guardChanges,
    leaveFor,
    Notice,
    Switch,
    TextField,
    toast,
  } from "#web/ui/index.ts";
  import Sentence from "../Sentence.svelte";
  import { tournaments } from "../views.ts";
  import { actionKinds } from "../words.ts";
  import ActionCard from "./ActionCard.svelte";
  import ConditionRow from "./ConditionRow.svelte";
  import { draftOf, newAction, newCondition } from "./drafts.ts";
  import TriggerCard from "./TriggerCard.svelte";
  import TryButton from "./TryButton.svelte";

  let { rule }: { rule?: RuleView } = $props();
  const saved = untrack(() => rule);
  const first = draftOf(saved);
  let draft = $state(draftOf(saved));
  const isLocked = $derived(first.actions.some(leavesFelt) && !can("admin"));
  const isIdle = $derived(isLocked || draft.actions.length === 0);
  const offered = $derived(ACTION_TYPES.filter((type) => can("admin") || !leavesFelt({ type })));
  const scopes = $derived.by(() => {
    const own = saved?.tournamentId ? [{ id: saved.tournamentId, name: saved.tournamentName ?? "" }] : [];
    const open = tournaments.current?.items.filter(({ id, finishedAt }) => !finishedAt && id !== own[0]?.id);
    return [...own, ...(open ?? [])];
  });
  const tournamentName = $derived(scopes.find(({ id }) => id === draft.tournamentId)?.name ?? null);

  guardChanges(() => !isSameJson(draft, first));

  async function save(): Promise<void> {
    await (saved
      ? api.call("PATCH /automation/rules/{id}", { id: saved.id, body: draft })
      : api.call("POST /automation/rules", { body: draft }));
    toast.success(draft.isOn ? "Saved the rule" : "Saved the rule, which is switched off");
    await leaveFor("/automation");
  }

  async function remove(id: string): Promise<void> {
    await api.call("DELETE /automation/rules/{id}", { id });
    toast.success(`Deleted “${nameFor(first)}”`, {
      label: "Undo",
      run: () => api.call("POST /automation/rules", { body: first }),
    });
    await leaveFor("/automation");
  }
</script>

<Form onsubmit={save} submitLabel="Save" disabled={isIdle} isSticky>
  <p class="sentence"><Sentence rule={draft} {tournamentName} /></p>
  {#if isLocked}<Notice title="This rule reaches outside Felt, so only an admin can change it." />{/if}
  <TriggerCard {scopes} bind:draft />
  <Card title="If">
    {#each draft.conditions as condition, index (condition)}
      <ConditionRow
        name="conditions.{index}"
        trigger={draft.trigger}
        onremove={() => draft.conditions.splice(index, 1)}
        bind:condition={() => condition, (next) => Object.assign(condition, next)}
      />
    {/each}
    {#if draft.conditions.length < MAX_CONDITIONS}
      <Button icon={Plus} onclick={() => draft.conditions.push(newCondition("level"))}>
        {draft.conditions.length === 0 ? "Add a condition" : "And another condition"}
      </Button>
    {/if}
  </Card>
  <Card title="Then" isFlush>
    {#each draft.actions as action, index (action)}
      <ActionCard
        name="actions.{index}"
        trigger={draft.trigger}
        onremove={() => draft.actions.splice(index, 1)}
        bind:action={() => action, (next) => Object.assign(action, next)}
      />
    {/each}
    {#if draft.actions.length < MAX_ACTIONS}
      <div class="offers" role="group" aria-label="Add an action">
        {#if draft.actions.length > 0}<p class="muted small">And also</p>{/if}
        {#each offered.filter((type) => type !== "run_command" || !venue.current.isHosted) as type (type)}
          <Button icon={actionKinds[type].icon} onclick={() => draft.actions.push(newAction(type))}>
            {actionKinds[type].label}
          </Button>
        {/each}
      </div>
    {/if}
  </Card>
  <Card>
    <TextField label="Name" name="name" placeholder="Optional" maxlength={80} bind:value={draft.name} />
    <Switch label="Switched on" bind:checked={draft.isOn} />
  </Card>
  {#snippet actions()}
    {#if saved && !isLocked}
      <Button icon={Trash} tone="danger" label="Delete the rule" onclick={() => remove(saved.id)} />
    {/if}
    <TryButton {draft} ruleId={saved?.id} disabled={isIdle} />
  {/snippet}
</Form>

<style>
  .sentence {
    --lead: var(--accent);
    padding: 0 var(--s1);
    font-size: var(--text-l);
    line-height: 1.4;
  }
  .offers {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: var(--s2);
    padding: var(--s3);
  }
  .offers p {
    grid-column: 1 / -1;
    padding-left: var(--s1);
  }
  .offers :global(button) {
    justify-content: start;
    padding-inline: 10px 0;
    font-size: var(--text-s);
  }
</style>
