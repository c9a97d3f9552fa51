<script lang="ts">
  import { untrack } from "svelte";
  import { ApiError } from "#client/http.ts";
  import type { PlanView } from "#contract/lobby.ts";
  import { LeagueFields } from "#web/features/leagues/index.ts";
  import { api, live, resource } from "#web/platform/index.ts";
  import {
    Button,
    ConfirmSheet,
    Form,
    NotesField,
    Segmented,
    SelectField,
    Sheet,
    sheets,
    Switch,
    TextField,
    useCloseSheet,
  } from "#web/ui/index.ts";
  import { askToStop } from "../actions.ts";
  import { localOf, weekdayOf } from "./calendar.ts";
  import OfferFields from "./OfferFields.svelte";
  import WeekdayField from "./WeekdayField.svelte";

  const USUAL_TIME = "19:00";
  const REPEATS = [
    { value: true, label: "Every week" },
    { value: false, label: "Once" },
  ];

  let { plan }: { plan?: PlanView } = $props();
  const close = useCloseSheet();
  const today = localOf(live.wallNowMs()).date;
  const before = untrack(() => plan);
  const draft = $state({
    name: before?.name ?? "",
    notes: before?.notes ?? "",
    settings: before?.settings ?? {},
    firstDate: before?.firstDate ?? today,
    lastDate: before?.lastDate ?? "",
    weekdays: before?.weekdays.length ? before.weekdays : [weekdayOf(before?.firstDate ?? today)],
    time: before?.time ?? USUAL_TIME,
  });
  let isWeekly = $state(before?.weekdays.length !== 0);
  let chosenId = $state(before?.templateId);
  let takesTemplate = $state(false);

  const templates = resource(() => api.all("GET /tournament-templates"));
  const templateId = $derived(
    chosenId ?? templates.data?.find(({ name, isBuiltin }) => isBuiltin && name === "Standard")?.id,
  );
  const isListed = $derived(templates.data?.some(({ id }) => id === templateId));
  const options = $derived([
    ...(isListed === false ? [{ value: templateId, label: "A deleted template" }] : []),
    ...(templates.data ?? []).map(({ id, name }) => ({ value: id, label: name })),
  ]);
  const template = resource(async () =>
    templateId && isListed
      ? (await api.call("GET /tournament-templates/{id}/expanded", { id: templateId })).settings
      : undefined,
  );
  const isFreshCopy = $derived(templateId !== before?.templateId || takesTemplate);
  const usual = $derived(
    isFreshCopy ? template.data && { ...template.data, guarantee: template.data.pool.guarantee } : before,
  );

  async function save(cancelsReservations = false): Promise<void> {
    if (isWeekly && draft.weekdays.length === 0) throw new Error("Choose at least one weekday.");
    const fields = {
      ...draft,
      weekdays: isWeekly ? draft.weekdays : [],
      lastDate: (isWeekly && draft.lastDate) || null,
    };
    if (before) {
      const body = { ...fields, cancelsReservations, templateId: isFreshCopy ? templateId : undefined };
      await api.call("PATCH /event-plans/{id}", { id: before.id, body });
    } else await api.call("POST /event-plans", { body: { ...fields, templateId: templateId ?? "" } });
    close();
  }

  function askFirst(error: unknown): void {
    if (!(error instanceof ApiError && error.problem.code === "reservations_at_stake")) throw error;
    sheets.open(ConfirmSheet, {
      title: "Cancel reservations?",
      detail: `${error.message} Those players' phones will say that the date is off.`,
      action: { label: "Save anyway", tone: "danger", run: () => save(true) },
    });
  }
</script>

<Sheet title={before?.name ?? "Schedule an event"} isTall>
  <Form onsubmit={() => save().catch(askFirst)} submitLabel={before ? "Save" : "Schedule"} isSticky>
    <TextField
      label="Name"
      name="name"
      placeholder="Tuesday Freezeout"
      isFirst={!before}
      bind:value={draft.name}
    />
    <Segmented label="Repeats" options={REPEATS} bind:value={isWeekly} />
    {#if isWeekly}<WeekdayField bind:value={draft.weekdays} />{/if}
    <div class="columns" style:--column="130px">
      <TextField label="Starts at" name="time" type="time" bind:value={draft.time} />
      <TextField
        label={isWeekly ? "First date" : "Date"}
        name="firstDate"
        type="date"
        bind:value={draft.firstDate}
      />
      {#if isWeekly}
        <TextField label="Last date, if any" name="lastDate" type="date" bind:value={draft.lastDate} />
      {/if}
    </div>
    <SelectField
      label="Template"
      name="templateId"
      hint="It gives the format, levels, rebuys and prizes."
      {options}
      bind:value={() => templateId, (id) => (chosenId = id)}
    />
    {#if before?.isBehindTemplate && templateId === before.templateId}
      <Switch
        label="Take the template's changes"
        hint="It has been edited since this event copied it."
        bind:checked={takesTemplate}
      />
    {/if}
    {#if usual}<OfferFields {usual} bind:settings={draft.settings} />{/if}
    <LeagueFields
      bind:value={
        () => draft.settings.leagueIds ?? template.data?.leagueIds ?? [],
        (leagueIds) => (draft.settings.leagueIds = leagueIds)
      }
    />
    <NotesField label="Note for players" name="notes" bind:value={draft.notes} />
    {#snippet actions()}
      {#if before}<Button tone="danger" onclick={() => askToStop(before)}>Stop</Button>{/if}
    {/snippet}
  </Form>
</Sheet>
