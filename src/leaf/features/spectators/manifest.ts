import type { ReplyOf } from "#contract/index.ts";

const BACKGROUND = "#11111b";

export function manifestOf(venueName: string): ReplyOf<"GET /play/manifest"> {
  return {
    id: "/play",
    name: venueName,
    start_url: "/play",
    scope: "/play",
    display: "standalone",
    background_color: BACKGROUND,
    theme_color: BACKGROUND,
    icons: [192, 512].flatMap((size) =>
      ["any", "maskable"].map((purpose) => ({
        src: `/icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      })),
    ),
  };
}
