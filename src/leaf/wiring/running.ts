import type { Features } from "./features.ts";

/** Catches up on what fell due while the venue was closed. Returns the pulse. */
export function startFeatures(features: Features, onError: (error: unknown) => void): () => void {
  const { tournaments, automation, screens, leagues, lobby, programming, webhooks } = features;
  const { backups, erasure, link, mesh, network, upkeep } = features;
  erasure.start();
  const clocks = { pulse: tournaments.startKeepingTime() };
  const timed = [
    ...[clocks, automation, screens, leagues, lobby, programming, webhooks],
    ...[backups, erasure, link, mesh, network, upkeep],
  ];
  return () => {
    for (const feature of timed) {
      // One that cannot write must not end the process, and with it the clocks.
      try {
        feature.pulse();
      } catch (error) {
        onError(error);
      }
    }
  };
}

export async function closeFeatures(features: Features): Promise<void> {
  const { imports, drafts, automation, programs, webhooks, generation, backups, network, link } = features;
  features.mesh.close();
  const busy = [imports, drafts, automation, programs, webhooks, generation, backups, network, link];
  await Promise.all(busy.map((feature) => feature.close()));
  await features.workers.close();
}
