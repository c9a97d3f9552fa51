import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { SETUP_KEY } from "../support/stand-in-mesh.ts";
import { scratchFolder } from "../support/venue.ts";
import { attempt, shipped } from "./scripts.ts";

export const FELT_MESH = fileURLToPath(new URL("../../deploy/mesh/felt-mesh", import.meta.url));
const NETBIRD = fileURLToPath(new URL("netbird.js", import.meta.url));

export const SERVER = "https://mesh.example:443";
export const codeFor = (kind, key = SETUP_KEY, server = SERVER) =>
  `feltmesh1,${kind},the-anchor,${key},${server}`;

/** It runs the unit's own commands, on the files under FELT_ROOT. */
const SYSTEMCTL = `#!/bin/sh
for unit; do :; done
link=$FELT_ROOT/etc/systemd/system/multi-user.target.wants/$unit
carry_out() {
  $(sed -n "s|^$1=-*/usr/sbin/||p" "$FELT_ROOT/usr/lib/systemd/system/$unit" | sed "s| /usr| $FELT_ROOT/usr|")
}
case $1 in
  enable) ln -sf "$unit" "$link" && carry_out ExecStart ;;
  disable) rm -f "$link" && carry_out ExecStop ;;
esac`;

/** Outside a namespace, no rule is ever loaded. */
const NFT = `#!/bin/sh
case $1 in
  --file) cp "$2" "$FELT_ROOT/rules" ;;
  delete) rm -f "$FELT_ROOT/rules" ;;
  list) test -e "$FELT_ROOT/rules" ;;
esac`;

/**
 * A computer with `felt-mesh`, and stand-ins for Netbird and systemd. `units` are enabled on it.
 * With `host`, it is that network namespace, and nftables is real.
 */
export function newComputer({
  units = [],
  hasKiosk = false,
  hasNetbird = true,
  host,
  root = scratchFolder(),
}) {
  const [bin, wants] = [join(root, "stand-ins"), join(root, "etc/systemd/system/multi-user.target.wants")];
  for (const folder of [bin, wants, join(root, "run")]) mkdirSync(folder, { recursive: true });
  if (hasKiosk) cpSync(shipped("kiosk", ""), root, { recursive: true });
  for (const unit of units) symlinkSync(`${unit}.service`, join(wants, `${unit}.service`));
  const programs = {
    systemctl: SYSTEMCTL,
    ...(hasNetbird && { netbird: `#!/bin/sh\nexec "${process.execPath}" "${NETBIRD}" "$@"` }),
    ...(!host && { nft: NFT }),
  };
  for (const [name, text] of Object.entries(programs)) writeFileSync(join(bin, name), text, { mode: 0o755 });

  const NETBIRD_WORLD = join(root, "netbird.json");
  writeFileSync(NETBIRD_WORLD, JSON.stringify({ server: SERVER, keys: [SETUP_KEY], lacks: [], calls: [] }));
  const netbird = () => JSON.parse(readFileSync(NETBIRD_WORLD, "utf8"));
  const env = { FELT_ROOT: root, NETBIRD_WORLD, PATH: `${bin}:/usr/sbin:/usr/bin:/sbin:/bin` };

  return {
    root,
    env,
    netbird,
    tellNetbird: (changes) => writeFileSync(NETBIRD_WORLD, JSON.stringify({ ...netbird(), ...changes })),
    run(words, input = "", more = {}) {
      const [program, ...args] = [...(host?.under ?? []), FELT_MESH, ...words.split(" ")];
      return attempt(program, args, { env: { ...env, ...more }, input });
    },
  };
}
