<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import CircleAlert from "@lucide/svelte/icons/circle-exclamation-point";
  import type { DrawerView } from "#contract/drawers.ts";
  import { api, formatMoney, resource } from "#web/platform/index.ts";
  import {
    Form,
    Notice,
    NumberField,
    Segmented,
    Sheet,
    TextField,
    toast,
    useCloseSheet,
  } from "#web/ui/index.ts";
  import DrawerSums from "./DrawerSums.svelte";
  import { followMoney, moneyMoved } from "./follow.svelte.ts";
  import { countsBlind, netOf, overShortWords } from "./words.ts";

  let { drawer: known, isHandover }: { drawer: DrawerView; isHandover?: boolean } = $props();
  const close = useCloseSheet();
  const latest = followMoney(() => api.call("GET /drawers/{id}", { id: known.id }));
  const choices = resource(() => api.call("GET /drawers/choices"));
  const tonight = resource(() => api.call("GET /night-report"));
  const drawer = $derived(latest.data ?? known);
  const { id, name, currency, expected } = $derived(drawer);
  const open = resource(() => api.all("GET /drawers", { query: { status: "open" } }));
  const holdsOne = (ownerId: string): boolean =>
    open.data?.some((each) => each.owner.id === ownerId && each.currency.code === currency.code) ?? true;
  const others = $derived(choices.data?.owners.filter((owner) => !holdsOne(owner.id)) ?? []);
  const sums = $derived(tonight.data?.sums.find((each) => each.currency.code === currency.code));
  const looseCash = $derived(sums ? netOf(sums.withNoDrawer.cash) : 0);

  let ownerId = $state("");
  // Empty at first: a figure filled in beforehand would be accepted without counting.
  let counted = $state<number | null>(null);
  let reason = $state("");
  const gap = $derived(counted === null || countsBlind() ? null : counted - expected);

  async function save(): Promise<void> {
    if (counted === null) throw new Error("Count the cash and type the total.");
    if (isHandover && !ownerId) throw new Error("Choose who takes the drawer.");
    const why = countsBlind() ? "Counted blind" : reason.trim();
    const count = { counted, expected, reason: (counted !== expected && why) || undefined };
    const outcome = `${formatMoney(counted, currency)}, ${overShortWords(counted - expected, currency).replace("Exact", "exact")}`;
    const after = await (
      isHandover
        ? api.call("POST /drawers/{id}/handover", { id, body: { ...count, ownerId } })
        : api.call("POST /drawers/{id}/close", { id, body: count })
    ).finally(moneyMoved);
    toast.success(isHandover ? `${after.owner.name} has ${name}: ${outcome}` : `Closed ${name}: ${outcome}`);
    close();
  }
</script>

<Sheet title="{isHandover ? 'Hand over' : 'Count up'} {name}">
  <Form onsubmit={save} submitLabel={isHandover ? "Hand over" : "Close drawer"}>
    <DrawerSums {drawer} />
    {#if !isHandover && sums?.owedToPlayers}
      <Notice title="{formatMoney(sums.owedToPlayers, currency)} is still to be paid to players" />
    {/if}
    <NumberField
      label="Counted"
      name="counted"
      hint="All the cash, float included. A count cannot be changed later."
      whenEmpty=""
      isFirst
      {currency}
      bind:value={counted}
    />
    {#if gap === 0}
      <Notice tone="success" icon={CircleCheck} title="It adds up" />
    {:else if gap !== null}
      <Notice tone="warning" icon={CircleAlert} title={overShortWords(gap, currency)} />
      <TextField
        label="Reason"
        name="reason"
        hint={looseCash === 0
          ? undefined
          : `${formatMoney(looseCash, currency)} of tonight's cash went through no drawer.`}
        maxlength={200}
        bind:value={reason}
      />
    {/if}
    {#if isHandover && others.length > 0}
      <div class="stack">
        <h3 class="eyebrow">Hand to</h3>
        <Segmented
          label="Hand to"
          options={others.map((owner) => ({ value: owner.id, label: owner.name }))}
          bind:value={ownerId}
        />
      </div>
    {:else if isHandover && (choices.error ?? open.error)}
      <Notice tone="danger" title={(choices.error ?? open.error)?.message ?? ""} />
    {:else if isHandover && choices.data && open.data}
      <Notice title="Nobody is free to take it">
        Each person holds one drawer. An admin adds people under Staff.
      </Notice>
    {/if}
  </Form>
</Sheet>
