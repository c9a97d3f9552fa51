import type { Formats } from "#client/formats.ts";
import type { Messages } from "#client/messages/index.ts";
import type { Moment } from "#client/moment.ts";
import type { PublicTournament, ScheduleView } from "#contract/tournaments.ts";

/** The followed tournament at this second. */
export interface Scene {
  readonly tournament: PublicTournament;
  readonly schedule: ScheduleView;
  readonly moment: Moment;
  readonly wallMs: number;
  readonly formats: Formats;
  readonly messages: Messages;
}
