<script lang="ts">
  import UserRound from "@lucide/svelte/icons/user-round";
  import { api, resource, session, venue } from "#web/platform/index.ts";
  import { Button, Card, ListRow, Loaded, Welcome } from "#web/ui/index.ts";
  import PinPad from "./PinPad.svelte";

  const operators = resource(() => api.all("GET /auth/operators"));
  let picked = $state.raw<{ id: string; name: string }>();
  const operator = $derived(picked ?? (operators.data?.length === 1 ? operators.data[0] : undefined));
  const hint = $derived(
    venue.current.isSetUp ? "type your PIN" : "type the PIN shown where Felt was started",
  );
</script>

<Welcome title={venue.current.name} detail={operator ? `${operator.name}, ${hint}.` : "Tap your name."}>
  {#if operator}
    <PinPad onsubmit={(pin) => session.logIn(operator.id, pin)} />
    {#if picked}<Button kind="ghost" onclick={() => (picked = undefined)}>Someone else</Button>{/if}
  {:else}
    <Card isFlush>
      <Loaded from={operators}>
        {#each operators.data ?? [] as each (each.id)}<ListRow
            icon={UserRound}
            title={each.name}
            onclick={() => (picked = each)}
          />{/each}
      </Loaded>
    </Card>
  {/if}
</Welcome>
