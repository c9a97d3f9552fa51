import type { Currency } from "../../money/currency.ts";
import type { Transfer } from "../../money/ledger.ts";
import { NO_CHIPS } from "../../money/money.ts";
import type { Anchor } from "../clock/arithmetic.ts";
import { initialClock } from "../clock/state.ts";
import { initialFloor } from "../floor/state.ts";
import { initialFormat } from "../formats/state.ts";
import type { Settings } from "../settings.ts";
import type { Evolvers, Outcome, Table, Tournament } from "../state.ts";

export interface Created {
  type: "created";
  id: string;
  name: string;
  templateId: string | null;
  currency: Currency;
  timeZone: string;
  settings: Settings;
  tables: readonly Table[];
}

export type LifecycleEvent =
  | { type: "renamed"; before: string; after: string }
  | { type: "settingsChanged"; before: Partial<Settings>; after: Partial<Settings>; clock: Anchor }
  | { type: "started"; clock: Anchor; buttons: Record<string, number> }
  | { type: "completed"; clock: Anchor; outcome: Outcome }
  | { type: "reopened"; isHeld: boolean }
  | { type: "correctionsDone" }
  | { type: "cancelled"; clock: Anchor; transfers: readonly Transfer[] };

export function initialState({
  id,
  name,
  templateId,
  currency,
  timeZone,
  settings,
  tables,
}: Created): Tournament {
  return {
    id,
    name,
    templateId,
    currency,
    timeZone,
    settings,
    tables,
    stage: "registration",
    record: null,
    registration: "scheduled",
    ...initialClock(settings.levels),
    ...initialFloor,
    ...initialFormat,
    entries: [],
    sales: [],
    hands: [],
    lastRecordedHand: null,
    reseatings: [],
    restarts: [],
    chipAdjustments: [],
    undone: {},
    balances: {},
    chipsInPlay: NO_CHIPS,
    refunds: [],
    payments: [],
    funding: [],
    sideAwards: [],
    drum: null,
    deal: null,
    publishedPayouts: null,
    outcome: null,
    isReopened: false,
  };
}

export const lifecycleEvolvers: Evolvers<LifecycleEvent> = {
  renamed: (_, { after }) => ({ name: after }),
  settingsChanged: ({ settings }, { after, clock }) => ({ settings: { ...settings, ...after }, clock }),
  started: ({ tables }, { clock, buttons }) => ({
    stage: "playing",
    clock,
    tables: tables.map((table) => ({ ...table, button: buttons[table.id] ?? null, blinds: null })),
  }),
  completed: (_, { clock, outcome }) => ({
    stage: "completed",
    clock,
    outcome,
    interruption: null,
    handForHand: null,
  }),
  reopened: (_, { isHeld }) => ({ stage: "playing", outcome: null, isReopened: isHeld }),
  correctionsDone: () => ({ isReopened: false }),
  cancelled: (_, { clock }) => ({ stage: "cancelled", clock, interruption: null, handForHand: null }),
};
