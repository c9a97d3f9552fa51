import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import QRCode from "qrcode";
import { openTournament } from "../support/api.ts";
import { button, checkScreen, setUpVenue, sheet } from "./console.ts";
import { expect, test } from "./fixtures.ts";
import { fullChromium } from "./full-chromium.ts";

const FILM = resolve(".cache/camera", `${process.pid}.y4m`);
const [WIDTH, HEIGHT, MODULE] = [640, 480, 7];

/** Gives Chromium's fake camera a grey, tilted QR code to see, from the next time that it is switched on. */
function holdUp(text) {
  const { modules } = QRCode.create(text);
  const [cos, sin] = [Math.cos(0.2), Math.sin(0.2)];
  const frame = Buffer.alloc(WIDTH * HEIGHT * 1.5, 128);
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    const [x, y] = [(at % WIDTH) - WIDTH / 2, Math.floor(at / WIDTH) - HEIGHT / 2];
    const place = [y * cos - x * sin, x * cos + y * sin].map((px) =>
      Math.floor(px / MODULE + modules.size / 2),
    );
    frame[at] = place.every((each) => each >= 0 && each < modules.size) && modules.get(...place) ? 50 : 150;
  }
  mkdirSync(dirname(FILM), { recursive: true });
  const header = `YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\nFRAME\n`;
  writeFileSync(FILM, Buffer.concat([Buffer.from(header), frame]));
}

test.use(fullChromium("--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${FILM}`));

test("a live camera checks a player in, and is switched off afterwards", async ({ felt, open }) => {
  const { api, url } = felt;
  await setUpVenue(api);
  const { id } = await openTournament(api, { players: ["Mike", "Zed"], start: true });
  const elif = await api.call("POST /players", { body: { name: "Elif" } });
  const { code } = await api.call("GET /players/{id}/card", { id: elif.id });
  holdUp("https://example.com/menu");

  // Loopback counts as secure, as HTTPS would, so the browser offers its camera there.
  const localStorage = [{ name: "felt.token", value: JSON.stringify(api.token) }];
  const phone = await open("phone", url, {
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
  });
  const [desk, camera] = [sheet(phone, "Buy in"), sheet(phone, "Scan a card")];
  await button(phone, "Buy in").tap();

  await test.step("without permission it offers a photo", async () => {
    await phone.context().grantPermissions([]);
    await button(desk, "Scan").tap();
    await expect(button(camera, "Use a photo")).toBeVisible();
    await checkScreen(phone, "phone-camera-refused");
    await button(camera, "Close").tap();
  });

  await test.step("another QR code is not taken, and closing the sheet stops the camera", async () => {
    await phone.context().grantPermissions(["camera"]);
    await button(desk, "Scan").tap();
    await expect(camera.getByRole("status")).toHaveText("That QR code is not a player's card.");
    await checkScreen(phone, "phone-camera");
    const stream = await camera.locator("video").evaluateHandle((video) => video.srcObject);
    await button(camera, "Close").tap();
    await expect.poll(() => stream.evaluate(({ active }) => active)).toBe(false);
  });

  await test.step("a card brings up its holder, and one tap sells", async () => {
    holdUp(`${felt.origin}/card/${code}`);
    await button(desk, "Scan").tap();
    await expect(button(desk, /^Elif/)).toHaveAttribute("aria-current", "true");
    await expect(camera).toBeHidden();
    await button(desk, /^Elif/).tap();
    await expect(desk.getByRole("status")).toContainText("Elif");
    expect((await api.all("GET /tournaments/{id}/entries", { id })).at(-1).playerId).toBe(elif.id);
  });
});
