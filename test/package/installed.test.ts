// One package's life under real dpkg, so the tests run in order.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { logIn } from "#test/support/api.ts";
import { playNight } from "./night.ts";
import { throwAwaySystem } from "./system.ts";
import { deb, release, run, scratchFolder, serve, version } from "./tools.ts";

const scratch = scratchFolder();
const packages = join(scratch, "packages");
let system;
let sh;

/** No systemd runs in there. This notes what it is asked, and says that the service is active. */
const SYSTEMCTL = `#!/bin/sh
case "$*" in
  *is-enabled* | *preset*) exec /usr/bin/systemctl.real --root=/ "$@" ;;
  *is-active*) echo active ;;
  *) echo "$*" >>/run/asked ;;
esac`;

const asked = () => sh("cat /run/asked; : >/run/asked");
const installedVersion = () => sh("dpkg-query -W -f '${Version} ${Status}' felt");
const strangers = () => sh("find /var/lib/felt ! -user felt");
const backups = () => sh("ls /var/lib/felt/backups 2>/dev/null || true");

/** The unit's own command, as its user. */
function serveAsUnit() {
  const command = "$(sed -n 's/^ExecStart=//p' /usr/lib/systemd/system/felt.service)";
  const script = `DATA_DIR=/var/lib/felt exec setpriv --reuid felt --regid felt --init-groups ${command}`;
  return serve(system.inside(script), { env: system.env });
}

async function playersNow(pin) {
  const { url, stop } = await serveAsUnit();
  const players = await (await logIn(url, "Admin", pin)).all("GET /players");
  await stop();
  return players.map(({ name }) => name).sort();
}

beforeAll(async () => {
  await run(["install", "-D", deb, join(packages, "felt.deb")]);
  await run(["install", join(release, `felt-kiosk_${version}_all.deb`), join(packages, "kiosk.deb")]);
  const newer = join(scratch, "newer");
  await run(["dpkg-deb", "--raw-extract", deb, newer]);
  const control = join(newer, "DEBIAN/control");
  writeFileSync(control, readFileSync(control, "utf8").replace(/^Version: .*/m, "Version: 99.0.0"));
  await run(["dpkg-deb", "-Znone", "--build", newer, join(packages, "newer.deb")]);
  writeFileSync(join(packages, "systemctl"), SYSTEMCTL, { mode: 0o755 });

  system = await throwAwaySystem(scratch, { packages });
  sh = system.sh;
  await sh(`mv /usr/bin/systemctl /usr/bin/systemctl.real; cp /run/packages/systemctl /usr/bin
    ln -sf /bin/true /usr/bin/udevadm; mkdir -p /run/systemd/system
    useradd --uid 4321 owner; install -d -o owner -m 700 /home/owner`);
});

afterAll(() => system?.end());

test("installing makes the user and the data folder, and enables and starts each unit", async () => {
  await sh("dpkg -i /run/packages/felt.deb");
  expect(await sh("stat -c '%U %a' /var/lib/felt; getent passwd felt | cut -d: -f7")).toBe(
    "felt 700\n/usr/sbin/nologin",
  );
  expect(await sh("systemctl is-enabled felt.service felt-screen.service")).toBe("enabled\nenabled");
  expect(await asked()).toMatch(/daemon-reload\n.*restart felt-screen.service\n.*restart felt.service/s);
  expect(await sh("felt --version; dpkg --verify felt")).toBe(version);
});

test("systemd finds no fault in the units, and rates the service well confined", async () => {
  const units = "felt.service felt-screen.service felt-stick@sda1.service";
  expect(await sh(`systemd-analyze verify --man=no ${units} 2>&1`)).toBe("");
  const rating = await sh(
    "systemd-analyze security --offline=yes --threshold=20 /usr/lib/systemd/system/felt.service",
  );
  expect(rating).toMatch(/exposure level for felt.service: 1\.\d OK/);
});

test("the service runs a tournament, and sudo felt works beside it on files that only the owner can reach", async () => {
  await playNight((await serveAsUnit()).url);
  const sudo = (command) => sh(`cd /home/owner; SUDO_UID=4321 SUDO_GID=4321 felt ${command}`);
  await sudo("backup 'my night.backup'");
  expect(await sh("stat -c '%U %a' /home/owner/*")).toBe("owner 600");
  await sudo("verify 'my night.backup'");
  await sh("umask 077; printf 'Name\\nDi\\n' >/home/owner/players.csv");
  expect(JSON.parse(await sudo("import players players.csv --json"))).toMatchObject({ added: 1 });
  expect(await sudo("reset-pin --pin 7305")).toBe("The PIN for Admin is now 7305");
  expect(await strangers()).toBe("");
});

