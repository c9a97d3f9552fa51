import { execFile, execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { PlainError } from "#leaf/platform/plain-error.ts";
import roles from "../../../deploy/core/roles.sql?raw";
import { findProgram, localServer, type LocalServer } from "./server.ts";

const DEBIAN = "/usr/lib/postgresql";

export interface LocalPostgres {
  port: number;
  ownerPassword: string;
  appPassword: string;
}

function programOf(name: string): string {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const initdb = findProgram(
    "initdb",
    versions.map((version) => join(DEBIAN, version, "bin")),
    "postgresql",
  );
  return join(dirname(initdb), name);
}

/** PostgreSQL refuses to run as root. */
function userToRunAs(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const id = (flag: string): number => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

/** In a folder of another name until it is whole. */
async function makeCluster(folder: string, { ownerPassword, appPassword }: LocalPostgres): Promise<void> {
  const [draft, user] = [`${folder}.new`, userToRunAs()];
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { mode: 0o700 });
  if (user.uid !== undefined) chownSync(draft, user.uid, user.gid ?? user.uid);
  const run = (name: string, args: string[], input = ""): Promise<unknown> => {
    const running = promisify(execFile)(programOf(name), args, { ...user, cwd: "/" });
    running.child.stdin?.on("error", () => undefined).end(input);
    return running.catch((error: unknown) => {
      const said = (error as { stderr?: string }).stderr ?? "";
      if (!said.includes("Permission denied")) throw error;
      throw new PlainError(
        `PostgreSQL runs as nobody, who cannot reach ${folder}; choose another CORE_DIR, or leave root.`,
      );
    });
  };
  // The superuser gets no password, so nothing can log in as it.
  await run("initdb", [
    "-D",
    draft,
    "--username=postgres",
    "--auth=reject",
    "--encoding=UTF8",
    "--locale=C.UTF-8",
    "--no-sync",
  ]);
  const setUp = roles
    .replace(":'owner_password'", `'${ownerPassword}'`)
    .replace(":'app_password'", `'${appPassword}'`);
  await run("postgres", ["--single", "-D", draft, "-c", "exit_on_error=on", "postgres"], setUp);
  writeFileSync(join(draft, "pg_hba.conf"), "host felt felt_owner,felt_app 127.0.0.1/32 scram-sha-256\n");
  renameSync(draft, folder);
}

export async function preparePostgres(folder: string, settings: LocalPostgres): Promise<LocalServer> {
  if (!existsSync(folder)) await makeCluster(folder, settings);
  const options = [
    `port=${settings.port}`,
    "listen_addresses=127.0.0.1",
    "unix_socket_directories=",
    "lc_messages=C",
  ];
  return localServer(
    { name: "PostgreSQL", ready: /ready to accept connections/, stopsOn: "SIGINT" },
    [programOf("postgres"), "-D", folder, ...options.flatMap((option) => ["-c", option])],
    { ...userToRunAs(), cwd: "/" },
  );
}
