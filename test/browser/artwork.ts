/** A file for an upload, drawn by the browser: a gold disc on nothing, or with `isPhoto` a grainy dusk with a sun. */
export async function artwork(page, { width, height, isPhoto = false, type = "image/png", name = "art" }) {
  const base64 = await page.evaluate(
    ([width, height, isPhoto, type]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const pen = canvas.getContext("2d");
      if (isPhoto) {
        const sky = pen.createLinearGradient(0, 0, 0, height);
        for (const [at, color] of ["#102050", "#c04070", "#fff0c0"].entries())
          sky.addColorStop(at / 2, color);
        pen.fillStyle = sky;
        pen.fillRect(0, 0, width, height);
        if (type === "image/png") {
          const pixels = pen.getImageData(0, 0, width, height);
          for (let at = 1, seed = 1; at < pixels.data.length; at += 4)
            pixels.data[at] += (seed = (seed * 16807) % 2147483647) % 16;
          pen.putImageData(pixels, 0, 0);
        }
      }
      pen.fillStyle = "#f0c040";
      pen.arc(width / 2, height / 2, height / 3, 0, 2 * Math.PI);
      pen.fill();
      return canvas.toDataURL(type).split(",")[1];
    },
    [width, height, isPhoto, type],
  );
  return { name, mimeType: type, buffer: Buffer.from(base64, "base64") };
}

export function choose(page, label, file) {
  return page.getByRole("group", { name: label }).locator("input:not([capture])").setInputFiles(file);
}

/** An image as a TV would get it. `corner` and `middle` are red, green, blue and alpha. */
export function stored(page, id) {
  return page.evaluate(async (id) => {
    const blob = await (await fetch(`/api/v1/media/${id}`)).blob();
    const picture = await createImageBitmap(blob);
    const { width, height } = picture;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const at = (x, y) => [...pen.getImageData(x, y, 1, 1).data];
    return { type: blob.type, width, height, corner: at(0, 0), middle: at(width / 2, height / 2) };
  }, id);
}