test.each([
  ["setpriv --reuid owner felt reset-pin", "put sudo before this command"],
  ["felt", "runs here as a service"],
])("%s is refused with what to do", async (command, advice) => {
  expect(await system.attempt(command)).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining(advice),
  });
});

test("a restore of the wrong file leaves the service running", async () => {
  expect((await system.attempt("felt restore /home/owner/players.csv")).code).toBe(1);
  expect(await asked()).toBe("");
  expect(await playersNow("7305")).toEqual(["Ann", "Bo", "Cy", "Di", "Søren"]);
});

test("a restore stops the service and starts it again, also when it fails", async () => {
  const restore = "felt restore '/home/owner/my night.backup'";
  // The stand-in stops nothing, so this one finds the folder in use.
  const { stop } = await serveAsUnit();
  expect((await system.attempt(restore)).code).toBe(1);
  expect(await asked()).toBe("stop felt.service\nstart felt.service");
  await stop();

  await sh(restore);
  expect(await asked()).toBe("stop felt.service\nstart felt.service");
  expect(await strangers()).toBe("");
  expect(await playersNow()).toEqual(["Ann", "Bo", "Cy", "Søren"]);
});

test("the command follows DATA_DIR in /etc/default/felt", async () => {
  await sh(`cp -a /var/lib/felt '/mnt/the venue'; echo 'DATA_DIR="/mnt/the venue" ' >>/etc/default/felt`);
  const before = await backups();
  expect(await sh("felt backup")).toContain("/mnt/the venue/backups/");
  expect(await backups()).toBe(before);
  await sh("sed -i 's/^DATA_DIR=.*/ADDR=:8000/' /etc/default/felt");
});

test("an upgrade whose backup fails changes nothing, and says what to do", async () => {
  await sh(
    "mkdir -p /var/lib/felt/backups; mount -t tmpfs -o size=4k,uid=$(id -u felt) none /var/lib/felt/backups",
  );
  const { code, stderr } = await system.attempt("dpkg -i /run/packages/newer.deb");
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/too little room.*was not upgraded.*FELT_SKIP_BACKUP=1/s),
  ]);
  expect(await installedVersion()).toBe(`${version} install ok installed`);
  expect(await asked()).toBe("");

  await sh("FELT_SKIP_BACKUP=1 dpkg -i /run/packages/felt.deb; umount /var/lib/felt/backups");
  await asked();
});

test("an upgrade backs up first, and keeps the settings and a disabled unit", async () => {
  await sh("systemctl.real --root=/ disable felt-screen.service");
  const before = (await backups()).split("\n");
  expect(await sh("dpkg -i /run/packages/newer.deb")).toMatch(/Backing up.*Unpacking felt/s);
  expect(await installedVersion()).toBe("99.0.0 install ok installed");
  expect(await asked()).toContain("restart felt.service");
  expect((await system.attempt("systemctl is-enabled felt-screen.service")).stdout).toBe("disabled\n");
  expect(await sh("tail -n 1 /etc/default/felt")).toBe("ADDR=:8000");

  const made = (await backups()).split("\n").filter((name) => !before.includes(name));
  expect(made).toHaveLength(1);
  await sh(`felt verify '/var/lib/felt/backups/${made[0]}'`);
  expect(await strangers()).toBe("");
});

test("both packages carry felt-mesh, and it stays while either is installed", async () => {
  const owner = () => sh("felt-mesh status >/dev/null; readlink -f /usr/sbin/felt-mesh");
  await sh("dpkg --force-depends -i /run/packages/kiosk.deb");
  expect(await owner()).toBe("/usr/lib/felt/deploy/mesh/felt-mesh");
  const firewall = "felt-kiosk-firewall.service";
  expect((await system.attempt(`systemctl is-enabled ${firewall}`)).stdout).toBe("disabled\n");
  expect(await sh(`systemd-analyze verify --man=no ${firewall} 2>&1`)).toBe("");

  await sh("dpkg --remove felt");
  expect(await owner()).toBe("/usr/lib/felt-kiosk/mesh/felt-mesh");
  await sh("dpkg -i /run/packages/newer.deb; dpkg --purge felt-kiosk");
  expect(await owner()).toBe("/usr/lib/felt/deploy/mesh/felt-mesh");
  await asked();
});

test("removing and purging keep the data, which a new install opens", async () => {
  await sh("dpkg --remove felt");
  expect(await asked()).toContain("stop felt.service");
  await sh("dpkg --purge felt");
  expect(await sh("find /etc /usr/lib /usr/bin /usr/sbin /var/lib/systemd -maxdepth 4 -name 'felt*'")).toBe(
    "",
  );

  await sh("dpkg -i /run/packages/felt.deb");
  expect(await sh("systemctl is-enabled felt.service")).toBe("enabled");
  expect(await playersNow()).toEqual(["Ann", "Bo", "Cy", "Søren"]);
});
