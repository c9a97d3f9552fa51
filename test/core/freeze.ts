// Run by `npm run freeze`.
import { test } from "vitest";
import { MIGRATIONS } from "#core/platform/storage/migrations.ts";
import { RELEASED_CORE_FORMATS } from "../frozen/released.ts";
import { dump, writeFrozen } from "./frozen/folder.ts";
import { ask, tellStory } from "./frozen/story.ts";

const format = MIGRATIONS.length;

test.skipIf(RELEASED_CORE_FORMATS.includes(format))(`freeze Core's data format ${format}`, async () => {
  const { core, ...asked } = await tellStory();
  const [answers, rows] = [await ask(core, asked), await dump(core)];
  writeFrozen(format, { ...asked, answers, rows, migrations: MIGRATIONS, keyring: core.servers.keyring });
});
