/** A row of a blind structure: a level of play, or a break. */
export type Level = {
  levelType: "round" | "break";
  gameType: string;
  smallBlind: number;
  bigBlind: number;
  ante: number;
  bbAnte: number;
  limits: {
    smallBet: number;
    bigBet: number;
  } | null;
  stud: {
    ante: number;
    bringIn: number;
    completion: number;
  } | null;
  durationSeconds: number;
  chipUpDenominationValue: number | null;
  notes: string;
};

/** All that a tournament is played by. */
export type Settings = {
  pointsFormula: string | null;
  startsAt: string | null;
  leagueIds: Array<string>;
  seating: {
    seatsPerTable: number;
    opensTables: boolean;
    balanceThreshold: number;
    mover: "nextBigBlind" | "afterButton";
    haltGap: number | null;
    breakOrder: "shortest" | "lastTable";
    redrawsFinalTable: boolean;
    finalTableSize: number | null;
    redrawAt: Array<number>;
    handForHandSeconds: number;
    waitsForHeadCount: boolean;
  };
  clock: {
    warningSeconds: Array<number>;
    shotClockSeconds: number;
    startsByItself: boolean;
  };
  earlySignupBonusChips: number;
  earlySignupCutoff: {
    firstPlayers: number | null;
    minutesBeforeStart: number | null;
  };
  punctualityBonusChips: number;
  minPlayers: number;
  maxPlayers: number | null;
  isCountsOnly: boolean;
  format: {
    kind: "regular" | "sitAndGo" | "headsUp" | "shootout" | "satellite" | "multiFlight";
    shootout: {
      tables: number | null;
    };
    satellite: {
      seatValue: number;
      target: string;
    };
    flights: {
      count: number;
      stopLevel: number | null;
      stopPercent: number | null;
      stackForward: "first" | "best" | "sum";
      forfeitedBagPrize: number;
    };
  };
  bounty: {
    kind: "none" | "fixed" | "progressive" | "mystery";
    cashBasisPoints: number;
    roundingUnit: number;
    envelopesFrom: "inTheMoney" | "entriesClose" | "level" | "playersLeft" | "byHand";
    envelopesFromCount: number;
    topEnvelope: number | null;
  };
  pool: {
    guarantee: number;
    houseContribution: number;
    fixedRake: Array<{
      category: string;
      amount: number;
    }>;
    withheldBasisPoints: number;
    sidePrizes: Array<{
      name: string;
      amount: number;
      paidBy: "pool" | "house";
    }>;
  };
  profiles: Array<{
    amount: number;
    chips: number;
    rake: Array<{
      category: string;
      amount: number;
    }>;
    bounty: number;
    name: string;
    rakeTotal?: number | undefined;
    bountyChips?: number | undefined;
    points?: number | undefined;
  }>;
  rebuy: {
    untilLevel: number | null;
    untilMinutes: number | null;
    throughBreak: boolean;
    maxStack: number | null;
    amount: number;
    chips: number;
    rake: Array<{
      category: string;
      amount: number;
    }>;
    bounty: number;
    max: number | null;
    rakeTotal?: number | undefined;
    bountyChips?: number | undefined;
    points?: number | undefined;
  };
  addOn: {
    untilLevel: number | null;
    untilMinutes: number | null;
    throughBreak: boolean;
    afterLevel: number | null;
    amount: number;
    chips: number;
    rake: Array<{
      category: string;
      amount: number;
    }>;
    bounty: number;
    max: number | null;
    rakeTotal?: number | undefined;
    bountyChips?: number | undefined;
    points?: number | undefined;
  };
  buyIn: {
    amount: number;
    chips: number;
    rake: Array<{
      category: string;
      amount: number;
    }>;
    bounty: number;
    rakeTotal?: number | undefined;
    bountyChips?: number | undefined;
    points?: number | undefined;
  };
  lateRegistration: {
    untilLevel: number | null;
    untilMinutes: number | null;
    throughBreak: boolean;
  };
  reentry: {
    max: number | null;
  };
  gameType: string;
  levels: Array<Level>;
  denominations: Array<{
    value: number;
    colorHex: string;
    label: string;
    quantity: number | null;
  }>;
  payouts: {
    roundingUnit: number;
    brackets: Array<{
      minEntries: number;
      maxEntries: number | null;
      tiers: Array<{
        position: number;
        percentageBasisPoints: number;
      }>;
    }>;
    basisPoints: Array<number> | null;
    percentOfField: {
      paidPercent: number;
      smallestPrize: number | null;
      firstToSecond: number;
    } | null;
    amounts: Array<number> | null;
    bubblePrize: {
      amount: number;
      paidBy: "pool" | "first" | "house";
    } | null;
    extras: Array<{
      place: number;
      label: string;
    }>;
    countEntries: boolean;
    remainder: "first" | "spread";
  };
};

