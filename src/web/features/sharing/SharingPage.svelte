<script lang="ts">
  import Share2 from "@lucide/svelte/icons/share-2";
  import { SHARED_KINDS } from "#contract/sharing.ts";
  import { core } from "#web/features/link/index.ts";
  import { Badge, Button, Card, Empty, ListRow, Page, Skeleton } from "#web/ui/index.ts";
  import { kinds } from "./kinds.ts";
  import OfferCard from "./OfferCard.svelte";
  import { sharing } from "./sharing.ts";
</script>

<Page title="Sharing" back="/more">
  {#if !core.isKnown || !sharing.current}
    <Skeleton />
  {:else if !core.isJoined}
    <Card>
      <Empty
        icon={Share2}
        title="Sharing goes through Core"
        detail="With several rooms, make a template, league, theme or sponsor once, and have the others follow it."
      >
        <Button href="/core">Join a Core</Button>
      </Empty>
    </Card>
  {:else}
    <div class="columns" style:--column="380px" style:gap="var(--s5)">
      <section class="stack" aria-labelledby="offered">
        <div>
          <h2 id="offered">Offer to other venues</h2>
          <p class="muted small">Core's admin chooses who gets each. Only you can change it.</p>
        </div>
        {#each SHARED_KINDS as kind (kind)}<OfferCard {kind} />{/each}
      </section>
      <section class="stack" aria-labelledby="received">
        <div>
          <h2 id="received">From other venues</h2>
          <p class="muted small">Each follows its owner. If sharing stops, it becomes yours.</p>
        </div>
        <Card isFlush>
          {#each sharing.current.received as { kind, id, name, from, problem }, index (index)}
            <ListRow
              title={name}
              detail="{kinds[kind].label} from {from}{problem ? `. ${problem}` : ''}"
              icon={kinds[kind].icon}
              href={id === null ? undefined : kinds[kind].hrefOf(id)}
            >
              {#if problem}<Badge tone="warning">Not taken in</Badge>{/if}
            </ListRow>
          {:else}
            <Empty title="Nothing is shared with this venue" />
          {/each}
        </Card>
      </section>
    </div>
  {/if}
</Page>
