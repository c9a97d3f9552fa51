import type { Faults } from "#leaf/platform/faults.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Disk } from "#leaf/platform/storage/disk.ts";
import type { Backups } from "../backups/index.ts";
import type { Link } from "../link/index.ts";
import type { Network } from "../network/index.ts";
import type { Screens } from "../screens/index.ts";
import type { Release } from "../system/index.ts";
import type { Tournaments } from "../tournaments/index.ts";
import type { VenueProfile } from "../venue/index.ts";

export interface Dependencies extends Platform {
  release: Release;
  disk: Disk;
  faults: Faults;
  venue: VenueProfile;
  tournaments: Tournaments;
  screens: Screens;
  backups: Backups;
  network: Network;
  link: Link;
}
