import type { Scene } from "./scene.ts";

export async function drawBlueprints({ director, tables }: Scene): Promise<void> {
  const layouts = [
    { name: "Tuesday, 3 tables", tables: tables.slice(0, 3) },
    { name: "Six-max", tables: tables.slice(0, 4).map((table) => ({ ...table, seats: 6 })) },
    { name: "Main event", tables: [...tables, { name: "Stage", seats: 10, blockedSeats: [10] }] },
  ];
  for (const body of layouts) await director.call("POST /blueprints", { body });
}
