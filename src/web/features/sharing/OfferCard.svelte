<script lang="ts">
  import type { SharedKind } from "#contract/sharing.ts";
  import { api, resource } from "#web/platform/index.ts";
  import { Card, Loaded, Switch, toast } from "#web/ui/index.ts";
  import { kinds } from "./kinds.ts";
  import { sharedFrom, sharing } from "./sharing.ts";

  let { kind }: { kind: SharedKind } = $props();
  const loaded = resource(() => kinds[kind].load());
  const own = $derived(loaded.data?.filter(({ id, isBuiltin }) => !isBuiltin && !sharedFrom(id)) ?? []);
  const isOffered = (id: string): boolean =>
    sharing.current?.offered.some((offer) => offer.id === id) ?? false;

  async function setOffered(id: string, name: string, isOn: boolean): Promise<void> {
    if (isOn) {
      await api.call("PUT /sharing/offers/{id}", { id, body: { kind } });
      toast.success(`Offered ${name}`);
    } else {
      await api.call("DELETE /sharing/offers/{id}", { id });
      toast.success(`Took back ${name}. Other venues keep their copies.`);
    }
  }

  /** Draws the switches anew, as one that was refused has already moved. */
  let refusals = $state(0);
  function onRefused(error: unknown): void {
    refusals += 1;
    toast.error(error);
  }
</script>

<Card title="{kinds[kind].label}s">
  <Loaded from={loaded}>
    <div>
      {#each own as { id, name } (`${id} ${refusals}`)}
        <Switch
          label={name}
          bind:checked={() => isOffered(id), (isOn) => void setOffered(id, name, isOn).catch(onRefused)}
        />
      {:else}
        <p class="muted small">This venue has no {kind}s of its own.</p>
      {/each}
    </div>
  </Loaded>
</Card>
