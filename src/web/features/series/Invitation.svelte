<script lang="ts">
  import { goto } from "$app/navigation";
  import type { SeriesView } from "#contract/series.ts";
  import { core } from "#web/features/link/index.ts";
  import { api, can } from "#web/platform/index.ts";
  import { Button, Card } from "#web/ui/index.ts";
  import { spanOf } from "./words.ts";

  let { series, title }: { series: SeriesView; title: string } = $props();

  async function answer(given: "accepted" | "declined"): Promise<void> {
    const { id } = series;
    await api.call("PUT /series/{id}/answer", { id, body: { answer: given } });
    if (given === "accepted") await goto(`/series/${id}`);
  }
</script>

<Card {title}>
  <p><strong>{spanOf(series)}.</strong> {series.rules}</p>
  {#if core.url}
    <div class="row"><Button href={core.url + series.path}>See who runs it, and who else is in</Button></div>
  {/if}
  <div class="stack terms small" style:--gap="var(--s1)">
    <strong>Taking part makes this public, on the internet</strong>
    <ul>
      <li>This venue's name, and the name and date of each tournament that you mark as a qualifier.</li>
      <li>
        Its players' places and points, under the name that each allows in public. Hidden names stay hidden.
      </li>
      <li>
        No contact details and no money, though the organiser's formula may give points for what a player paid
        or won.
      </li>
    </ul>
    <p class="muted">
      A finalist's public name also goes to the final's host. Leaving takes this venue off the page again.
    </p>
  </div>
  {#if can("admin")}
    <div class="row">
      {#if series.answer === null}<Button isWide onclick={() => answer("declined")}>Decline</Button>{/if}
      <Button isWide kind="primary" onclick={() => answer("accepted")}>Take part</Button>
    </div>
  {:else}<p class="muted small">An admin can answer this.</p>{/if}
</Card>

<style>
  .terms {
    padding: var(--s3);
    border-radius: var(--radius);
    background: var(--well);
  }
  ul {
    padding-left: var(--s4);
    list-style: disc;
  }
</style>
