<script lang="ts">
  import Bug from "@lucide/svelte/icons/bug";
  import CalendarClock from "@lucide/svelte/icons/calendar-clock";
  import DatabaseBackup from "@lucide/svelte/icons/database-backup";
  import Download from "@lucide/svelte/icons/download";
  import HardDrive from "@lucide/svelte/icons/hard-drive";
  import RefreshCw from "@lucide/svelte/icons/refresh-cw";
  import Tv from "@lucide/svelte/icons/tv";
  import Wifi from "@lucide/svelte/icons/wifi";
  import type { Check } from "#contract/upkeep.ts";
  import { saveFile } from "#web/features/exports/index.ts";
  import { api, can, formatBytes, formatDateTime, resource, venue } from "#web/platform/index.ts";
  import { Button, Card, Facts, Loaded, Page, Progress, type Icon } from "#web/ui/index.ts";
  import CheckCard from "./CheckCard.svelte";
  import { checkOfDate } from "./date-check.ts";

  const REFRESH_MS = 5000;

  const health = resource(async () => {
    const report = await api.call("GET /health/report");
    return { ...report, dateCheck: checkOfDate(report.at, Date.now()) };
  });
  $effect(() => {
    const timer = setInterval(health.reload, REFRESH_MS);
    return () => clearInterval(timer);
  });

  const isShortOfRoom = $derived(
    health.data?.checks.some(({ id, state }) => id === "disk" && state !== "ok") ?? false,
  );
  const cards: Record<
    Check["id"],
    { title: string; icon: Icon; link?: { label: string; href: string } | false }
  > = $derived({
    backups: {
      title: "Backups",
      icon: DatabaseBackup,
      link: can("admin") && { label: "Open backups", href: "/backups" },
    },
    disk: {
      title: "Disk",
      icon: HardDrive,
      link: can("admin") &&
        isShortOfRoom &&
        !venue.current.isHosted && { label: "Delete old backups", href: "/backups" },
    },
    screens: { title: "Screens", icon: Tv, link: { label: "Open screens", href: "/screens" } },
    network: { title: "Network", icon: Wifi, link: { label: "Connect a device", href: "/connect" } },
    sync: { title: "Sync", icon: RefreshCw, link: { label: "Open Core", href: "/core" } },
    faults: { title: "Errors", icon: Bug },
  });

  const faultsFirst = (checks: Check[]): Check[] =>
    [...checks].sort((one, other) => Number(other.state === "fault") - Number(one.state === "fault"));

  async function saveBundle(at: string): Promise<void> {
    saveFile(await api.download("GET /health/support-bundle"), `felt-support-${at.slice(0, 10)}.json`);
  }
</script>

<Page title="Health" back="/more">
  <Loaded from={health}>
    {#snippet children({
      at,
      checks,
      dateCheck,
      disk,
      lastGoodBackupAt,
      version,
      build,
      dataFormat,
      startedAt,
    })}
      <div class="cards">
        {#if dateCheck && !venue.current.isHosted}<CheckCard
            title="Date and time"
            icon={CalendarClock}
            check={dateCheck}
          />{/if}
        {#each faultsFirst(checks) as check (check.id)}
          <CheckCard {...cards[check.id]} {check}>
            {#if check.id === "backups" && lastGoodBackupAt}
              <p class="muted small">{formatDateTime(lastGoodBackupAt)}</p>
            {:else if check.id === "disk"}
              <div style:--accent="var(--tone)">
                <Progress label="Disk used" done={disk.totalBytes - disk.freeBytes} total={disk.totalBytes} />
              </div>
              <p class="muted small">
                {formatBytes(disk.freeBytes)} free of {formatBytes(disk.totalBytes)}. The venue takes
                {formatBytes(disk.dataBytes)}.
              </p>
            {/if}
          </CheckCard>
        {/each}
      </div>
      <div class="cards">
        <Card title="Version">
          <Facts
            rows={[
              { label: "Felt", value: version },
              { label: "Build", value: build },
              { label: "Data format", value: String(dataFormat) },
              { label: "Running since", value: formatDateTime(startedAt) },
            ]}
          />
        </Card>
        {#if can("admin")}
          <Card title="Support bundle">
            <p class="small">
              One text file for whoever helps you: versions, counts, errors and the kinds of recent events. It
              holds no names, contact details, amounts or passwords, and Felt sends it nowhere.
            </p>
            <div class="row">
              <Button icon={Download} onclick={() => saveBundle(at)}>Download the bundle</Button>
            </div>
          </Card>
        {/if}
      </div>
    {/snippet}
  </Loaded>
</Page>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    gap: var(--s3);
  }
</style>
