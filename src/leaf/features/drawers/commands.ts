import { eq } from "drizzle-orm";
import type { DrawerLine, DrawerView } from "#contract/drawers.ts";
import type { Checked } from "#contract/index.ts";
import { currencyOf, moneyFormatter } from "#domain/money/currency.ts";
import { refuse, refuseField } from "#domain/refusal.ts";
import { mayActAs } from "#domain/roles.ts";
import { fold } from "#domain/words.ts";
import type { Actor } from "#leaf/platform/access.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { requireFreeOwner, requireOwnOrFloor } from "./owners.ts";
import type { Scope } from "./scope.ts";
import { findDrawer, openDrawers } from "./store.ts";
import { drawerLines, drawers, type Drawer } from "./tables.ts";
import { drawerView } from "./views.ts";
import { withStop } from "./words.ts";

const MAX_OPEN_DRAWERS = 50;
const MAX_LINES = 200;

const EVENT_TYPES: Record<DrawerLine["kind"], string> = {
  float: "floatCounted",
  cashIn: "cashPutIn",
  cashOut: "cashTakenOut",
  handover: "countedAndHandedOver",
  close: "countedAndClosed",
};

interface NewLine {
  kind: DrawerLine["kind"];
  amount: number;
  expected?: number;
  nextOwnerId?: string;
  reason?: string | undefined;
}

export function addDrawerCommands(router: Router, scope: Scope): void {
  const { db, machine, venue } = scope;
  const inMoney = ({ currency }: DrawerView, amount: number): string =>
    moneyFormatter(currency, venue.get().locale)(amount);
  const isBlind = ({ role }: Actor): boolean => venue.get().countsBlind && !mayActAs(role, "floor");

  function record(change: Change, id: string, line: NewLine, update?: Partial<Drawer>): DrawerView {
    const { name, currency, ownerId } = findDrawer(db, id);
    const { kind, reason, ...facts } = line;
    const position = change.append({
      stream: `drawer:${id}`,
      type: EVENT_TYPES[kind],
      payload: { name, currency, ownerId, ...facts },
      personal: reason === undefined ? undefined : { subjectId: null, details: { reason } },
    });
    db.insert(drawerLines)
      .values({ position, drawerId: id, kind, ownerId, ...facts })
      .run();
    if (update) db.update(drawers).set(update).where(eq(drawers.id, id)).run();
    return drawerView(scope, findDrawer(db, id));
  }

  function openDrawer(id: string, actor: Actor): DrawerView {
    const drawer = drawerView(scope, findDrawer(db, id));
    requireOwnOrFloor(actor, drawer.owner.id);
    if (drawer.closedAt !== null)
      refuse(
        "drawer_closed",
        withStop(`${drawer.lines.at(-1)?.operatorName ?? "Someone"} has counted and closed ${drawer.name}`),
      );
    return drawer;
  }

  function requireRoom({ name, lines }: DrawerView): void {
    if (lines.length >= MAX_LINES)
      refuse("drawer_full", `${name} has ${MAX_LINES} movements and counts. Close it and open another.`);
  }

  function countOf(
    drawer: DrawerView,
    actor: Actor,
    { counted, expected = drawer.expected, reason }: Checked<"POST /drawers/{id}/close", "body">,
  ): Omit<NewLine, "kind"> {
    if (expected !== drawer.expected)
      refuse(
        "drawer_changed",
        isBlind(actor)
          ? "Money has moved since you began. Count the drawer again."
          : withStop(`Money has moved: ${drawer.name} should now hold ${inMoney(drawer, drawer.expected)}`),
      );
    const gap = counted - expected;
    if (gap !== 0 && reason === undefined)
      refuseField(
        "reason",
        isBlind(actor)
          ? "Give a reason, such as that it was counted blind."
          : `Say why it is ${inMoney(drawer, Math.abs(gap))} ${gap > 0 ? "over" : "short"}.`,
      );
    return { amount: counted, expected, reason };
  }

  router.command("POST /drawers", ({ body, actor }, change) => {
    const { ownerId = actor.operatorId } = body;
    const currency = body.currency ? currencyOf(body.currency) : venue.get().currency;
    requireOwnOrFloor(actor, ownerId);
    requireFreeOwner(scope, ownerId, currency.code);
    const taken = openDrawers(db).map(({ name }) => fold(name));
    if (taken.length >= MAX_OPEN_DRAWERS)
      refuse("too_many_drawers", `At most ${MAX_OPEN_DRAWERS} drawers can be open at once. Close one first.`);
    let number = 1;
    while (taken.includes(`drawer ${number}`)) number += 1;
    const { name = `Drawer ${number}` } = body;
    if (taken.includes(fold(name))) refuseField("name", "Another open drawer has this name.");

    const id = machine.newId();
    db.insert(drawers).values({ id, name, currency, ownerId, openedAtMs: change.atMs }).run();
    return record(change, id, { kind: "float", amount: body.float });
  });

  router.command("POST /drawers/{id}/movements", ({ params: { id }, body, actor }, change) => {
    const { direction, amount, reason } = body;
    const drawer = openDrawer(id, actor);
    requireRoom(drawer);
    if (direction === "out" && amount > drawer.expected)
      refuseField(
        "amount",
        isBlind(actor)
          ? "That is more than the drawer should hold. Check the amount, or ask the floor."
          : withStop(`${drawer.name} should hold only ${inMoney(drawer, Math.max(0, drawer.expected))}`),
      );
    return record(change, id, { kind: direction === "in" ? "cashIn" : "cashOut", amount, reason });
  });

  router.command("POST /drawers/{id}/handover", ({ params: { id }, body, actor }, change) => {
    const { ownerId } = body;
    const drawer = openDrawer(id, actor);
    requireRoom(drawer);
    requireFreeOwner(scope, ownerId, drawer.currency.code);
    return record(
      change,
      id,
      { kind: "handover", nextOwnerId: ownerId, ...countOf(drawer, actor, body) },
      { ownerId },
    );
  });

  router.command("POST /drawers/{id}/close", ({ params: { id }, body, actor }, change) =>
    record(
      change,
      id,
      { kind: "close", ...countOf(openDrawer(id, actor), actor, body) },
      { closedAtMs: change.atMs },
    ),
  );
}
