<script lang="ts">
  import UserRound from "@lucide/svelte/icons/user-round";
  import type { Snippet } from "svelte";
  import { ApiError } from "#client/http.ts";
  import { api, resource, session, stored, venue } from "#web/platform/index.ts";
  import { Button, Card, ListRow, Loaded, Welcome } from "#web/ui/index.ts";
  import OutsideForm from "./OutsideForm.svelte";
  import PinPad from "./PinPad.svelte";
  import SignOnButton from "./sign-on/SignOnButton.svelte";

  /** `children` says why it is asked. */
  let { children }: { children?: Snippet } = $props();

  type Named = { id: string; name: string };
  const MAX_REMEMBERED = 20;

  // From outside, the venue names nobody, so this device offers those who have used it.
  const regulars = stored<Named[]>("regulars", []);
  const ways = resource(async () => {
    const [ways, operators] = await Promise.all([api.call("GET /auth/ways"), api.all("GET /auth/operators")]);
    return { ...ways, operators: ways.isOutside ? regulars.current : operators };
  });
  let picked = $state.raw<Named>();
  /** The name to start from, once someone has to give their passphrase. */
  let stranger = $state<string>();
  const operators = $derived(ways.data?.operators);
  const isOutside = $derived(ways.data?.isOutside ?? false);
  const isAsking = $derived(stranger !== undefined || (isOutside && operators?.length === 0));
  const operator = $derived(picked ?? (operators?.length === 1 ? operators[0] : undefined));
  const detail = $derived.by(() => {
    if (isAsking) return "From outside the venue, a new device needs your passphrase too.";
    if (!operator) return "Tap your name.";
    const hint = venue.current.isSetUp || isOutside ? "your PIN" : "the PIN shown where Felt was started";
    return `${operator.name}, type ${hint}.`;
  });

  async function logIn(body: { operator: string; pin: string; passphrase?: string }): Promise<void> {
    const { id, name } = await session.logIn(body);
    const others = regulars.current.filter((each) => each.id !== id);
    regulars.current = [{ id, name }, ...others].slice(0, MAX_REMEMBERED);
  }

  const tryPin = ({ id, name }: Named, pin: string): Promise<void> =>
    logIn({ operator: id, pin }).catch((error: unknown) => {
      if (!(error instanceof ApiError && error.problem.code === "passphrase_required")) throw error;
      stranger = name;
    });
</script>

<Welcome title={venue.current.name} {detail}>
  {@render children?.()}
  {#if isAsking}
    <Card><OutsideForm name={stranger ?? ""} onsubmit={logIn} /></Card>
    {#if operators?.length}
      <Button kind="ghost" onclick={() => (stranger = picked = undefined)}>Back</Button>
    {/if}
  {:else}
    {#if operator}
      <PinPad onsubmit={(pin) => tryPin(operator, pin)} />
    {:else}
      <Card isFlush>
        <Loaded from={ways}>
          {#each operators ?? [] as each (each.id)}
            <ListRow icon={UserRound} title={each.name} onclick={() => (picked = each)} />
          {/each}
        </Loaded>
      </Card>
    {/if}
    {#if picked}
      <Button kind="ghost" onclick={() => (picked = undefined)}>Someone else</Button>
    {:else if isOutside}
      <Button kind="ghost" onclick={() => (stranger = "")}>Someone else</Button>
    {/if}
  {/if}
  {#if ways.data?.providerName}<SignOnButton label="Log in with {ways.data.providerName}" />{/if}
</Welcome>
