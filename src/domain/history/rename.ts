import type { NightRecord } from "./record.ts";

/** The same night under another program's ids, or another venue's. */
export function withIds(
  record: NightRecord,
  playerIdOf: (id: string) => string,
  leagueIdOf: (id: string) => string | undefined,
): NightRecord {
  return {
    ...record,
    settings: {
      ...record.settings,
      leagueIds: record.settings.leagueIds.flatMap((id) => leagueIdOf(id) ?? []),
    },
    otherPrizes: record.otherPrizes.map((prize) => ({
      ...prize,
      playerIds: prize.playerIds.map(playerIdOf),
    })),
    players: record.players.map((player) => ({
      ...player,
      playerId: playerIdOf(player.playerId),
      busts: player.busts.map((bust) => ({ ...bust, by: bust.by.map(playerIdOf) })),
    })),
  };
}

export function playerIdsIn({ players, otherPrizes }: NightRecord): Set<string> {
  return new Set([
    ...players.flatMap(({ playerId, busts }) => [playerId, ...busts.flatMap(({ by }) => by)]),
    ...otherPrizes.flatMap(({ playerIds }) => playerIds),
  ]);
}
