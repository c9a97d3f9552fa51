import automation from "./automation.sql?raw";
import backups from "./backups.sql?raw";
import blueprints from "./blueprints.sql?raw";
import drawers from "./drawers.sql?raw";
import erasure from "./erasure.sql?raw";
import generation from "./generation.sql?raw";
import history from "./history.sql?raw";
import leagues from "./leagues.sql?raw";
import link from "./link.sql?raw";
import lobby from "./lobby.sql?raw";
import media from "./media.sql?raw";
import network from "./network.sql?raw";
import passports from "./passports.sql?raw";
import planning from "./planning.sql?raw";
import platform from "./platform.sql?raw";
import players from "./players.sql?raw";
import portal from "./portal.sql?raw";
import programming from "./programming.sql?raw";
import receipts from "./receipts.sql?raw";
import room from "./room.sql?raw";
import screens from "./screens.sql?raw";
import series from "./series.sql?raw";
import sharing from "./sharing.sql?raw";
import signs from "./signs.sql?raw";
import templates from "./templates.sql?raw";
import tournaments from "./tournaments.sql?raw";
import venue from "./venue.sql?raw";
import webhooks from "./webhooks.sql?raw";

export const firstFormat = [
  platform,
  venue,
  players,
  portal,
  erasure,
  tournaments,
  receipts,
  templates,
  planning,
  room,
  blueprints,
  drawers,
  media,
  screens,
  leagues,
  history,
  lobby,
  series,
  signs,
  programming,
  automation,
  webhooks,
  generation,
  backups,
  network,
  link,
  sharing,
  passports,
].join("\n");
