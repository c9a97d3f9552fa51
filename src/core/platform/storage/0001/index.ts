import activity from "./activity.sql?raw";
import hosting from "./hosting.sql?raw";
import journal from "./journal.sql?raw";
import mesh from "./mesh.sql?raw";
import people from "./people.sql?raw";
import platform from "./platform.sql?raw";
import records from "./records.sql?raw";
import series from "./series.sql?raw";
import sharing from "./sharing.sql?raw";
import venues from "./venues.sql?raw";

/** In the order of their references. */
export const firstFormat = [
  platform,
  activity,
  venues,
  hosting,
  journal,
  records,
  sharing,
  people,
  series,
  mesh,
].join("\n");
