import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { SETUP_KEY } from "../support/stand-in-mesh.ts";
import { eventually } from "../support/wire.ts";
import { codeFor, FELT_MESH, newComputer, SERVER } from "./mesh.ts";
import { attempt, expectRefusal, isLinux } from "./scripts.ts";

const COMPUTERS = {
  box: { units: ["felt"], hasKiosk: true },
  display: { hasKiosk: true },
  core: { units: ["felt-core"] },
};
const hasFirewall = ({ root }) => existsSync(join(root, "rules"));

describe.runIf(isLinux)("felt-mesh", { timeout: 60_000 }, () => {
  test.each(Object.keys(COMPUTERS))("a %s joins and leaves, and its key stays out of sight", (kind) => {
    const computer = newComputer(COMPUTERS[kind]);
    const joined = computer.run("join --yes", `${codeFor(kind)}\n`, {
      NB_MANAGEMENT_URL: "https://other.example",
    });
    expect(joined).toMatchObject({ code: 0, stderr: "", stdout: expect.stringContaining("as the-anchor") });
    const { peer, calls, keyFileMode } = computer.netbird();
    expect(peer).toEqual({
      ...{ "management-url": SERVER, hostname: "the-anchor", "interface-name": "wt0" },
      ...{ "allow-server-ssh": kind === "box", "block-inbound": kind === "display" },
      "enable-lazy-connection": true,
    });
    expect([keyFileMode, hasFirewall(computer)]).toEqual([0o600, kind === "display"]);
    expect(joined.stdout + calls.join()).not.toContain(SETUP_KEY);
    expect(attempt("grep", ["-rlF", SETUP_KEY, computer.root])).toMatchObject({ code: 1, stdout: "" });
    expect(computer.run("status").stdout).toContain("connected, at 100.90.0.2.");
    expectRefusal(computer.run("join --yes", codeFor(kind)), /on the mesh already/);

    expect(computer.run("leave").stdout).toBe("This computer has left the mesh.\n");
    expect([computer.netbird().peer, hasFirewall(computer)]).toEqual([null, false]);
    for (const command of ["status", "leave"])
      expect(computer.run(command).stdout).toContain("not on the mesh");
    expectRefusal(computer.run("join --yes", codeFor(kind)), /wrong, used or too old/);
  });

  test.each([
    ["in a message", `Here it is:\r\n> "${codeFor("box")}".\r\nRegards`],
    ["in UTF-16", Buffer.from(`\ufeff${codeFor("box")}/\r\n`, "utf16le")],
  ])("a code %s is read", (_, text) => {
    expect(newComputer({}).run("join", text).code).toBe(0);
  });

  test.each([
    ["nothing", "box", "join", "", /no join code/],
    ["half a code", "box", "join", codeFor("box").slice(0, 40), /Part of that code/],
    ["a command for a name", "box", "join", codeFor("box").replace("the-", "$(id)"), /Part of that code/],
    ["a newer code", "box", "join", "feltmesh2,box", /newer Felt/],
    ["a code for Core's link", "box", "join", "felt1.abc", /Core page/],
    ["a code in the command", "box", `join ${codeFor("box")}`, "", /history/],
    ["a code for a command", "box", codeFor("box"), "", /commands are/],
    [
      "a display's code on a box",
      "box",
      "join --yes",
      codeFor("display"),
      /for a display, and this is a venue's box/,
    ],
    ["a box's code on a display", "display", "join", codeFor("box"), /this is a display/],
    ["a box's code on Core", "core", "join", codeFor("box"), /this is Core's machine/],
    ["a display that nobody confirmed", "display", "join", codeFor("display"), /SSH.*add --yes/],
    ["--box with no name", "display", "join --box", codeFor("display"), /--box must/],
  ])("%s is refused before Netbird is told", (_, kind, words, input, cause) => {
    const computer = newComputer(COMPUTERS[kind]);
    const refused = computer.run(words, input);
    expectRefusal(refused, cause);
    expect(refused.stderr).not.toContain(SETUP_KEY);
    expect(computer.netbird().calls.filter((call) => call !== "status")).toEqual([]);
  });

  test.each([
    [{ keys: [] }, /wrong, used or too old/],
    [{ server: "https://moved.example" }, /mesh.example:443, does not answer/],
    [{ trouble: "silence" }, /does not answer/],
    [{ trouble: "the key $KEY is strange" }, /said: Error: the key KEY is strange$/m],
    [{ lacks: ["block-inbound"] }, /too old for Felt/],
    [{ isStopped: true }, /service does not answer/],
    [{ isConnected: true }, /on another network/],
  ])("with %j, a display is left as it was, and the same code then works", (trouble, cause) => {
    const computer = newComputer(COMPUTERS.display);
    const fine = { ...computer.netbird(), trouble: null, isStopped: false, isConnected: false };
    computer.tellNetbird(trouble);
    const patience = trouble.trouble === "silence" ? { FELT_MESH_SECONDS: "1" } : {};
    expectRefusal(computer.run("join --yes", codeFor("display"), patience), cause);
    expect([hasFirewall(computer), readdirSync(join(computer.root, "run"))]).toEqual([false, []]);
    computer.tellNetbird({ ...fine, lacks: ["enable-lazy-connection"] });
    expect(computer.run("join --yes", codeFor("display")).code).toBe(0);
  });

  test("a display that is not told where its box is takes that from its own name", () => {
    const computer = newComputer(COMPUTERS.display);
    computer.run("join --yes", codeFor("display").replace("the-anchor", "the-anchor-display-2"));
    expect(computer.run("status").stdout).toContain("Its box is at http://the-anchor.felt.internal.");
  });

  test("without Netbird, it says where to get it", () => {
    expectRefusal(newComputer({ hasNetbird: false }).run("join"), /docs.netbird.io/);
  });

  test("a display that was removed keeps its firewall through a bad code, and can leave with no server", () => {
    const computer = newComputer(COMPUTERS.display);
    computer.run("join --yes", codeFor("display"));
    computer.tellNetbird({ isConnected: false, peer: null });
    expectRefusal(computer.run("join --yes", codeFor("display")), /used/);
    expect(computer.run("status").stdout).toMatch(/not connected.*It lets nothing in/s);
    computer.tellNetbird({ trouble: "no route" });
    expect([computer.run("leave").stdout, hasFirewall(computer)]).toEqual([
      expect.stringContaining("could not be told"),
      false,
    ]);
  });

  test("at a terminal, it asks for the code without showing it, and warns of SSH", async () => {
    const computer = newComputer(COMPUTERS.display);
    const child = spawn("script", ["-qec", `${FELT_MESH} join`, "/dev/null"], { env: computer.env });
    onTestFinished(() => void child.kill());
    let shown = "";
    child.stdout.on("data", (text) => (shown += text));
    for (const [question, answer] of [
      ["Paste the code", codeFor("display")],
      ["SSH will no longer reach it", "y"],
    ]) {
      await eventually(() => expect(shown).toContain(question));
      child.stdin.write(`${answer}\n`);
    }
    expect((await once(child, "close"))[0]).toBe(0);
    expect([shown.includes(SETUP_KEY), hasFirewall(computer)]).toEqual([false, true]);
  });
});
