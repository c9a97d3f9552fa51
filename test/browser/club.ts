import { seededRandom } from "../../src/domain/random.ts";
import { saveOf } from "../support/saves.ts";

const NAMES =
  "Søren Kjær, Amara Okafor, Mei Tanaka, José Núñez, Zoë O’Neill, Łukasz Wrona, Priya Raghavan, Bo Lund, Kwame Boadu, Rafael Montenegro-Villalobos, Inès Belkacem, <b>Tariq</b>, Maeve Gallen, Ji-woo Seo".split(
    ", ",
  );

/** A club's season of saves, by file name. */
export function clubSaves(nights = 12) {
  const random = seededRandom(11);
  const weeks = Array.from({ length: nights }, (_, week) => {
    const field = NAMES.map((name, skill) => ({ name, luck: random(30) + skill }))
      .filter(() => random(10) > 1)
      .sort((a, b) => a.luck - b.luck);
    const players = field.map(({ name }, place) => ({
      id: `id ${NAMES.indexOf(name)}`,
      name,
      buyIns: [
        place === 0
          ? {}
          : { out: 10 * (field.length - place), by: [`id ${NAMES.indexOf(field[random(place)].name)}`] },
      ],
    }));
    const start = new Date(Date.UTC(2025, 0, 9 + 7 * week, 19)).toISOString();
    const prizes = [10, 6, 4].map((share) => share * field.length + (week === 2 ? 5 : 0));
    return [
      `week-${String(week + 1).padStart(2, "0")}.tdt`,
      saveOf({
        id: `week ${week}`,
        title: `Thursday ${start.slice(0, 10)}`,
        start,
        players,
        prizes,
        formula: "10 * sqrt(n / r) + 2 * nh",
      }),
    ];
  });
  return Object.fromEntries(weeks);
}
