// The simulation's own books of sales and hands, kept from what was asked for. Only ids come from the engine.

export const newRecords = () => ({
  /** Those that stand, oldest first. */
  sales: [],
  /** Each with `backBy`, the tender that the money went back by. */
  refunds: [],
  /** In order of play. A bust with a `rebuyId` was bought back. */
  hands: [],
  /** While play is hand-for-hand, the deal under way. Hands that share one went out together. */
  dealId: undefined,
  /** The hand that the latest undo took out. */
  retracted: undefined,
  /** Reopened by an admin, and not to finish by itself. */
  isHeld: false,
});

export const isEntrySale = ({ kind }) => kind === "buyIn" || kind === "reentry";
export const isFinal = ({ rebuyId }) => rebuyId === undefined;
const bustsOf = ({ hands }) => hands.flatMap(({ busts }) => busts);

export const buyIns = ({ records }) => records.sales.filter(isEntrySale);
export const bustedIds = ({ records }) =>
  new Set(
    bustsOf(records)
      .filter(isFinal)
      .map(({ entryId }) => entryId),
  );

export const removalOf = ({ records }, entryId) =>
  bustsOf(records).find((bust) => bust.entryId === entryId && bust.removal)?.removal;

function sell(records, { actionId, after }, sale) {
  const { id } = after.sales.find((each) => each.actionId === actionId && each.entryId === sale.entryId);
  records.sales.push({ id, actionId, ...sale, tender: sale.tender ?? "cash" });
  return id;
}

function rebuy(records, step, { entryId, tender }) {
  const offer = step.before.settings.rebuy;
  const bust = bustsOf(records).find((each) => each.entryId === entryId && isFinal(each));
  const price = bust ? offer : { ...offer, amount: offer.amount - offer.bounty, bounty: 0 };
  const id = sell(records, step, { kind: "rebuy", entryId, price, tender });
  if (bust) bust.rebuyId = id;
}

function takeOut(records, isGone) {
  const gone = records.sales.filter(isGone);
  records.sales = records.sales.filter((sale) => !isGone(sale));
  for (const bust of bustsOf(records)) if (gone.some(({ id }) => id === bust.rebuyId)) delete bust.rebuyId;
  return gone;
}

function placeHand({ hands }, { command, before }, actionId, index, { busts: old = [], dealId }) {
  const busts = command.busts.map(({ entryId, by, stack, removal }) => ({
    removal,
    seat: before.entries.find(({ id }) => id === entryId).seat,
    ...old.find((bust) => bust.entryId === entryId),
    entryId,
    by: [...new Set(by)],
    stack,
  }));
  const named = command.before ? hands.findIndex((hand) => hand.actionId === command.before) : hands.length;
  const at = command.before === undefined ? index : named;
  hands.splice(at, 0, { actionId, busts, dealId: at === index ? dealId : undefined });
}

const notes = {
  enter(records, step, { playerId, profile, tender }) {
    const { buyIn, profiles } = step.before.settings;
    const { id: entryId, seat } = step.after.entries.at(-1);
    const kind = records.sales.some((sale) => sale.playerId === playerId) ? "reentry" : "buyIn";
    const price = profile ? profiles.find(({ name }) => name === profile) : buyIn;
    sell(records, step, { kind, entryId, playerId, price, tender, isWaiting: seat === null });
  },
  seatAlternate({ sales }, { after }) {
    const hasSeat = (entryId) => after.entries.some(({ id, seat }) => id === entryId && seat);
    sales.find(({ isWaiting, entryId }) => isWaiting && hasSeat(entryId)).isWaiting = false;
  },
  startHandForHand: (records, { actionId }) => (records.dealId = actionId),
  nextHand: (records, { actionId }) => (records.dealId = actionId),
  endHandForHand: (records) => (records.dealId = undefined),
  removePlayer(records, step, { entryId, removal }) {
    const command = { busts: [{ entryId, removal }] };
    placeHand(records, { ...step, command }, step.actionId, records.hands.length, {});
    records.isHeld = false;
  },
  rebuy,
  addOn: (records, step, { entryId, tender }) =>
    sell(records, step, { kind: "addOn", entryId, price: step.before.settings.addOn, tender }),
  bust(records, step, { busts }) {
    placeHand(records, step, step.actionId, records.hands.length, { dealId: records.dealId });
    for (const bust of busts) if (bust.rebuy) rebuy(records, step, { ...bust.rebuy, entryId: bust.entryId });
    records.isHeld = false;
  },
  amendHand(records, step, { actionId }) {
    const index = records.hands.findIndex((hand) => hand.actionId === actionId);
    const [old] = records.hands.splice(index, 1);
    placeHand(records, step, actionId, index, old);
  },
  amendSale({ sales }, _, { saleId, price, tender }) {
    const sale = sales.find(({ id }) => id === saleId);
    Object.assign(sale, { price: price ?? sale.price, tender: tender ?? sale.tender });
  },
  refund(records, _, { saleId, tender }) {
    const asked = records.sales.find(({ id }) => id === saleId);
    const goesToo = (sale) => isEntrySale(asked) && sale.entryId === asked.entryId;
    for (const sale of takeOut(records, (each) => each === asked || goesToo(each)))
      records.refunds.push({ ...sale, backBy: sale.tender === "owes" ? "owes" : (tender ?? sale.tender) });
  },
  undo(records, _, { actionId }) {
    records.retracted = records.hands.find((hand) => hand.actionId === actionId);
    records.hands = records.hands.filter((hand) => hand !== records.retracted);
    takeOut(records, (sale) => sale.actionId === actionId);
  },
  reopen: (records) => (records.isHeld = true),
  finish: (records) => (records.isHeld = false),
  strikeDeal: (records) => (records.isHeld = false),
};

export function note(records, step) {
  notes[step.command.type]?.(records, step, step.command);
  if (step.after.stage !== "playing") records.dealId = undefined;
}
