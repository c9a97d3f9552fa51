<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import type { MeshOverview, MeshStep } from "#contract/core/mesh-admin.ts";
  import { admin, formatNumber } from "#core-web/platform/index.ts";
  import { counted } from "#domain/words.ts";
  import { Badge, Button, Card, ListRow, LoadMore, Progress, type Tone } from "#web/ui/index.ts";

  let { mesh, onchanged }: { mesh: MeshOverview; onchanged: () => void } = $props();
  const { report, progress, fault } = $derived(mesh);
  const rankOf = (step: MeshStep): number => (step.fault ? 0 : step.reason === "change" ? 2 : 1);
  const steps = $derived([...(report?.steps ?? [])].sort((one, other) => rankOf(one) - rankOf(other)));
  let shown = $state(8);

  const LOOKS: Record<MeshStep["reason"], [Tone, string]> = {
    change: ["neutral", "By itself"],
    drift: ["warning", "Drift"],
    account: ["info", "Whole account"],
  };

  const apply = (): Promise<unknown> =>
    admin.api.call("POST /admin/mesh/apply", { body: { planId: report?.planId ?? "" } }).finally(onchanged);
</script>

<Card title="Plan" isFlush>
  {#each steps.slice(0, shown) as step, at (at)}
    {const [tone, word] = $derived(LOOKS[step.reason])}
    <div class="row step">
      <div class="grow">
        {step.sentence}
        {#if step.fault}<p class="small toned" data-tone="danger">{step.fault}</p>{/if}
      </div>
      <Badge tone={step.fault ? "danger" : tone}>{step.fault ? "Failed" : word}</Badge>
    </div>
  {:else}
    {#if progress}
      <ListRow title="Core is setting Netbird up" />
    {:else if !report}
      <ListRow title="No plan yet" detail="Core makes one when Netbird answers." />
    {:else}
      <ListRow
        icon={CircleCheck}
        title="Nothing to do"
        detail={fault ? "That is, when Netbird last answered." : "Netbird is as Core wants it."}
      />
    {/if}
  {/each}
  {#if steps.length > shown}<LoadMore onclick={() => (shown += 50)} />{/if}
  {#if progress}
    <div class="stack foot">
      <Progress label="Steps taken" {...progress} />
      <p class="muted small">
        Step {formatNumber(progress.done + 1)} of {formatNumber(progress.total)}. It goes on if you leave.
      </p>
    </div>
  {:else if steps.length > 0}
    <div class="stack foot">
      <div><Button kind="primary" onclick={apply}>Apply {counted(steps.length, "step")}</Button></div>
      <p class="muted small">
        Core follows enrolments, revocations and joins by itself. It waits for you before it undoes someone's
        change, or sets something for the whole account.
      </p>
    </div>
  {/if}
</Card>

<style>
  .step {
    padding: var(--s3) var(--s4);
    overflow-wrap: anywhere;
  }
  @media (max-width: 599px) {
    .step {
      flex-direction: column-reverse;
      align-items: start;
      gap: var(--s1);
    }
  }
  .foot {
    padding: var(--s3) var(--s4) var(--s4);
  }
  .step:not(:first-child),
  .foot:not(:first-child) {
    border-top: 1px solid var(--line);
  }
</style>
