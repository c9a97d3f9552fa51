import type { Platform } from "#leaf/platform/index.ts";
import type { Blueprints } from "../blueprints/index.ts";
import type { Drawers } from "../drawers/index.ts";
import type { Operators } from "../operators/index.ts";
import type { Players } from "../players/index.ts";
import type { Receipts } from "../receipts/index.ts";
import type { Room } from "../room/index.ts";
import type { Templates } from "../templates/index.ts";
import type { Tools } from "../tools/index.ts";
import type { VenueProfile } from "../venue/index.ts";

export interface Dependencies extends Platform {
  venue: VenueProfile;
  operators: Operators;
  players: Players;
  templates: Templates;
  receipts: Receipts;
  room: Room;
  blueprints: Blueprints;
  drawers: Drawers;
  tools: Tools;
}