/** Merged over settings: objects field by field, while a list replaces a list. */
export type SettingsPatch = {
  buyIn?: {
    amount?: number | undefined;
    chips?: number | undefined;
    rake?: Array<{
      category: string;
      amount: number;
    }> | undefined;
    rakeTotal?: number | undefined;
    bounty?: number | undefined;
    bountyChips?: number | undefined;
    points?: number | undefined;
  } | undefined;
  levels?: Array<{
    durationSeconds: number;
    levelType?: "round" | "break" | undefined;
    gameType?: string | undefined;
    smallBlind?: number | undefined;
    bigBlind?: number | undefined;
    ante?: number | undefined;
    bbAnte?: number | undefined;
    limits?: {
      smallBet: number;
      bigBet: number;
    } | undefined | null;
    stud?: {
      ante: number;
      bringIn: number;
      completion: number;
    } | undefined | null;
    chipUpDenominationValue?: number | undefined | null;
    notes?: string | undefined;
  }> | undefined;
  denominations?: Array<{
    value: number;
    colorHex: string;
    label?: string | undefined;
    quantity?: number | undefined | null;
  }> | undefined;
  payouts?: {
    roundingUnit?: number | undefined;
    brackets?: Array<{
      minEntries: number;
      tiers: Array<{
        position: number;
        percentageBasisPoints: number;
      }>;
      maxEntries?: number | undefined | null;
    }> | undefined;
    basisPoints?: Array<number> | undefined | null;
    percentOfField?: {
      paidPercent?: number | undefined;
      smallestPrize?: number | undefined | null;
      firstToSecond?: number | undefined;
    } | undefined | null;
    amounts?: Array<number> | undefined | null;
    bubblePrize?: {
      amount?: number | undefined;
      paidBy?: "pool" | "first" | "house" | undefined;
    } | undefined | null;
    extras?: Array<{
      place: number;
      label: string;
    }> | undefined;
    countEntries?: boolean | undefined;
    remainder?: "first" | "spread" | undefined;
  } | undefined;
  pointsFormula?: string | undefined | null;
  startsAt?: string | undefined | null;
  leagueIds?: Array<string> | undefined;
  seating?: {
    seatsPerTable?: number | undefined;
    opensTables?: boolean | undefined;
    balanceThreshold?: number | undefined;
    mover?: "nextBigBlind" | "afterButton" | undefined;
    haltGap?: number | undefined | null;
    breakOrder?: "shortest" | "lastTable" | undefined;
    redrawsFinalTable?: boolean | undefined;
    finalTableSize?: number | undefined | null;
    redrawAt?: Array<number> | undefined;
    handForHandSeconds?: number | undefined;
    waitsForHeadCount?: boolean | undefined;
  } | undefined;
  clock?: {
    warningSeconds?: Array<number> | undefined;
    shotClockSeconds?: number | undefined;
    startsByItself?: boolean | undefined;
  } | undefined;
  earlySignupBonusChips?: number | undefined;
  earlySignupCutoff?: {
    firstPlayers?: number | undefined | null;
    minutesBeforeStart?: number | undefined | null;
  } | undefined;
  punctualityBonusChips?: number | undefined;
  minPlayers?: number | undefined;
  maxPlayers?: number | undefined | null;
  isCountsOnly?: boolean | undefined;
  format?: {
    kind?: "regular" | "sitAndGo" | "headsUp" | "shootout" | "satellite" | "multiFlight" | undefined;
    shootout?: {
      tables?: number | undefined | null;
    } | undefined;
    satellite?: {
      seatValue?: number | undefined;
      target?: string | undefined;
    } | undefined;
    flights?: {
      count?: number | undefined;
      stopLevel?: number | undefined | null;
      stopPercent?: number | undefined | null;
      stackForward?: "first" | "best" | "sum" | undefined;
      forfeitedBagPrize?: number | undefined;
    } | undefined;
  } | undefined;
  bounty?: {
    kind?: "none" | "fixed" | "progressive" | "mystery" | undefined;
    cashBasisPoints?: number | undefined;
    roundingUnit?: number | undefined;
    envelopesFrom?: "inTheMoney" | "entriesClose" | "level" | "playersLeft" | "byHand" | undefined;
    envelopesFromCount?: number | undefined;
    topEnvelope?: number | undefined | null;
  } | undefined;
  pool?: {
    guarantee?: number | undefined;
    houseContribution?: number | undefined;
    fixedRake?: Array<{
      category: string;
      amount: number;
    }> | undefined;
    withheldBasisPoints?: number | undefined;
    sidePrizes?: Array<{
      name: string;
      amount?: number | undefined;
      paidBy?: "pool" | "house" | undefined;
    }> | undefined;
  } | undefined;
  profiles?: Array<{
    amount: number;
    chips: number;
    name: string;
    rake?: Array<{
      category: string;
      amount: number;
    }> | undefined;
    rakeTotal?: number | undefined;
    bounty?: number | undefined;
    bountyChips?: number | undefined;
    points?: number | undefined;
  }> | undefined;
  rebuy?: {
    untilLevel?: number | undefined | null;
    untilMinutes?: number | undefined | null;
    throughBreak?: boolean | undefined;
    maxStack?: number | undefined | null;
    amount?: number | undefined;
    chips?: number | undefined;
    rake?: Array<{
      category: string;
      amount: number;
    }> | undefined;
    rakeTotal?: number | undefined;
    bounty?: number | undefined;
    bountyChips?: number | undefined;
    points?: number | undefined;
    max?: number | undefined | null;
  } | undefined;
  addOn?: {
    untilLevel?: number | undefined | null;
    untilMinutes?: number | undefined | null;
    throughBreak?: boolean | undefined;
    afterLevel?: number | undefined | null;
    amount?: number | undefined;
    chips?: number | undefined;
    rake?: Array<{
      category: string;
      amount: number;
    }> | undefined;
    rakeTotal?: number | undefined;
    bounty?: number | undefined;
    bountyChips?: number | undefined;
    points?: number | undefined;
    max?: number | undefined | null;
  } | undefined;
  lateRegistration?: {
    untilLevel?: number | undefined | null;
    untilMinutes?: number | undefined | null;
    throughBreak?: boolean | undefined;
  } | undefined;
  reentry?: {
    max?: number | undefined | null;
  } | undefined;
  gameType?: string | undefined;
};

