import type { Likeness, PlayerView } from "#contract/players.ts";
import { counted } from "#domain/words.ts";
import { formatDate } from "#web/platform/index.ts";

export const likenesses: Record<Likeness, string> = {
  email: "Same email",
  phone: "Same phone",
  name: "Same name",
  near: "Similar name",
};

/** What tells one Mike from another. */
export function telling({ nickname, email, phone, visits }: PlayerView): string {
  const parts = [
    nickname && `“${nickname}”`,
    visits > 0 ? counted(visits, "visit") : "No visits",
    email ?? phone,
  ];
  return parts.filter(Boolean).join(" · ");
}

export function barInWords({ reason, until }: NonNullable<PlayerView["barred"]>): string {
  const span = until === null ? "Barred" : `Barred until ${formatDate(until)}`;
  return reason === null ? span : `${span}: ${reason}`;
}
