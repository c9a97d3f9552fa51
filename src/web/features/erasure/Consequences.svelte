<script lang="ts">
  import type { ErasurePreview } from "#contract/erasure.ts";
  import { counted, listed } from "#domain/words.ts";

  let { preview }: { preview: ErasurePreview } = $props();

  const some = (count: number, thing: string): string[] => (count > 0 ? [counted(count, thing)] : []);
  const parts = $derived.by(() => {
    const { records, hasPhoto, phones, reservations, tournaments, staysIn, backupPlaces } = preview;
    const theirs = [
      ...some(records - 1, "merged record"),
      ...some(phones, "signed-in phone"),
      ...some(reservations, "reservation"),
    ];
    return {
      Goes: [
        `Their name, contact details, ${hasPhoto ? "photo, " : ""}notes and card`,
        theirs.length > 0 && listed(theirs),
        "Their name in other notes, reasons and signs, and imported files that have it",
        "All of this in the backups on this box",
      ],
      Stays: [
        tournaments > 0 && `Their results in ${counted(tournaments, "tournament")}, as “Erased player”`,
        "Every total, prize, receipt and league table",
        staysIn.length > 0 && `The name in ${listed(staysIn)}`,
        backupPlaces.length > 0 &&
          `Older backups in ${listed(backupPlaces)}, until they expire or you delete them`,
        "Whatever was printed, downloaded or sent to another program",
      ],
    };
  });
</script>

{#each Object.entries(parts) as [heading, lines] (heading)}
  <section aria-label={heading}>
    <h3 class="eyebrow">{heading}</h3>
    <ul>
      {#each lines.filter(Boolean) as line (line)}<li>{line}</li>{/each}
    </ul>
  </section>
{/each}

<style>
  ul {
    margin-top: var(--s1);
    padding-left: 1.1em;
    list-style: disc;
  }
  li {
    padding: 2px 0;
    overflow-wrap: anywhere;
  }
  li::marker {
    color: var(--line-strong);
  }
</style>
