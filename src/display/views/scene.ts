import type { Formats } from "#client/formats.ts";
import type { Link, Live } from "#client/live.ts";
import type { Messages } from "#client/messages/index.ts";
import type { Moment } from "#client/moment.ts";
import type { ReplyOf } from "#contract/index.ts";
import type { PublicPlayers } from "#contract/spectators.ts";
import type { SponsorView, ThemeView } from "#contract/themes.ts";
import type { PublicTournament, ScheduleView } from "#contract/tournaments.ts";
import type { VenueView } from "#contract/venue.ts";
import type { ScreenSettings, ScreenView } from "#domain/screens/settings.ts";

/** What a screen has settled on showing, and how. */
export interface Show {
  live: Live;
  view: ScreenView;
  /** How much of the server's time has gone to the screen's other views, when slides take turns. */
  awayMs?: number | undefined;
  venue: VenueView;
  settings: ScreenSettings;
  theme: ThemeView;
  sponsors: SponsorView[];
  playAddress: ReplyOf<"GET /play/address"> | undefined;
  /** Set until the screen is paired. */
  code: string | null;
}

/** All that a view of the venue is drawn from. Views keep no timers: they are drawn again each second. */
export interface Backdrop extends Show {
  messages: Messages;
  formats: Formats;
  link: Link;
  /** The server's steady time, by which every screen in the room turns its pages together. */
  nowMs: number;
  wallMs: number;
}

/** And a view of a tournament. */
export interface Scene extends Backdrop {
  tournament: PublicTournament;
  schedule: ScheduleView;
  players: PublicPlayers;
  moment: Moment;
}