export type Phase = "break" | "registration" | "completed" | "cancelled" | "late-registration" | "running" | "final-table";

/** How far the format has come. */
export type Format = {
  kind: "regular" | "sitAndGo" | "headsUp" | "shootout" | "satellite" | "multiFlight";
  nextStep: "start" | "drawRound" | "stopDay" | "bag" | "openFlight" | "drawDay" | null;
  isAwaitingStart: boolean;
  sitAndGo: {
    seats: number;
    seatsLeft: number;
  } | null;
  rounds: {
    current: number;
    lastStepId: string | null;
    tablesPlaying: number;
    items: Array<{
      number: number;
      players: number;
      byes: number;
      tables: number;
      place: number;
      prize: number;
    }>;
  } | null;
  satellite: {
    seats: number;
    seatValue: number;
    remainder: number;
    target: string;
  } | null;
  days: {
    current: number;
    items: Array<{
      label: string;
      isFlight: boolean;
      state: "registration" | "playing" | "toCome" | "bagging" | "closed";
      entries: number;
      bags: number;
      stopLevel: number | null;
      lastHands: number | null;
    }>;
    lastStepId: string | null;
    stopsAfterLevel: number | null;
    stopsAtPlayers: number | null;
    stackForward: "first" | "best" | "sum";
    through: number;
    chipsForward: number;
    chipsForfeited: number;
    resumesAt: {
      level: number;
      remainingMs: number;
    } | null;
  } | null;
};

export type EntryStatus = "active" | "merged" | "alternate" | "unseated" | "busted";

export type SaleKind = "rebuy" | "addOn" | "buyIn" | "reentry";

export type Payout = {
  place: number;
  amount: number;
};

