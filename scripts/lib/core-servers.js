import { existsSync, readdirSync } from "node:fs";
import { findProgram, installPackage } from "./system.js";

const DEBIAN = "/usr/lib/postgresql";

const hasPostgres = () =>
  findProgram("initdb") ||
  (existsSync(DEBIAN) &&
    readdirSync(DEBIAN).some((version) => existsSync(`${DEBIAN}/${version}/bin/initdb`)));

export function ensureCoreServers() {
  const install = (name) =>
    installPackage(name, `Core needs ${name}: run \`sudo apt-get install -y ${name}\`.`);
  if (!hasPostgres()) install("postgresql");
  if (!findProgram("nats-server") && !existsSync("/usr/sbin/nats-server")) install("nats-server");
}
