<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import { ordinal } from "#domain/words.ts";
  import { api, formatMoney, formatNumber, venue } from "#web/platform/index.ts";
  import { Button, Card, Facts, Fault, Form, NumberField } from "#web/ui/index.ts";

  const rows = $state([
    { stack: 5000, prize: 50_000 },
    { stack: 3000, prize: 30_000 },
    { stack: 2000, prize: 20_000 },
  ]);
  let shares = $state.raw<{ label: string; value: string }[]>([]);

  async function calculate(): Promise<void> {
    const body = { stacks: rows.map(({ stack }) => stack), prizes: rows.map(({ prize }) => prize) };
    const { amounts } = await api.call("POST /tools/icm", { body });
    shares = amounts.map((amount, index) => ({
      label: `${formatNumber(body.stacks[index] ?? 0)} chips`,
      value: formatMoney(amount),
    }));
  }
</script>

<Card title="ICM">
  <Form onsubmit={calculate} submitLabel="Work out the shares">
    {#each rows as row, index (row)}
      <div class="columns" style:--column="110px">
        <NumberField label="Stack {index + 1}" name="stacks.{index}" bind:value={row.stack} />
        <NumberField
          label="{ordinal(index + 1)} prize"
          name="prizes.{index}"
          currency={venue.current.currency}
          bind:value={row.prize}
        />
      </div>
    {/each}
    <Fault name="stacks" />
    {#snippet actions()}
      <Button
        icon={Minus}
        label="One player fewer"
        disabled={rows.length <= 2}
        onclick={() => void rows.pop()}
      />
      <Button icon={Plus} label="One player more" onclick={() => void rows.push({ stack: 1000, prize: 0 })} />
    {/snippet}
  </Form>
  {#if shares.length > 0}<Facts rows={shares} />{/if}
</Card>