/** Anything that can be done to a tournament. */
export type Command = {
  type: "rebuy";
  /** Of a player who is still in, where rebuys depend on the stack. */
  stack?: number | undefined;
  entryId: string;
  tender?: "card" | "cash" | "owes" | undefined;
  /** An admin's decision to sell past a limit or a cut-off. */
  isOverride?: boolean | undefined;
} | {
  type: "addOn";
  entryId: string;
  tender?: "card" | "cash" | "owes" | undefined;
  /** An admin's decision to sell past a limit or a cut-off. */
  isOverride?: boolean | undefined;
} | {
  type: "start";
} | {
  type: "refund";
  /** By default, as it was paid. `owes` leaves the money on the player's tab. */
  tender?: "card" | "cash" | "owes" | undefined;
  saleId: string;
} | {
  type: "drawRound";
} | {
  type: "stopDay";
  drawsLastHands?: boolean | undefined;
} | {
  type: "openFlight";
  startsAt?: string | undefined | null;
} | {
  type: "drawDay";
} | {
  type: "colorUp";
  value: number;
  /** What the race added or took away. */
  chips?: number | undefined;
} | {
  type: "bust";
  busts: ReadonlyArray<{
    entryId: string;
    by?: ReadonlyArray<string> | undefined;
    stack?: number | undefined;
    rebuy?: {
      tender?: "card" | "cash" | "owes" | undefined;
      /** An admin's decision to sell past a limit or a cut-off. */
      isOverride?: boolean | undefined;
    } | undefined;
  }>;
  /** For someone who left unnoticed: the action of the first hand played after they did. */
  before?: string | undefined;
} | {
  type: "redraw";
  tableId?: string | undefined;
} | {
  type: "amendHand";
  busts: ReadonlyArray<{
    entryId: string;
    by?: ReadonlyArray<string> | undefined;
    stack?: number | undefined;
  }>;
  /** Moves it before another hand, or with null to the end. Left out, it keeps its place. */
  before?: string | undefined | null;
  /** The action that recorded the hand. */
  actionId: string;
} | {
  type: "amendSale";
  tender?: "card" | "cash" | "owes" | undefined;
  price?: {
    amount: number;
    chips: number;
    rake: Array<{
      category: string;
      amount: number;
    }>;
    bounty: number;
    rakeTotal?: number | undefined;
    bountyChips?: number | undefined;
    points?: number | undefined;
  } | undefined;
  saleId: string;
} | {
  type: "nextLevel";
  /** The position that the operator was looking at. */
  fromPosition?: number | undefined;
} | {
  type: "endBreak";
  /** The position that the operator was looking at. */
  fromPosition?: number | undefined;
} | {
  type: "addTime";
  seconds: number;
  /** The position that the operator was looking at. */
  fromPosition?: number | undefined;
} | {
  type: "setTime";
  seconds: number;
  /** The position that the operator was looking at. */
  fromPosition?: number | undefined;
} | {
  type: "startBreak";
  /** The position that the operator was looking at. */
  fromPosition?: number | undefined;
  minutes: number;
} | {
  type: "enter";
  playerId: string;
  /** From a satellite. Whoever keeps the tickets has checked that it is good here. */
  ticket?: {
    id: string;
    value: number;
  } | undefined;
  tender?: "card" | "cash" | "owes" | undefined;
  /** The name of a price other than the usual one. */
  profile?: string | undefined;
  /** An admin's decision to sell past a limit or a cut-off. */
  isOverride?: boolean | undefined;
} | {
  type: "breakTable";
  tableId: string;
} | {
  type: "finishMoves";
  actionId?: string | undefined;
} | {
  type: "countChips";
  counts: ReadonlyArray<{
    entryId: string;
    stack: number;
  }>;
} | {
  type: "markAttendance";
  entryId: string;
  isAbsent: boolean;
} | {
  type: "publishPayouts";
} | {
  type: "awardSidePrize";
  name: string;
  entryId: string;
} | {
  type: "strikeDeal";
  /** The director has seen that the stacks do not add up to the chips in play. */
  acceptsGap?: boolean | undefined;
  shares: ReadonlyArray<{
    entryId: string;
    stack: number;
    amount: number;
  }>;
  playFor?: ReadonlyArray<number> | undefined;
  method: "custom" | "icm" | "chipChop" | "even";
  /** With `endsPlay`: the entries, best place first. By default, by stack. */
  finishingOrder?: ReadonlyArray<string> | undefined;
  endsPlay?: boolean | undefined;
} | {
  type: "pay";
  /** At most what is owed. Naming it means that two desks can never both pay one prize. */
  amount: number;
  playerId: string;
  tender?: "card" | "cash" | undefined;
  direction: "payOut" | "collect";
} | {
  type: "undo";
  actionId: string;
} | {
  type: "countBag";
  /** Null takes a count back, until the day is closed. */
  stack: number | null;
  /** What the operator saw in it, so that two of them never overwrite each other unawares. */
  before?: number | undefined | null;
  entryId: string;
  /** Its label, such as "1A". */
  day: string;
} | {
  type: "closeDay";
  /** The director has seen that the bags do not add up to the chips in play. */
  acceptsGap?: boolean | undefined;
} | {
  type: "cashTicket";
  ticketId: string;
} | {
  type: "reopen";
} | {
  type: "finish";
} | {
  type: "startEnvelopes";
} | {
  type: "openEnvelope";
  entryId: string;
} | {
  type: "adjustChips";
  chips: number;
  cause: "race" | "removedStack" | "foundChips" | "penalty" | "correction";
} | {
  type: "penalize";
  amount?: number | undefined;
  kind: "chips" | "rounds" | "minutes" | "warning" | "hands";
  entryId: string;
} | {
  type: "servePenalty";
  penaltyId: string;
} | {
  type: "removePlayer";
  /** What leaves play with them. */
  stack: number;
  entryId: string;
  removal: "left" | "disqualified" | "forfeited";
} | {
  type: "startHeadCount";
} | {
  type: "countHeads";
  tableId: string;
  heads: number;
} | {
  type: "dropHeadCount";
} | {
  type: "startHandForHand";
} | {
  type: "reportTable";
  tableId: string;
  /** The hand that the operator was looking at. */
  hand?: number | undefined;
  isDone?: boolean | undefined;
} | {
  type: "nextHand";
  /** The hand that the operator was looking at. */
  hand?: number | undefined;
} | {
  type: "endHandForHand";
} | {
  type: "callAlternate";
  /** Left out, it is whoever is next. */
  entryId?: string | undefined;
} | {
  type: "skipAlternate";
  /** Left out, it is whoever is next. */
  entryId?: string | undefined;
} | {
  type: "seatAlternate";
  /** Left out, it is whoever is next. */
  entryId?: string | undefined;
} | {
  type: "movePlayer";
  entryId: string;
  to: {
    tableId: string;
    number: number;
  };
  /** Who sits there now, and takes the mover's seat. */
  swapWith?: string | undefined;
} | {
  type: "lockSeat";
  entryId: string;
  isLocked: boolean;
} | {
  type: "acceptMove";
  seat?: number | undefined;
  /** Who really moved and where they sat, when that is not as proposed. */
  entryId?: string | undefined;
  moveId: string;
} | {
  type: "dismiss";
  adviceId: string;
} | {
  type: "openTable";
  name?: string | undefined;
  seats?: number | undefined;
  blockedSeats?: Array<number> | undefined;
} | {
  type: "changeTable";
  name?: string | undefined;
  tableId: string;
  seats?: number | undefined;
  blockedSeats?: Array<number> | undefined;
} | {
  type: "setButton";
  seat: number;
  tableId: string;
} | {
  type: "advanceButton";
  tableId: string;
} | {
  type: "closeRegistration";
} | {
  type: "reopenRegistration";
} | {
  type: "startShotClock";
  seconds?: number | undefined;
} | {
  type: "stopShotClock";
} | {
  type: "previousLevel";
  /** The position that the operator was looking at. */
  fromPosition?: number | undefined;
} | {
  type: "jumpToLevel";
  position?: number | undefined;
  level?: number | undefined;
  /** The position that the operator was looking at. */
  fromPosition?: number | undefined;
} | {
  type: "undoClockMove";
  actionId: string;
} | {
  type: "pause";
  reason?: "seating" | "chipCount" | "ruling" | "colorUp" | "deal" | "announcement" | "technical" | undefined | null;
} | {
  type: "explainPause";
  reason?: "seating" | "chipCount" | "ruling" | "colorUp" | "deal" | "announcement" | "technical" | undefined | null;
} | {
  type: "resume";
  /** After an interruption: count the time that passed as played. */
  applyLostTime?: boolean | undefined;
} | {
  type: "edit";
  name?: string | undefined;
  settings?: SettingsPatch | undefined;
} | {
  type: "cancel";
};

export type IcmRequest = {
  stacks: Array<number>;
  prizes: Array<number>;
  roundingUnit?: number | undefined;
};

export type PayoutsRequest = {
  entries: number;
  pool: number;
  paidPercent?: number | undefined;
  places?: number | undefined;
  firstPrize?: number | undefined;
  smallestPrize?: number | undefined | null;
  firstToSecond?: number | undefined;
  roundingUnit?: number | undefined;
};

export type StructureRequest = {
  playerCount: number;
  startingChips: number;
  targetDurationMinutes: number;
  anteStyle?: "bigBlind" | "none" | "everyone" | undefined;
  expectedRebuys?: number | undefined;
  extraChips?: number | undefined;
  levelMinutes?: number | undefined | null;
  breakMinutes?: number | undefined;
  /** A built-in chip set's name, or the values of your chips. "Standard" unless given. */
  chips?: string | Array<number> | undefined;
};

export type Design = {
  levels: Array<Level>;
  levelMinutes: number;
  chipsInPlay: number;
  length: {
    earliestMinutes: number;
    expectedMinutes: number;
    latestMinutes: number;
  };
  cautions: Array<string>;
};
