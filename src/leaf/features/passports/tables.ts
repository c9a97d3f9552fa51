import { sqliteTable, text } from "drizzle-orm/sqlite-core";

export const endedLinks = sqliteTable("ended_profile_links", { linkId: text("link_id").primaryKey() });
