/** A refusal, as RFC 9457 has it. */
export type Problem = {
  type: string;
  title: string;
  status: number;
  code: string;
  detail: string;
  errors?: Array<{
    path: string;
    message: string;
  }> | undefined;
  blockedBy?: string | undefined;
  canOverride?: boolean | undefined;
  retryAfterSeconds?: number | undefined;
};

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

/** What anyone may know of a tournament. */
export type PublicTournament = {
  podium: Array<{
    place: number;
    name: string | null;
    prize: number;
  }>;
  rebuys: {
    isOffered: boolean;
    isOpen: boolean;
    sold: number;
  };
  addOns: {
    isOffered: boolean;
    isOpen: boolean;
    sold: number;
  };
  prizePool: number;
  guarantee: number;
  payouts: Array<{
    place: number;
    amount: number;
  }>;
  arePayoutsPublished: boolean;
  extraPrizes: Array<{
    place: number;
    label: string;
  }>;
  hasDeal: boolean;
  bounty: {
    kind: "none" | "fixed" | "progressive" | "mystery";
    largest: number;
    envelopesLeft: number | null;
    topEnvelopes: Array<number>;
  };
  bubble: {
    stage: "inTheMoney" | "near" | "far" | "counting";
    toGo: number;
  } | null;
  handForHand: {
    hand: number;
  } | null;
  alternatesCalled: Array<number>;
  alternatesNext: Array<number>;
  registration: {
    isOpen: boolean;
    closesAtElapsedMs: number | null;
  };
  buyIn: {
    amount: number;
    chips: number;
  };
  entries: number;
  uniquePlayers: number;
  remaining: number;
  alternates: number;
  chipsInPlay: number;
  averageStack: number;
  clock: {
    state: "running" | "idle" | "paused";
    level: number;
    position: number;
    remainingMs: number;
    extraBreakMs: number;
    elapsedMs: number;
    serverTimeMs: number;
  };
  pauseReason: "seating" | "chipCount" | "ruling" | "colorUp" | "deal" | "announcement" | "technical" | null;
  shotClock: {
    seconds: number;
    endsAtMs: number;
  } | null;
  warningSeconds: Array<number>;
  startsAt: string | null;
  id: string;
  name: string;
  phase: "break" | "registration" | "completed" | "cancelled" | "late-registration" | "running" | "final-table";
  isLateRegistration: boolean;
  isOnBreak: boolean;
  isFinalTable: boolean;
  isCountsOnly: boolean;
  format: {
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
  currency: {
    code: string;
    exponent: number;
  };
  timeZone: string;
};

export type Tournament = {
  podium: Array<{
    place: number;
    name: string | null;
    prize: number;
  }>;
  rebuys: {
    isOffered: boolean;
    isOpen: boolean;
    sold: number;
  };
  addOns: {
    isOffered: boolean;
    isOpen: boolean;
    sold: number;
  };
  prizePool: number;
  guarantee: number;
  payouts: Array<{
    place: number;
    amount: number;
  }>;
  arePayoutsPublished: boolean;
  extraPrizes: Array<{
    place: number;
    label: string;
  }>;
  hasDeal: boolean;
  bounty: {
    kind: "none" | "fixed" | "progressive" | "mystery";
    largest: number;
    envelopesLeft: number | null;
    topEnvelopes: Array<number>;
  };
  bubble: {
    stage: "inTheMoney" | "near" | "far" | "counting";
    toGo: number;
  } | null;
  handForHand: {
    hand: number;
  } | null;
  alternatesCalled: Array<number>;
  alternatesNext: Array<number>;
  registration: {
    isOpen: boolean;
    closesAtElapsedMs: number | null;
  };
  buyIn: {
    amount: number;
    chips: number;
  };
  entries: number;
  uniquePlayers: number;
  remaining: number;
  alternates: number;
  chipsInPlay: number;
  averageStack: number;
  clock: {
    state: "running" | "idle" | "paused";
    level: number;
    position: number;
    remainingMs: number;
    extraBreakMs: number;
    elapsedMs: number;
    serverTimeMs: number;
  };
  pauseReason: "seating" | "chipCount" | "ruling" | "colorUp" | "deal" | "announcement" | "technical" | null;
  shotClock: {
    seconds: number;
    endsAtMs: number;
  } | null;
  warningSeconds: Array<number>;
  startsAt: string | null;
  id: string;
  name: string;
  phase: "break" | "registration" | "completed" | "cancelled" | "late-registration" | "running" | "final-table";
  isLateRegistration: boolean;
  isOnBreak: boolean;
  isFinalTable: boolean;
  isCountsOnly: boolean;
  format: {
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
  currency: {
    code: string;
    exponent: number;
  };
  timeZone: string;
  templateId: string | null;
  settings: Settings;
};

export type Routes = {
  "GET /health": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      status: "ok";
      version: string;
      build: string;
      dataFormat: number;
    };
  };
  "GET /openapi.json": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: unknown;
    };
  };
  "GET /views": {
    request: {
      query?: {
        topic?: string | Array<string> | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      serverTimeMs: number;
      wallTimeMs: number;
      build: string;
      epoch: string;
      views: Array<{
        topic: string;
        version: number;
        data: unknown;
      }>;
    };
  };
  "GET /venue": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      currency: {
        code: string;
        exponent: number;
      };
      timeZone: string;
      locale: string;
      cashUnit: number;
      countsBlind: boolean;
      isSetUp: boolean;
      isHosted: boolean;
    };
  };
  "PATCH /venue": {
    request: {
      body?: {
        name?: string | undefined;
        currency?: string | undefined;
        timeZone?: string | undefined;
        locale?: string | undefined;
        cashUnit?: number | undefined;
        countsBlind?: boolean | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      currency: {
        code: string;
        exponent: number;
      };
      timeZone: string;
      locale: string;
      cashUnit: number;
      countsBlind: boolean;
      isSetUp: boolean;
      isHosted: boolean;
    };
  };
  "GET /auth/ways": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      isOutside: boolean;
      providerName: string | null;
    };
  };
  "GET /auth/operators": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        name: string;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /auth/login": {
    request: {
      body: {
        operator: string;
        pin: string;
        passphrase?: string | undefined;
        deviceKey?: string | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      token: string;
      deviceKey: string;
      operator: {
        id: string;
        name: string;
        role: "viewer" | "cashier" | "floor" | "admin";
        isDisabled: boolean;
        hasPin: boolean;
        hasPassphrase: boolean;
        hasAccount: boolean;
      };
    };
  };
  "POST /auth/logout": {
    request: {
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "GET /auth/me": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      role: "viewer" | "cashier" | "floor" | "admin";
      isDisabled: boolean;
      hasPin: boolean;
      hasPassphrase: boolean;
      hasAccount: boolean;
    };
  };
  "POST /auth/pin": {
    request: {
      body: {
        pin: string;
        newPin: string;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "POST /auth/passphrase": {
    request: {
      body: {
        pin: string;
        passphrase: string | null;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "GET /operators": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        name: string;
        role: "viewer" | "cashier" | "floor" | "admin";
        isDisabled: boolean;
        hasPin: boolean;
        hasPassphrase: boolean;
        hasAccount: boolean;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /operators": {
    request: {
      body: {
        name: string;
        role: "viewer" | "cashier" | "floor" | "admin";
        pin: string;
        passphrase?: string | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      role: "viewer" | "cashier" | "floor" | "admin";
      isDisabled: boolean;
      hasPin: boolean;
      hasPassphrase: boolean;
      hasAccount: boolean;
    };
  };
  "PATCH /operators/{id}": {
    request: {
      id: string;
      body?: {
        name?: string | undefined;
        role?: "viewer" | "cashier" | "floor" | "admin" | undefined;
        pin?: string | undefined;
        passphrase?: string | undefined | null;
        hasAccount?: false | undefined;
        isDisabled?: boolean | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      role: "viewer" | "cashier" | "floor" | "admin";
      isDisabled: boolean;
      hasPin: boolean;
      hasPassphrase: boolean;
      hasAccount: boolean;
    };
  };
  "GET /api-tokens": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        name: string;
        role: "viewer" | "cashier" | "floor" | "admin";
        site: string | null;
        status: "active" | "expired" | "revoked";
        ending: string;
        issuedBy: string;
        issuedAt: string;
        expiresAt: string | null;
        lastUsedAt: string | null;
        revokedAt: string | null;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /api-tokens": {
    request: {
      body: {
        name: string;
        role: "viewer" | "cashier" | "floor" | "admin";
        expiresAt?: string | undefined | null;
        site?: string | undefined | null;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      role: "viewer" | "cashier" | "floor" | "admin";
      site: string | null;
      status: "active" | "expired" | "revoked";
      ending: string;
      issuedBy: string;
      issuedAt: string;
      expiresAt: string | null;
      lastUsedAt: string | null;
      revokedAt: string | null;
      secret: string | null;
    };
  };
  "POST /api-tokens/{id}/revoke": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      role: "viewer" | "cashier" | "floor" | "admin";
      site: string | null;
      status: "active" | "expired" | "revoked";
      ending: string;
      issuedBy: string;
      issuedAt: string;
      expiresAt: string | null;
      lastUsedAt: string | null;
      revokedAt: string | null;
    };
  };
  "POST /auth/sign-on/start": {
    request: {
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      url: string;
      ticket: string;
    };
  };
  "POST /auth/sign-on/link": {
    request: {
      body: {
        pin: string;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      url: string;
      ticket: string;
    };
  };
  "POST /auth/sign-on/finish": {
    request: {
      body: {
        ticket: string;
        query: string;
        deviceKey?: string | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      token: string;
      deviceKey: string;
      operator: {
        id: string;
        name: string;
        role: "viewer" | "cashier" | "floor" | "admin";
        isDisabled: boolean;
        hasPin: boolean;
        hasPassphrase: boolean;
        hasAccount: boolean;
      };
    };
  };
  "GET /sign-on": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      provider: {
        hasSecret: boolean;
        name: string;
        issuer: string;
        clientId: string;
        groupsClaim: string;
        groups: Array<{
          group: string;
          role: "viewer" | "cashier" | "floor" | "admin";
        }>;
        needsSecondFactor: boolean;
      } | null;
    };
  };
  "PUT /sign-on": {
    request: {
      body: {
        name: string;
        issuer: string;
        clientId: string;
        groups: Array<{
          group: string;
          role: "viewer" | "cashier" | "floor" | "admin";
        }>;
        clientSecret?: string | undefined | null;
        groupsClaim?: string | undefined;
        needsSecondFactor?: boolean | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      provider: {
        hasSecret: boolean;
        name: string;
        issuer: string;
        clientId: string;
        groupsClaim: string;
        groups: Array<{
          group: string;
          role: "viewer" | "cashier" | "floor" | "admin";
        }>;
        needsSecondFactor: boolean;
      } | null;
    };
  };
  "DELETE /sign-on": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      provider: {
        hasSecret: boolean;
        name: string;
        issuer: string;
        clientId: string;
        groupsClaim: string;
        groups: Array<{
          group: string;
          role: "viewer" | "cashier" | "floor" | "admin";
        }>;
        needsSecondFactor: boolean;
      } | null;
    };
  };
  "GET /players": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
        q?: string | undefined;
        only?: "barred" | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        name: string;
        nickname: string | null;
        email: string | null;
        phone: string | null;
        notes: string | null;
        customFields: Array<{
          label: string;
          value: string;
        }>;
        nameChoice: "nickname" | "full" | "short" | "hidden";
        publicName: string | null;
        photoId: string | null;
        barred: {
          reason: string | null;
          until: string | null;
        } | null;
        visits: number;
        feltProfile: {
          linkedAt: string;
          fields: Array<"name" | "nickname" | "email" | "phone" | "photoId">;
          nameChoice: "nickname" | "full" | "short" | "hidden";
        } | null;
        isErased: boolean;
        match: "name" | "card" | "start" | "contact" | "near" | null;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /players/similar": {
    request: {
      query?: {
        name?: string | undefined;
        email?: string | undefined;
        phone?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        name: string;
        nickname: string | null;
        email: string | null;
        phone: string | null;
        notes: string | null;
        customFields: Array<{
          label: string;
          value: string;
        }>;
        nameChoice: "nickname" | "full" | "short" | "hidden";
        publicName: string | null;
        photoId: string | null;
        barred: {
          reason: string | null;
          until: string | null;
        } | null;
        visits: number;
        feltProfile: {
          linkedAt: string;
          fields: Array<"name" | "nickname" | "email" | "phone" | "photoId">;
          nameChoice: "nickname" | "full" | "short" | "hidden";
        } | null;
        isErased: boolean;
        likeness: "name" | "email" | "phone" | "near";
      }>;
      nextCursor: string | null;
    };
  };
  "GET /players/duplicates": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        kept: {
          id: string;
          name: string;
          nickname: string | null;
          email: string | null;
          phone: string | null;
          notes: string | null;
          customFields: Array<{
            label: string;
            value: string;
          }>;
          nameChoice: "nickname" | "full" | "short" | "hidden";
          publicName: string | null;
          photoId: string | null;
          barred: {
            reason: string | null;
            until: string | null;
          } | null;
          visits: number;
          feltProfile: {
            linkedAt: string;
            fields: Array<"name" | "nickname" | "email" | "phone" | "photoId">;
            nameChoice: "nickname" | "full" | "short" | "hidden";
          } | null;
          isErased: boolean;
        };
        duplicate: {
          id: string;
          name: string;
          nickname: string | null;
          email: string | null;
          phone: string | null;
          notes: string | null;
          customFields: Array<{
            label: string;
            value: string;
          }>;
          nameChoice: "nickname" | "full" | "short" | "hidden";
          publicName: string | null;
          photoId: string | null;
          barred: {
            reason: string | null;
            until: string | null;
          } | null;
          visits: number;
          feltProfile: {
            linkedAt: string;
            fields: Array<"name" | "nickname" | "email" | "phone" | "photoId">;
            nameChoice: "nickname" | "full" | "short" | "hidden";
          } | null;
          isErased: boolean;
        };
        likeness: "name" | "email" | "phone" | "near";
      }>;
      nextCursor: string | null;
    };
  };
  "GET /players/merges": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
        playerId?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        kept: {
          id: string;
          name: string;
          nickname: string | null;
          email: string | null;
          phone: string | null;
          notes: string | null;
          customFields: Array<{
            label: string;
            value: string;
          }>;
          nameChoice: "nickname" | "full" | "short" | "hidden";
          publicName: string | null;
          photoId: string | null;
          barred: {
            reason: string | null;
            until: string | null;
          } | null;
          visits: number;
          feltProfile: {
            linkedAt: string;
            fields: Array<"name" | "nickname" | "email" | "phone" | "photoId">;
            nameChoice: "nickname" | "full" | "short" | "hidden";
          } | null;
          isErased: boolean;
        };
        duplicate: {
          id: string;
          name: string;
          nickname: string | null;
          email: string | null;
          phone: string | null;
          notes: string | null;
          customFields: Array<{
            label: string;
            value: string;
          }>;
          nameChoice: "nickname" | "full" | "short" | "hidden";
          publicName: string | null;
          photoId: string | null;
          barred: {
            reason: string | null;
            until: string | null;
          } | null;
          visits: number;
          feltProfile: {
            linkedAt: string;
            fields: Array<"name" | "nickname" | "email" | "phone" | "photoId">;
            nameChoice: "nickname" | "full" | "short" | "hidden";
          } | null;
          isErased: boolean;
        };
      }>;
      nextCursor: string | null;
    };
  };
  "POST /players": {
    request: {
      body: {
        name: string;
        nickname?: string | undefined | null;
        email?: string | undefined | null;
        phone?: string | undefined | null;
        notes?: string | undefined | null;
        nameChoice?: "nickname" | "full" | "short" | "hidden" | undefined;
        customFields?: Array<{
          label: string;
          value: string;
        }> | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      nickname: string | null;
      email: string | null;
      phone: string | null;
      notes: string | null;
      customFields: Array<{
        label: string;
        value: string;
      }>;
      nameChoice: "nickname" | "full" | "short" | "hidden";
      publicName: string | null;
      photoId: string | null;
      barred: {
        reason: string | null;
        until: string | null;
      } | null;
      visits: number;
      feltProfile: {
        linkedAt: string;
        fields: Array<"name" | "nickname" | "email" | "phone" | "photoId">;
        nameChoice: "nickname" | "full" | "short" | "hidden";
      } | null;
      isErased: boolean;
    };
  };
  "GET /players/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      nickname: string | null;
      email: string | null;
      phone: string | null;
      notes: string | null;
      customFields: Array<{
        label: string;
        value: string;
      }>;
      nameChoice: "nickname" | "full" | "short" | "hidden";
      publicName: string | null;
      photoId: string | null;
      barred: {
        reason: string | null;
        until: string | null;
      } | null;
      visits: number;
      feltProfile: {
        linkedAt: string;
        fields: Array<"name" | "nickname" | "email" | "phone" | "photoId">;
        nameChoice: "nickname" | "full" | "short" | "hidden";
      } | null;
      isErased: boolean;
    };
  };
  "PATCH /players/{id}": {
    request: {
      id: string;
      body?: {
        name?: string | undefined;
        nickname?: string | undefined | null;
        email?: string | undefined | null;
        phone?: string | undefined | null;
        notes?: string | undefined | null;
        nameChoice?: "nickname" | "full" | "short" | "hidden" | undefined;
        customFields?: Array<{
          label: string;
          value: string;
        }> | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      nickname: string | null;
      email: string | null;
      phone: string | null;
      notes: string | null;
      customFields: Array<{
        label: string;
        value: string;
      }>;
      nameChoice: "nickname" | "full" | "short" | "hidden";
      publicName: string | null;
      photoId: string | null;
      barred: {
        reason: string | null;
        until: string | null;
      } | null;
      visits: number;
      feltProfile: {
        linkedAt: string;
        fields: Array<"name" | "nickname" | "email" | "phone" | "photoId">;
        nameChoice: "nickname" | "full" | "short" | "hidden";
      } | null;
      isErased: boolean;
    };
  };
  "GET /players/{id}/merges/{duplicateId}": {
    request: {
      id: string;
      duplicateId: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      merged: {
        id: string;
        name: string;
        nickname: string | null;
        email: string | null;
        phone: string | null;
        notes: string | null;
        customFields: Array<{
          label: string;
          value: string;
        }>;
        nameChoice: "nickname" | "full" | "short" | "hidden";
        publicName: string | null;
        photoId: string | null;
        barred: {
          reason: string | null;
          until: string | null;
        } | null;
        visits: number;
        feltProfile: {
          linkedAt: string;
          fields: Array<"name" | "nickname" | "email" | "phone" | "photoId">;
          nameChoice: "nickname" | "full" | "short" | "hidden";
        } | null;
        isErased: boolean;
      };
      refusal: string | null;
    };
  };
  "POST /players/{id}/merges": {
    request: {
      id: string;
      body: {
        duplicateId: string;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      nickname: string | null;
      email: string | null;
      phone: string | null;
      notes: string | null;
      customFields: Array<{
        label: string;
        value: string;
      }>;
      nameChoice: "nickname" | "full" | "short" | "hidden";
      publicName: string | null;
      photoId: string | null;
      barred: {
        reason: string | null;
        until: string | null;
      } | null;
      visits: number;
      feltProfile: {
        linkedAt: string;
        fields: Array<"name" | "nickname" | "email" | "phone" | "photoId">;
        nameChoice: "nickname" | "full" | "short" | "hidden";
      } | null;
      isErased: boolean;
    };
  };
  "DELETE /players/{id}/merges/{duplicateId}": {
    request: {
      id: string;
      duplicateId: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      kept: {
        id: string;
        name: string;
        nickname: string | null;
        email: string | null;
        phone: string | null;
        notes: string | null;
        customFields: Array<{
          label: string;
          value: string;
        }>;
        nameChoice: "nickname" | "full" | "short" | "hidden";
        publicName: string | null;
        photoId: string | null;
        barred: {
          reason: string | null;
          until: string | null;
        } | null;
        visits: number;
        feltProfile: {
          linkedAt: string;
          fields: Array<"name" | "nickname" | "email" | "phone" | "photoId">;
          nameChoice: "nickname" | "full" | "short" | "hidden";
        } | null;
        isErased: boolean;
      };
      duplicate: {
        id: string;
        name: string;
        nickname: string | null;
        email: string | null;
        phone: string | null;
        notes: string | null;
        customFields: Array<{
          label: string;
          value: string;
        }>;
        nameChoice: "nickname" | "full" | "short" | "hidden";
        publicName: string | null;
        photoId: string | null;
        barred: {
          reason: string | null;
          until: string | null;
        } | null;
        visits: number;
        feltProfile: {
          linkedAt: string;
          fields: Array<"name" | "nickname" | "email" | "phone" | "photoId">;
          nameChoice: "nickname" | "full" | "short" | "hidden";
        } | null;
        isErased: boolean;
      };
    };
  };
  "PUT /players/{id}/namesakes/{otherId}": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      otherId: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "DELETE /players/{id}/namesakes/{otherId}": {
    request: {
      id: string;
      otherId: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "PUT /players/{id}/bar": {
    request: {
      id: string;
      body: {
        reason: string;
        until?: string | undefined | null;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      nickname: string | null;
      email: string | null;
      phone: string | null;
      notes: string | null;
      customFields: Array<{
        label: string;
        value: string;
      }>;
      nameChoice: "nickname" | "full" | "short" | "hidden";
      publicName: string | null;
      photoId: string | null;
      barred: {
        reason: string | null;
        until: string | null;
      } | null;
      visits: number;
      feltProfile: {
        linkedAt: string;
        fields: Array<"name" | "nickname" | "email" | "phone" | "photoId">;
        nameChoice: "nickname" | "full" | "short" | "hidden";
      } | null;
      isErased: boolean;
    };
  };
  "DELETE /players/{id}/bar": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      nickname: string | null;
      email: string | null;
      phone: string | null;
      notes: string | null;
      customFields: Array<{
        label: string;
        value: string;
      }>;
      nameChoice: "nickname" | "full" | "short" | "hidden";
      publicName: string | null;
      photoId: string | null;
      barred: {
        reason: string | null;
        until: string | null;
      } | null;
      visits: number;
      feltProfile: {
        linkedAt: string;
        fields: Array<"name" | "nickname" | "email" | "phone" | "photoId">;
        nameChoice: "nickname" | "full" | "short" | "hidden";
      } | null;
      isErased: boolean;
    };
  };
  "GET /cards/{code}": {
    request: {
      code: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      nickname: string | null;
      email: string | null;
      phone: string | null;
      notes: string | null;
      customFields: Array<{
        label: string;
        value: string;
      }>;
      nameChoice: "nickname" | "full" | "short" | "hidden";
      publicName: string | null;
      photoId: string | null;
      barred: {
        reason: string | null;
        until: string | null;
      } | null;
      visits: number;
      feltProfile: {
        linkedAt: string;
        fields: Array<"name" | "nickname" | "email" | "phone" | "photoId">;
        nameChoice: "nickname" | "full" | "short" | "hidden";
      } | null;
      isErased: boolean;
    };
  };
  "POST /player-imports": {
    request: {
      file: Blob;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      sheets: Array<string>;
      sheet: string | null;
      headerLine: number | null;
      firstLine: number;
      columns: Array<{
        heading: string | null;
        samples: Array<string>;
        field: "notes" | "custom" | "name" | "nickname" | "email" | "phone" | "firstName" | "middleName" | "lastName" | "lastFirst" | "ignore";
      }>;
      warnings: Array<string>;
      counts: {
        added: number;
        matched: number;
        repeated: number;
        rejected: number;
      };
      rows: {
        added: Array<{
          line: number;
          name: string;
          detail: string;
        }>;
        matched: Array<{
          line: number;
          name: string;
          detail: string;
        }>;
        repeated: Array<{
          line: number;
          name: string;
          detail: string;
        }>;
        rejected: Array<{
          line: number;
          name: string;
          detail: string;
        }>;
      };
      progress: {
        state: "done" | "preview" | "waiting" | "importing" | "stopped";
        written: number;
        toWrite: number;
        problem: string | null;
      };
    };
  };
  "GET /player-imports/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      sheets: Array<string>;
      sheet: string | null;
      headerLine: number | null;
      firstLine: number;
      columns: Array<{
        heading: string | null;
        samples: Array<string>;
        field: "notes" | "custom" | "name" | "nickname" | "email" | "phone" | "firstName" | "middleName" | "lastName" | "lastFirst" | "ignore";
      }>;
      warnings: Array<string>;
      counts: {
        added: number;
        matched: number;
        repeated: number;
        rejected: number;
      };
      rows: {
        added: Array<{
          line: number;
          name: string;
          detail: string;
        }>;
        matched: Array<{
          line: number;
          name: string;
          detail: string;
        }>;
        repeated: Array<{
          line: number;
          name: string;
          detail: string;
        }>;
        rejected: Array<{
          line: number;
          name: string;
          detail: string;
        }>;
      };
      progress: {
        state: "done" | "preview" | "waiting" | "importing" | "stopped";
        written: number;
        toWrite: number;
        problem: string | null;
      };
    };
  };
  "POST /player-imports/{id}/preview": {
    request: {
      id: string;
      body?: {
        sheet?: string | undefined;
        headerLine?: number | undefined | null;
        columns?: Array<"notes" | "custom" | "name" | "nickname" | "email" | "phone" | "firstName" | "middleName" | "lastName" | "lastFirst" | "ignore"> | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      sheets: Array<string>;
      sheet: string | null;
      headerLine: number | null;
      firstLine: number;
      columns: Array<{
        heading: string | null;
        samples: Array<string>;
        field: "notes" | "custom" | "name" | "nickname" | "email" | "phone" | "firstName" | "middleName" | "lastName" | "lastFirst" | "ignore";
      }>;
      warnings: Array<string>;
      counts: {
        added: number;
        matched: number;
        repeated: number;
        rejected: number;
      };
      rows: {
        added: Array<{
          line: number;
          name: string;
          detail: string;
        }>;
        matched: Array<{
          line: number;
          name: string;
          detail: string;
        }>;
        repeated: Array<{
          line: number;
          name: string;
          detail: string;
        }>;
        rejected: Array<{
          line: number;
          name: string;
          detail: string;
        }>;
      };
      progress: {
        state: "done" | "preview" | "waiting" | "importing" | "stopped";
        written: number;
        toWrite: number;
        problem: string | null;
      };
    };
  };
  "POST /player-imports/{id}/apply": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      state: "done" | "preview" | "waiting" | "importing" | "stopped";
      written: number;
      toWrite: number;
      problem: string | null;
    };
  };
  "GET /player-imports/{id}/progress": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      state: "done" | "preview" | "waiting" | "importing" | "stopped";
      written: number;
      toWrite: number;
      problem: string | null;
    };
  };
  "POST /player-imports/{id}/stop": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      state: "done" | "preview" | "waiting" | "importing" | "stopped";
      written: number;
      toWrite: number;
      problem: string | null;
    };
  };
  "GET /players/{id}/history": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        spent: number;
        won: number;
        net: number;
        place: number | null;
        entries: number;
        rebuys: number;
        addOns: number;
        knockouts: number;
        prize: number;
        bountyWon: number;
        sidePrizes: number;
        points: number;
        tournamentId: string;
        name: string;
        at: string;
        currency: {
          code: string;
          exponent: number;
        };
        fieldSize: number;
        isFinalTable: boolean;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /players/{id}/statistics": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      played: number;
      wins: number;
      cashes: number;
      finalTables: number;
      inTheMoneyRate: number | null;
      bestPlace: number | null;
      averagePlace: number | null;
      knockouts: number;
      money: Array<{
        roi: number | null;
        trend: Array<{
          at: string;
          net: number;
        }>;
        spent: number;
        won: number;
        net: number;
        currency: {
          code: string;
          exponent: number;
        };
        played: number;
      }>;
    };
  };
  "PUT /players/{id}/photo": {
    request: {
      id: string;
      body: {
        mediaId: string;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      photoId: string | null;
    };
  };
  "DELETE /players/{id}/photo": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      photoId: string | null;
    };
  };
  "GET /players/{id}/card": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      code: string;
    };
  };
  "POST /players/{id}/card/replace": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      code: string;
    };
  };
  "GET /players/{id}/claim": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      pin: string | null;
      isClaimed: boolean;
      isLockedOut: boolean;
      phones: number;
    };
  };
  "POST /players/{id}/claim/reset": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "POST /play/claim": {
    request: {
      body: {
        name: string;
        pin: string;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      token: string;
    };
  };
  "GET /play/me": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      shortName: string | null;
      nickname: string | null;
      nameChoice: "nickname" | "full" | "short" | "hidden";
      publicName: string | null;
      cardCode: string;
      nudge: {
        key: string;
        revision: string;
      };
      tournaments: Array<{
        tournamentId: string;
        name: string;
        currency: {
          code: string;
          exponent: number;
        };
        isOver: boolean;
        entryId: string;
        status: "active" | "alternate" | "unseated" | "busted";
        seat: {
          tableId: string;
          tableName: string;
          number: number;
        } | null;
        movedFrom: {
          tableId: string;
          tableName: string;
          number: number;
        } | null;
        queue: {
          ticket: number;
          position: number;
          calledAt: string | null;
        } | null;
        count: {
          stack: number;
          at: string;
        } | null;
        entries: number;
        rebuys: number;
        addOns: number;
        knockouts: number;
        bounty: number;
        bountyWon: number;
        place: number | null;
        prize: number;
        tab: number;
      }>;
      reservations: Array<{
        status: "waiting" | "reserved" | "ended";
        isEventCancelled: boolean;
        hasWaited: boolean;
        position: number | null;
        id: string;
        eventId: string;
        tournamentId: string | null;
        name: string;
        startsAt: string | null;
      }>;
      coreUrl: string | null;
      feltProfile: {
        linkedAt: string;
        fields: Array<"name" | "nickname" | "email" | "phone" | "photoId">;
        nameChoice: "nickname" | "full" | "short" | "hidden";
      } | null;
      record: {
        played: number;
        wins: number;
        cashes: number;
        bestPlace: number | null;
        knockouts: number;
        points: number;
      };
    };
  };
  "GET /play/me/receipts": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        number: string;
        amount: number;
        chips: number;
        bountyChips: number;
        kind: "rebuy" | "addOn" | "buyIn" | "reentry" | "ticket" | "reversal" | "refund" | "payOut" | "collection";
        at: string;
        currency: {
          code: string;
          exponent: number;
        };
        seat: {
          tableName: string;
          number: number;
        } | null;
        tournamentId: string;
        tender: "card" | "cash" | "owes";
        tournamentName: string;
        lines: Array<{
          kind: "rake" | "bounty" | "prizePool" | "ticket" | "earlySignup" | "punctuality";
          label: string;
          amount: number;
          category?: string | undefined;
          chips?: number | undefined;
        }>;
        corrects: string | null;
        alternateNumber?: number | undefined;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /play/me/history": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        spent: number;
        won: number;
        net: number;
        place: number | null;
        entries: number;
        rebuys: number;
        addOns: number;
        knockouts: number;
        prize: number;
        bountyWon: number;
        sidePrizes: number;
        points: number;
        tournamentId: string;
        name: string;
        at: string;
        currency: {
          code: string;
          exponent: number;
        };
        fieldSize: number;
        isFinalTable: boolean;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /play/me/standings": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        name: string | null;
        points: number;
        bestOf: number | null;
        formula: string | null;
        adjustments: number;
        nights: Array<{
          name: string;
          date: string;
          place: number;
          players: number;
          points: number;
          isCounted: boolean;
        }>;
        leagueName: string;
        seasonName: string;
        rank: number | null;
        ranked: number;
      }>;
      nextCursor: string | null;
    };
  };
  "PUT /play/me/name": {
    request: {
      body: {
        nameChoice: "nickname" | "full" | "short" | "hidden";
        nickname?: string | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      shortName: string | null;
      nickname: string | null;
      nameChoice: "nickname" | "full" | "short" | "hidden";
      publicName: string | null;
      cardCode: string;
      nudge: {
        key: string;
        revision: string;
      };
      tournaments: Array<{
        tournamentId: string;
        name: string;
        currency: {
          code: string;
          exponent: number;
        };
        isOver: boolean;
        entryId: string;
        status: "active" | "alternate" | "unseated" | "busted";
        seat: {
          tableId: string;
          tableName: string;
          number: number;
        } | null;
        movedFrom: {
          tableId: string;
          tableName: string;
          number: number;
        } | null;
        queue: {
          ticket: number;
          position: number;
          calledAt: string | null;
        } | null;
        count: {
          stack: number;
          at: string;
        } | null;
        entries: number;
        rebuys: number;
        addOns: number;
        knockouts: number;
        bounty: number;
        bountyWon: number;
        place: number | null;
        prize: number;
        tab: number;
      }>;
      reservations: Array<{
        status: "waiting" | "reserved" | "ended";
        isEventCancelled: boolean;
        hasWaited: boolean;
        position: number | null;
        id: string;
        eventId: string;
        tournamentId: string | null;
        name: string;
        startsAt: string | null;
      }>;
      coreUrl: string | null;
      feltProfile: {
        linkedAt: string;
        fields: Array<"name" | "nickname" | "email" | "phone" | "photoId">;
        nameChoice: "nickname" | "full" | "short" | "hidden";
      } | null;
      record: {
        played: number;
        wins: number;
        cashes: number;
        bestPlace: number | null;
        knockouts: number;
        points: number;
      };
    };
  };
  "DELETE /play/me/session": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "GET /players/{id}/export": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      format: "felt-player-export";
      version: 1;
      at: string;
      venue: {
        id: string;
        name: string;
      };
      records: Array<{
        customFields: Array<{
          label: string;
          value: string;
        }>;
        nameChoice: "nickname" | "full" | "short" | "hidden";
        barred: {
          reason: string | null;
          until: string | null;
        } | null;
        cardCode: string;
        photo: string | null;
        name: string;
        nickname: string | null;
        email: string | null;
        phone: string | null;
        notes: string | null;
        id: string;
        addedAt: string;
      }>;
      statistics: {
        played: number;
        wins: number;
        cashes: number;
        finalTables: number;
        inTheMoneyRate: number | null;
        bestPlace: number | null;
        averagePlace: number | null;
        knockouts: number;
        money: Array<{
          roi: number | null;
          trend: Array<{
            at: string;
            net: number;
          }>;
          spent: number;
          won: number;
          net: number;
          currency: {
            code: string;
            exponent: number;
          };
          played: number;
        }>;
      };
      history: Array<{
        spent: number;
        won: number;
        net: number;
        place: number | null;
        entries: number;
        rebuys: number;
        addOns: number;
        knockouts: number;
        prize: number;
        bountyWon: number;
        sidePrizes: number;
        points: number;
        tournamentId: string;
        name: string;
        at: string;
        currency: {
          code: string;
          exponent: number;
        };
        fieldSize: number;
        isFinalTable: boolean;
      }>;
      standings: Array<{
        playerId: string;
        name: string;
        publicName: string | null;
        rank: number | null;
        movement: number | null;
        isGuest: boolean;
        isQualified: boolean;
        total: number;
        points: number;
        adjustments: number;
        played: number;
        knockouts: number;
        firsts: number;
        seconds: number;
        thirds: number;
        bubbles: number;
        lasts: number;
        cashes: number;
        finalTables: number;
        spent: number;
        prizes: number;
        bounties: number;
        leagueName: string;
        seasonName: string;
      }>;
      adjustments: Array<{
        at: string;
        points: number;
        reason: string;
        leagueName: string;
        seasonName: string;
      }>;
      leagueRoles: Array<{
        leagueName: string;
        role: string;
      }>;
      receipts: Array<{
        number: string;
        amount: number;
        chips: number;
        bountyChips: number;
        kind: "rebuy" | "addOn" | "buyIn" | "reentry" | "ticket" | "reversal" | "refund" | "payOut" | "collection";
        at: string;
        currency: {
          code: string;
          exponent: number;
        };
        seat: {
          tableName: string;
          number: number;
        } | null;
        tournamentId: string;
        tender: "card" | "cash" | "owes";
        tournamentName: string;
        lines: Array<{
          kind: "rake" | "bounty" | "prizePool" | "ticket" | "earlySignup" | "punctuality";
          label: string;
          amount: number;
          category?: string | undefined;
          chips?: number | undefined;
        }>;
        corrects: string | null;
        alternateNumber?: number | undefined;
      }>;
      reservations: Array<{
        eventName: string;
        askedAt: string;
        status: string;
        endedBy: string | null;
      }>;
      tickets: Array<{
        target: string;
        status: string;
        wonIn: string;
        usedIn: string | null;
        issuedAt: string;
        value: number;
        currency: {
          code: string;
          exponent: number;
        };
      }>;
      penalties: Array<{
        at: string;
        tournamentId: string;
        kind: string;
        amount: number;
        reason: string | null;
      }>;
      phones: Array<{
        signedInUntil: string;
      }>;
      importedAs: Array<string>;
      events: Array<{
        at: string;
        about: string;
        type: string;
        facts: {
          [key: string]: unknown;
        };
        personal: {
          [key: string]: unknown;
        } | null;
      }>;
      [key: string]: unknown;
    };
  };
  "GET /players/{id}/erasure": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      obstacle: string | null;
      openMoney: Array<string>;
      records: number;
      hasPhoto: boolean;
      isBarred: boolean;
      phones: number;
      reservations: number;
      tournaments: number;
      namesakes: Array<{
        id: string;
        name: string;
      }>;
      staysIn: Array<string>;
      backupPlaces: Array<string>;
    };
  };
  "POST /players/{id}/erasure": {
    request: {
      id: string;
      body: {
        isSure: true;
        leavesMoneyOpen?: boolean | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "DELETE /players/{id}/erasure-request": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "GET /erasures": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      requests: Array<{
        playerId: string;
        name: string;
        at: string;
      }>;
      sweep: "done" | "waiting" | "database" | "backups";
      fault: string | null;
    };
  };
  "GET /play/me/export": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      format: "felt-player-export";
      version: 1;
      at: string;
      venue: {
        id: string;
        name: string;
      };
      records: Array<{
        customFields: Array<{
          label: string;
          value: string;
        }>;
        nameChoice: "nickname" | "full" | "short" | "hidden";
        barred: {
          reason: string | null;
          until: string | null;
        } | null;
        cardCode: string;
        photo: string | null;
        name: string;
        nickname: string | null;
        email: string | null;
        phone: string | null;
        notes: string | null;
        id: string;
        addedAt: string;
      }>;
      statistics: {
        played: number;
        wins: number;
        cashes: number;
        finalTables: number;
        inTheMoneyRate: number | null;
        bestPlace: number | null;
        averagePlace: number | null;
        knockouts: number;
        money: Array<{
          roi: number | null;
          trend: Array<{
            at: string;
            net: number;
          }>;
          spent: number;
          won: number;
          net: number;
          currency: {
            code: string;
            exponent: number;
          };
          played: number;
        }>;
      };
      history: Array<{
        spent: number;
        won: number;
        net: number;
        place: number | null;
        entries: number;
        rebuys: number;
        addOns: number;
        knockouts: number;
        prize: number;
        bountyWon: number;
        sidePrizes: number;
        points: number;
        tournamentId: string;
        name: string;
        at: string;
        currency: {
          code: string;
          exponent: number;
        };
        fieldSize: number;
        isFinalTable: boolean;
      }>;
      standings: Array<{
        playerId: string;
        name: string;
        publicName: string | null;
        rank: number | null;
        movement: number | null;
        isGuest: boolean;
        isQualified: boolean;
        total: number;
        points: number;
        adjustments: number;
        played: number;
        knockouts: number;
        firsts: number;
        seconds: number;
        thirds: number;
        bubbles: number;
        lasts: number;
        cashes: number;
        finalTables: number;
        spent: number;
        prizes: number;
        bounties: number;
        leagueName: string;
        seasonName: string;
      }>;
      adjustments: Array<{
        at: string;
        points: number;
        reason: string;
        leagueName: string;
        seasonName: string;
      }>;
      leagueRoles: Array<{
        leagueName: string;
        role: string;
      }>;
      receipts: Array<{
        number: string;
        amount: number;
        chips: number;
        bountyChips: number;
        kind: "rebuy" | "addOn" | "buyIn" | "reentry" | "ticket" | "reversal" | "refund" | "payOut" | "collection";
        at: string;
        currency: {
          code: string;
          exponent: number;
        };
        seat: {
          tableName: string;
          number: number;
        } | null;
        tournamentId: string;
        tender: "card" | "cash" | "owes";
        tournamentName: string;
        lines: Array<{
          kind: "rake" | "bounty" | "prizePool" | "ticket" | "earlySignup" | "punctuality";
          label: string;
          amount: number;
          category?: string | undefined;
          chips?: number | undefined;
        }>;
        corrects: string | null;
        alternateNumber?: number | undefined;
      }>;
      reservations: Array<{
        eventName: string;
        askedAt: string;
        status: string;
        endedBy: string | null;
      }>;
      tickets: Array<{
        target: string;
        status: string;
        wonIn: string;
        usedIn: string | null;
        issuedAt: string;
        value: number;
        currency: {
          code: string;
          exponent: number;
        };
      }>;
      penalties: Array<{
        at: string;
        tournamentId: string;
        kind: string;
        amount: number;
        reason: string | null;
      }>;
      phones: Array<{
        signedInUntil: string;
      }>;
      importedAs: Array<string>;
      events: Array<{
        at: string;
        about: string;
        type: string;
        facts: {
          [key: string]: unknown;
        };
        personal: {
          [key: string]: unknown;
        } | null;
      }>;
      [key: string]: unknown;
    };
  };
  "GET /play/me/erasure-request": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      requestedAt: string | null;
    };
  };
  "PUT /play/me/erasure-request": {
    request: {
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      requestedAt: string | null;
    };
  };
  "DELETE /play/me/erasure-request": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      requestedAt: string | null;
    };
  };
  "POST /media": {
    request: {
      file: Blob;
      query?: {
        access?: "public" | "private" | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      contentType: string;
      width: number;
      height: number;
      size: number;
      isPublic: boolean;
      durationMs: number | null;
    };
  };
  "POST /media/videos": {
    request: {
      file: Blob;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      contentType: string;
      width: number;
      height: number;
      size: number;
      isPublic: boolean;
      durationMs: number | null;
    };
  };
  "GET /media/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: string;
  };
  "GET /tournament-templates": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        chipSet: {
          id: string;
          name: string;
          isBuiltin: boolean;
        };
        blindStructure: {
          id: string;
          name: string;
          isBuiltin: boolean;
        };
        payoutStructure: {
          id: string;
          name: string;
          isBuiltin: boolean;
        };
        buyinConfig: {
          id: string;
          name: string;
          isBuiltin: boolean;
        };
        buyInAmount: number;
        startingChips: number;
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
        name: string;
        description: string;
        chipSetId: string;
        blindStructureId: string;
        payoutStructureId: string;
        buyinConfigId: string;
        pointsFormulaId: string | null;
        id: string;
        isBuiltin: boolean;
        createdAt: string;
        updatedAt: string;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /tournament-templates/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      chipSet: {
        id: string;
        name: string;
        isBuiltin: boolean;
      };
      blindStructure: {
        id: string;
        name: string;
        isBuiltin: boolean;
      };
      payoutStructure: {
        id: string;
        name: string;
        isBuiltin: boolean;
      };
      buyinConfig: {
        id: string;
        name: string;
        isBuiltin: boolean;
      };
      buyInAmount: number;
      startingChips: number;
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
      name: string;
      description: string;
      chipSetId: string;
      blindStructureId: string;
      payoutStructureId: string;
      buyinConfigId: string;
      pointsFormulaId: string | null;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "POST /tournament-templates": {
    request: {
      body: {
        name: string;
        chipSetId: string;
        blindStructureId: string;
        payoutStructureId: string;
        buyinConfigId: string;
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
        description?: string | undefined;
        pointsFormulaId?: string | undefined | null;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      chipSet: {
        id: string;
        name: string;
        isBuiltin: boolean;
      };
      blindStructure: {
        id: string;
        name: string;
        isBuiltin: boolean;
      };
      payoutStructure: {
        id: string;
        name: string;
        isBuiltin: boolean;
      };
      buyinConfig: {
        id: string;
        name: string;
        isBuiltin: boolean;
      };
      buyInAmount: number;
      startingChips: number;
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
      name: string;
      description: string;
      chipSetId: string;
      blindStructureId: string;
      payoutStructureId: string;
      buyinConfigId: string;
      pointsFormulaId: string | null;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "PUT /tournament-templates/{id}": {
    request: {
      id: string;
      body: {
        name: string;
        chipSetId: string;
        blindStructureId: string;
        payoutStructureId: string;
        buyinConfigId: string;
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
        description?: string | undefined;
        pointsFormulaId?: string | undefined | null;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      chipSet: {
        id: string;
        name: string;
        isBuiltin: boolean;
      };
      blindStructure: {
        id: string;
        name: string;
        isBuiltin: boolean;
      };
      payoutStructure: {
        id: string;
        name: string;
        isBuiltin: boolean;
      };
      buyinConfig: {
        id: string;
        name: string;
        isBuiltin: boolean;
      };
      buyInAmount: number;
      startingChips: number;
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
      name: string;
      description: string;
      chipSetId: string;
      blindStructureId: string;
      payoutStructureId: string;
      buyinConfigId: string;
      pointsFormulaId: string | null;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "DELETE /tournament-templates/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "POST /tournament-templates/{id}/duplicate": {
    request: {
      id: string;
      body?: {
        name?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      chipSet: {
        id: string;
        name: string;
        isBuiltin: boolean;
      };
      blindStructure: {
        id: string;
        name: string;
        isBuiltin: boolean;
      };
      payoutStructure: {
        id: string;
        name: string;
        isBuiltin: boolean;
      };
      buyinConfig: {
        id: string;
        name: string;
        isBuiltin: boolean;
      };
      buyInAmount: number;
      startingChips: number;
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
      name: string;
      description: string;
      chipSetId: string;
      blindStructureId: string;
      payoutStructureId: string;
      buyinConfigId: string;
      pointsFormulaId: string | null;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "GET /tournament-templates/{id}/expanded": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      chipSet: {
        name: string;
        denominations: Array<{
          value: number;
          colorHex: string;
          label: string;
          quantity: number | null;
        }>;
        id: string;
        isBuiltin: boolean;
        createdAt: string;
        updatedAt: string;
      };
      blindStructure: {
        levels: Array<{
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
          position: number;
        }>;
        name: string;
        gameTypeDefault: string;
        notes: string;
        id: string;
        isBuiltin: boolean;
        createdAt: string;
        updatedAt: string;
      };
      payoutStructure: {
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
        name: string;
        id: string;
        isBuiltin: boolean;
        createdAt: string;
        updatedAt: string;
      };
      buyinConfig: {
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
        name: string;
        id: string;
        isBuiltin: boolean;
        createdAt: string;
        updatedAt: string;
      };
      settings: Settings;
      buyInAmount: number;
      startingChips: number;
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
      name: string;
      description: string;
      chipSetId: string;
      blindStructureId: string;
      payoutStructureId: string;
      buyinConfigId: string;
      pointsFormulaId: string | null;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "POST /tournaments/{id}/save-as-template": {
    request: {
      id: string;
      body: {
        name: string;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      chipSet: {
        id: string;
        name: string;
        isBuiltin: boolean;
      };
      blindStructure: {
        id: string;
        name: string;
        isBuiltin: boolean;
      };
      payoutStructure: {
        id: string;
        name: string;
        isBuiltin: boolean;
      };
      buyinConfig: {
        id: string;
        name: string;
        isBuiltin: boolean;
      };
      buyInAmount: number;
      startingChips: number;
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
      name: string;
      description: string;
      chipSetId: string;
      blindStructureId: string;
      payoutStructureId: string;
      buyinConfigId: string;
      pointsFormulaId: string | null;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "GET /chip-sets": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        name: string;
        denominations: Array<{
          value: number;
          colorHex: string;
          label: string;
          quantity: number | null;
        }>;
        id: string;
        isBuiltin: boolean;
        createdAt: string;
        updatedAt: string;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /chip-sets/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      denominations: Array<{
        value: number;
        colorHex: string;
        label: string;
        quantity: number | null;
      }>;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "POST /chip-sets": {
    request: {
      body: {
        name: string;
        denominations: Array<{
          value: number;
          colorHex: string;
          label?: string | undefined;
          quantity?: number | undefined | null;
        }>;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      denominations: Array<{
        value: number;
        colorHex: string;
        label: string;
        quantity: number | null;
      }>;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "PUT /chip-sets/{id}": {
    request: {
      id: string;
      body: {
        name: string;
        denominations: Array<{
          value: number;
          colorHex: string;
          label?: string | undefined;
          quantity?: number | undefined | null;
        }>;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      denominations: Array<{
        value: number;
        colorHex: string;
        label: string;
        quantity: number | null;
      }>;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "DELETE /chip-sets/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "POST /chip-sets/{id}/duplicate": {
    request: {
      id: string;
      body?: {
        name?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      denominations: Array<{
        value: number;
        colorHex: string;
        label: string;
        quantity: number | null;
      }>;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "GET /blind-structures": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        levels: Array<{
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
          position: number;
        }>;
        name: string;
        gameTypeDefault: string;
        notes: string;
        id: string;
        isBuiltin: boolean;
        createdAt: string;
        updatedAt: string;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /blind-structures/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      levels: Array<{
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
        position: number;
      }>;
      name: string;
      gameTypeDefault: string;
      notes: string;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "POST /blind-structures": {
    request: {
      body: {
        levels: Array<{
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
        }> & Array<{
          position?: number | undefined;
        }>;
        name: string;
        gameTypeDefault?: string | undefined;
        notes?: string | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      levels: Array<{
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
        position: number;
      }>;
      name: string;
      gameTypeDefault: string;
      notes: string;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "PUT /blind-structures/{id}": {
    request: {
      id: string;
      body: {
        levels: Array<{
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
        }> & Array<{
          position?: number | undefined;
        }>;
        name: string;
        gameTypeDefault?: string | undefined;
        notes?: string | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      levels: Array<{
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
        position: number;
      }>;
      name: string;
      gameTypeDefault: string;
      notes: string;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "DELETE /blind-structures/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "POST /blind-structures/{id}/duplicate": {
    request: {
      id: string;
      body?: {
        name?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      levels: Array<{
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
        position: number;
      }>;
      name: string;
      gameTypeDefault: string;
      notes: string;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "GET /payout-structures": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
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
        name: string;
        id: string;
        isBuiltin: boolean;
        createdAt: string;
        updatedAt: string;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /payout-structures/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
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
      name: string;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "POST /payout-structures": {
    request: {
      body: {
        name: string;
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
          paidPercent: number;
          smallestPrize?: number | undefined | null;
          firstToSecond?: number | undefined;
        } | undefined | null;
        amounts?: Array<number> | undefined | null;
        bubblePrize?: {
          amount: number;
          paidBy?: "pool" | "first" | "house" | undefined;
        } | undefined | null;
        extras?: Array<{
          place: number;
          label: string;
        }> | undefined;
        countEntries?: boolean | undefined;
        remainder?: "first" | "spread" | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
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
      name: string;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "PUT /payout-structures/{id}": {
    request: {
      id: string;
      body: {
        name: string;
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
          paidPercent: number;
          smallestPrize?: number | undefined | null;
          firstToSecond?: number | undefined;
        } | undefined | null;
        amounts?: Array<number> | undefined | null;
        bubblePrize?: {
          amount: number;
          paidBy?: "pool" | "first" | "house" | undefined;
        } | undefined | null;
        extras?: Array<{
          place: number;
          label: string;
        }> | undefined;
        countEntries?: boolean | undefined;
        remainder?: "first" | "spread" | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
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
      name: string;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "DELETE /payout-structures/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "POST /payout-structures/{id}/duplicate": {
    request: {
      id: string;
      body?: {
        name?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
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
      name: string;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "GET /buyin-configs": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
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
        name: string;
        id: string;
        isBuiltin: boolean;
        createdAt: string;
        updatedAt: string;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /buyin-configs/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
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
      name: string;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "POST /buyin-configs": {
    request: {
      body: {
        buyIn: {
          amount: number;
          chips: number;
          rake?: Array<{
            category: string;
            amount: number;
          }> | undefined;
          rakeTotal?: number | undefined;
          bounty?: number | undefined;
          bountyChips?: number | undefined;
          points?: number | undefined;
        };
        name: string;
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
        rakeTotal?: number | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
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
      name: string;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "PUT /buyin-configs/{id}": {
    request: {
      id: string;
      body: {
        buyIn: {
          amount: number;
          chips: number;
          rake?: Array<{
            category: string;
            amount: number;
          }> | undefined;
          rakeTotal?: number | undefined;
          bounty?: number | undefined;
          bountyChips?: number | undefined;
          points?: number | undefined;
        };
        name: string;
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
        rakeTotal?: number | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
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
      name: string;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "DELETE /buyin-configs/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "POST /buyin-configs/{id}/duplicate": {
    request: {
      id: string;
      body?: {
        name?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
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
      name: string;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "GET /points-formulas": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        name: string;
        description: string;
        formula: string;
        id: string;
        isBuiltin: boolean;
        createdAt: string;
        updatedAt: string;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /points-formulas/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      description: string;
      formula: string;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "POST /points-formulas": {
    request: {
      body: {
        name: string;
        formula: string;
        description?: string | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      description: string;
      formula: string;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "PUT /points-formulas/{id}": {
    request: {
      id: string;
      body: {
        name: string;
        formula: string;
        description?: string | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      description: string;
      formula: string;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "DELETE /points-formulas/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "POST /points-formulas/{id}/duplicate": {
    request: {
      id: string;
      body?: {
        name?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      description: string;
      formula: string;
      id: string;
      isBuiltin: boolean;
      createdAt: string;
      updatedAt: string;
    };
  };
  "GET /tournaments": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
        q?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        name: string;
        stage: "registration" | "playing" | "completed" | "cancelled" | "imported";
        phase: "break" | "registration" | "completed" | "cancelled" | "late-registration" | "running" | "final-table";
        currency: {
          code: string;
          exponent: number;
        };
        createdAt: string;
        startedAt: string | null;
        finishedAt: string | null;
        entries: number;
        prizePool: number;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /tournaments": {
    request: {
      body: {
        name: string;
        templateId: string;
        tables?: Array<{
          roomTableId?: string | undefined;
          name?: string | undefined;
          seats?: number | undefined;
          blockedSeats?: Array<number> | undefined;
        }> | undefined;
        blueprintId?: string | undefined;
        furnishesRoom?: boolean | undefined;
        settings?: SettingsPatch | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: Tournament;
  };
  "POST /tournaments/{id}/repeat": {
    request: {
      id: string;
      body?: {
        name?: string | undefined;
        startsAt?: string | undefined | null;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: Tournament;
  };
  "GET /tournaments/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: Tournament;
  };
  "PATCH /tournaments/{id}": {
    request: {
      id: string;
      body?: {
        name?: string | undefined;
        settings?: SettingsPatch | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: Tournament;
  };
  "POST /tournaments/{id}/start": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: Tournament;
  };
  "POST /tournaments/{id}/cancel": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: Tournament;
  };
  "POST /tournaments/{id}/registration/close": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: Tournament;
  };
  "POST /tournaments/{id}/registration/reopen": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: Tournament;
  };
  "GET /tournaments/{id}/results": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        playerId: string;
        entryId: string;
        name: string;
        place: number | null;
        prize: number;
        knockouts: number;
        bountyWon: number;
        points: number;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /event-plans": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        buyIn: {
          amount: number;
          chips: number;
        };
        guarantee: number;
        maxPlayers: number | null;
        isBehindTemplate: boolean;
        reservations: number;
        name: string;
        notes: string;
        templateId: string;
        settings: SettingsPatch;
        firstDate: string;
        lastDate: string | null;
        weekdays: Array<number>;
        time: string;
        id: string;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /event-plans": {
    request: {
      body: {
        name: string;
        templateId: string;
        firstDate: string;
        time: string;
        notes?: string | undefined;
        settings?: SettingsPatch | undefined;
        lastDate?: string | undefined | null;
        weekdays?: Array<number> | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      buyIn: {
        amount: number;
        chips: number;
      };
      guarantee: number;
      maxPlayers: number | null;
      isBehindTemplate: boolean;
      reservations: number;
      name: string;
      notes: string;
      templateId: string;
      settings: SettingsPatch;
      firstDate: string;
      lastDate: string | null;
      weekdays: Array<number>;
      time: string;
      id: string;
    };
  };
  "PATCH /event-plans/{id}": {
    request: {
      id: string;
      body?: {
        cancelsReservations?: boolean | undefined;
        name?: string | undefined;
        notes?: string | undefined;
        templateId?: string | undefined;
        settings?: SettingsPatch | undefined;
        firstDate?: string | undefined;
        lastDate?: string | undefined | null;
        weekdays?: Array<number> | undefined;
        time?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      buyIn: {
        amount: number;
        chips: number;
      };
      guarantee: number;
      maxPlayers: number | null;
      isBehindTemplate: boolean;
      reservations: number;
      name: string;
      notes: string;
      templateId: string;
      settings: SettingsPatch;
      firstDate: string;
      lastDate: string | null;
      weekdays: Array<number>;
      time: string;
      id: string;
    };
  };
  "DELETE /event-plans/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "GET /events": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        takesReservations: boolean;
        gameType: string;
        format: "regular" | "sitAndGo" | "headsUp" | "shootout" | "satellite" | "multiFlight";
        bountyKind: "none" | "fixed" | "progressive" | "mystery";
        seats: {
          max: number | null;
          left: number | null;
          reserved: number;
          waiting: number;
        };
        id: string;
        planId: string | null;
        tournamentId: string | null;
        name: string;
        phase: "break" | "registration" | "completed" | "cancelled" | "late-registration" | "running" | "final-table" | "scheduled";
        startsAt: string | null;
        currency: {
          code: string;
          exponent: number;
        };
        buyIn: {
          amount: number;
          chips: number;
        };
        prizePool: number;
        guarantee: number;
        changes: {
          name?: string | undefined;
          notes?: string | undefined;
          date?: string | undefined;
          time?: string | undefined;
          settings?: SettingsPatch | undefined;
        };
      }>;
      nextCursor: string | null;
    };
  };
  "GET /events/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      takesReservations: boolean;
      gameType: string;
      format: "regular" | "sitAndGo" | "headsUp" | "shootout" | "satellite" | "multiFlight";
      bountyKind: "none" | "fixed" | "progressive" | "mystery";
      seats: {
        max: number | null;
        left: number | null;
        reserved: number;
        waiting: number;
      };
      id: string;
      planId: string | null;
      tournamentId: string | null;
      name: string;
      phase: "break" | "registration" | "completed" | "cancelled" | "late-registration" | "running" | "final-table" | "scheduled";
      startsAt: string | null;
      currency: {
        code: string;
        exponent: number;
      };
      buyIn: {
        amount: number;
        chips: number;
      };
      prizePool: number;
      guarantee: number;
      notes: string;
      fee: number;
      bounty: number;
      lateRegistration: {
        untilLevel: number | null;
        untilMinutes: number | null;
      };
      reentries: number | null;
      rebuy: {
        max: number | null;
        amount: number;
        chips: number;
      } | null;
      addOn: {
        max: number | null;
        amount: number;
        chips: number;
      } | null;
      levels: Array<Level>;
      prizes: {
        forPlayers: number | null;
        prizePool: number;
        placesPaid: number;
        amounts: Array<number>;
        extras: Array<{
          place: number;
          label: string;
        }>;
      };
    };
  };
  "PUT /events/{id}/changes": {
    request: {
      id: string;
      body?: {
        name?: string | undefined;
        notes?: string | undefined;
        date?: string | undefined;
        time?: string | undefined;
        settings?: SettingsPatch | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      takesReservations: boolean;
      gameType: string;
      format: "regular" | "sitAndGo" | "headsUp" | "shootout" | "satellite" | "multiFlight";
      bountyKind: "none" | "fixed" | "progressive" | "mystery";
      seats: {
        max: number | null;
        left: number | null;
        reserved: number;
        waiting: number;
      };
      id: string;
      planId: string | null;
      tournamentId: string | null;
      name: string;
      phase: "break" | "registration" | "completed" | "cancelled" | "late-registration" | "running" | "final-table" | "scheduled";
      startsAt: string | null;
      currency: {
        code: string;
        exponent: number;
      };
      buyIn: {
        amount: number;
        chips: number;
      };
      prizePool: number;
      guarantee: number;
      changes: {
        name?: string | undefined;
        notes?: string | undefined;
        date?: string | undefined;
        time?: string | undefined;
        settings?: SettingsPatch | undefined;
      };
    };
  };
  "POST /events/{id}/skip": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      takesReservations: boolean;
      gameType: string;
      format: "regular" | "sitAndGo" | "headsUp" | "shootout" | "satellite" | "multiFlight";
      bountyKind: "none" | "fixed" | "progressive" | "mystery";
      seats: {
        max: number | null;
        left: number | null;
        reserved: number;
        waiting: number;
      };
      id: string;
      planId: string | null;
      tournamentId: string | null;
      name: string;
      phase: "break" | "registration" | "completed" | "cancelled" | "late-registration" | "running" | "final-table" | "scheduled";
      startsAt: string | null;
      currency: {
        code: string;
        exponent: number;
      };
      buyIn: {
        amount: number;
        chips: number;
      };
      prizePool: number;
      guarantee: number;
      changes: {
        name?: string | undefined;
        notes?: string | undefined;
        date?: string | undefined;
        time?: string | undefined;
        settings?: SettingsPatch | undefined;
      };
    };
  };
  "POST /events/{id}/restore": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      takesReservations: boolean;
      gameType: string;
      format: "regular" | "sitAndGo" | "headsUp" | "shootout" | "satellite" | "multiFlight";
      bountyKind: "none" | "fixed" | "progressive" | "mystery";
      seats: {
        max: number | null;
        left: number | null;
        reserved: number;
        waiting: number;
      };
      id: string;
      planId: string | null;
      tournamentId: string | null;
      name: string;
      phase: "break" | "registration" | "completed" | "cancelled" | "late-registration" | "running" | "final-table" | "scheduled";
      startsAt: string | null;
      currency: {
        code: string;
        exponent: number;
      };
      buyIn: {
        amount: number;
        chips: number;
      };
      prizePool: number;
      guarantee: number;
      changes: {
        name?: string | undefined;
        notes?: string | undefined;
        date?: string | undefined;
        time?: string | undefined;
        settings?: SettingsPatch | undefined;
      };
    };
  };
  "POST /events/{id}/open": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      takesReservations: boolean;
      gameType: string;
      format: "regular" | "sitAndGo" | "headsUp" | "shootout" | "satellite" | "multiFlight";
      bountyKind: "none" | "fixed" | "progressive" | "mystery";
      seats: {
        max: number | null;
        left: number | null;
        reserved: number;
        waiting: number;
      };
      id: string;
      planId: string | null;
      name: string;
      phase: "break" | "registration" | "completed" | "cancelled" | "late-registration" | "running" | "final-table" | "scheduled";
      startsAt: string | null;
      currency: {
        code: string;
        exponent: number;
      };
      buyIn: {
        amount: number;
        chips: number;
      };
      prizePool: number;
      guarantee: number;
      tournamentId: string;
    };
  };
  "GET /events/{id}/reservations": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        at: string;
        status: "waiting" | "reserved" | "entered" | "ended";
        position: number | null;
        playerId: string;
        name: string;
      }>;
      nextCursor: string | null;
    };
  };
  "PUT /events/{id}/reservations/{playerId}": {
    request: {
      id: string;
      playerId: string;
      body?: {
        keepsPlace?: boolean | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      at: string;
      status: "waiting" | "reserved" | "entered" | "ended";
      position: number | null;
      playerId: string;
      name: string;
    };
  };
  "DELETE /events/{id}/reservations/{playerId}": {
    request: {
      id: string;
      playerId: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "POST /events/{id}/reservations/release": {
    request: {
      id: string;
      body: {
        playerIds: Array<string>;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      released: number;
    };
  };
  "POST /play/me/reservations": {
    request: {
      body: {
        eventId: string;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      status: "waiting" | "reserved" | "ended";
      isEventCancelled: boolean;
      hasWaited: boolean;
      position: number | null;
      id: string;
      eventId: string;
      tournamentId: string | null;
      name: string;
      startsAt: string | null;
    };
  };
  "DELETE /play/me/reservations/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "GET /lobby/calendar.ics": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: string;
  };
  "GET /events/{id}/calendar.ics": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: string;
  };
  "GET /lobby/house-rules": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      text: string;
    };
  };
  "PUT /lobby/house-rules": {
    request: {
      body: {
        text: string;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      text: string;
    };
  };
  "POST /tournaments/{id}/rounds": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
    };
  };
  "GET /tournaments/{id}/matches": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
        round?: unknown;
        fromRound?: unknown;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        players: Array<{
          seat: number | null;
          state: "out" | "in" | "won";
          entryId: string;
          name: string;
        } | null>;
        round: number;
        number: number;
        tableName: string | null;
        isDrawn: boolean;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /tournaments/{id}/public/matches": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
        round?: unknown;
        fromRound?: unknown;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        players: Array<{
          seat: number | null;
          state: "out" | "in" | "won";
          name: string | null;
        } | null>;
        round: number;
        number: number;
        tableName: string | null;
        isDrawn: boolean;
      }>;
      nextCursor: string | null;
      total: number;
    };
  };
  "POST /tournaments/{id}/days/stop": {
    request: {
      id: string;
      body?: {
        drawsLastHands?: boolean | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
    };
  };
  "GET /tournaments/{id}/days/{day}/bags": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      day: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        entryId: string;
        playerId: string;
        name: string;
        tableName: string | null;
        seat: number | null;
        stack: number | null;
        flag: "small" | "large" | "uneven" | null;
        otherBags: Array<{
          day: string;
          stack: number;
        }>;
      }>;
      nextCursor: string | null;
      tally: {
        players: number;
        counted: number;
        total: number;
        chipsInPlay: number;
        flagged: number;
      };
    };
  };
  "PUT /tournaments/{id}/days/{day}/bags/{entryId}": {
    request: {
      id: string;
      entryId: string;
      day: string;
      body: {
        stack: number | null;
        before?: number | undefined | null;
        reason?: string | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      entryId: string;
      playerId: string;
      name: string;
      tableName: string | null;
      seat: number | null;
      stack: number | null;
      flag: "small" | "large" | "uneven" | null;
      otherBags: Array<{
        day: string;
        stack: number;
      }>;
      tally: {
        players: number;
        counted: number;
        total: number;
        chipsInPlay: number;
        flagged: number;
      };
    };
  };
  "POST /tournaments/{id}/days/close": {
    request: {
      id: string;
      body?: {
        acceptsGap?: boolean | undefined;
        reason?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
    };
  };
  "POST /tournaments/{id}/days/open-flight": {
    request: {
      id: string;
      body?: {
        startsAt?: string | undefined | null;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
    };
  };
  "POST /tournaments/{id}/days/draw": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
    };
  };
  "GET /tickets": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
        playerId?: string | undefined;
        wonIn?: string | undefined;
        goodFor?: string | undefined;
        status?: "void" | "open" | "used" | "cashed" | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        playerId: string;
        name: string;
        value: number;
        currency: {
          code: string;
          exponent: number;
        };
        target: string;
        status: "void" | "open" | "used" | "cashed";
        issuedAt: string;
        wonIn: {
          id: string;
          name: string;
        };
        usedIn: {
          id: string;
          name: string;
        } | null;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /tickets/{id}/cash": {
    request: {
      id: string;
      body: {
        reason: string;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
    };
  };
  "POST /tournaments/{id}/clock/pause": {
    request: {
      id: string;
      body?: {
        reason?: "seating" | "chipCount" | "ruling" | "colorUp" | "deal" | "announcement" | "technical" | undefined | null;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: Tournament;
  };
  "PUT /tournaments/{id}/clock/pause-reason": {
    request: {
      id: string;
      body: {
        reason: "seating" | "chipCount" | "ruling" | "colorUp" | "deal" | "announcement" | "technical" | null;
      };
      idempotencyKey?: string | undefined;
    };
    reply: Tournament;
  };
  "POST /tournaments/{id}/clock/resume": {
    request: {
      id: string;
      body?: {
        applyLostTime?: boolean | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: Tournament;
  };
  "POST /tournaments/{id}/clock/next": {
    request: {
      id: string;
      body?: {
        fromPosition?: number | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      podium: Array<{
        place: number;
        name: string | null;
        prize: number;
      }>;
      rebuys: {
        isOffered: boolean;
        isOpen: boolean;
        sold: number;
      };
      addOns: {
        isOffered: boolean;
        isOpen: boolean;
        sold: number;
      };
      prizePool: number;
      guarantee: number;
      payouts: Array<{
        place: number;
        amount: number;
      }>;
      arePayoutsPublished: boolean;
      extraPrizes: Array<{
        place: number;
        label: string;
      }>;
      hasDeal: boolean;
      bounty: {
        kind: "none" | "fixed" | "progressive" | "mystery";
        largest: number;
        envelopesLeft: number | null;
        topEnvelopes: Array<number>;
      };
      bubble: {
        stage: "inTheMoney" | "near" | "far" | "counting";
        toGo: number;
      } | null;
      handForHand: {
        hand: number;
      } | null;
      alternatesCalled: Array<number>;
      alternatesNext: Array<number>;
      registration: {
        isOpen: boolean;
        closesAtElapsedMs: number | null;
      };
      buyIn: {
        amount: number;
        chips: number;
      };
      entries: number;
      uniquePlayers: number;
      remaining: number;
      alternates: number;
      chipsInPlay: number;
      averageStack: number;
      clock: {
        state: "running" | "idle" | "paused";
        level: number;
        position: number;
        remainingMs: number;
        extraBreakMs: number;
        elapsedMs: number;
        serverTimeMs: number;
      };
      pauseReason: "seating" | "chipCount" | "ruling" | "colorUp" | "deal" | "announcement" | "technical" | null;
      shotClock: {
        seconds: number;
        endsAtMs: number;
      } | null;
      warningSeconds: Array<number>;
      startsAt: string | null;
      id: string;
      name: string;
      phase: "break" | "registration" | "completed" | "cancelled" | "late-registration" | "running" | "final-table";
      isLateRegistration: boolean;
      isOnBreak: boolean;
      isFinalTable: boolean;
      isCountsOnly: boolean;
      format: {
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
      currency: {
        code: string;
        exponent: number;
      };
      timeZone: string;
      templateId: string | null;
      settings: Settings;
      actionId: string;
      summary: string;
    };
  };
  "POST /tournaments/{id}/clock/previous": {
    request: {
      id: string;
      body?: {
        fromPosition?: number | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      podium: Array<{
        place: number;
        name: string | null;
        prize: number;
      }>;
      rebuys: {
        isOffered: boolean;
        isOpen: boolean;
        sold: number;
      };
      addOns: {
        isOffered: boolean;
        isOpen: boolean;
        sold: number;
      };
      prizePool: number;
      guarantee: number;
      payouts: Array<{
        place: number;
        amount: number;
      }>;
      arePayoutsPublished: boolean;
      extraPrizes: Array<{
        place: number;
        label: string;
      }>;
      hasDeal: boolean;
      bounty: {
        kind: "none" | "fixed" | "progressive" | "mystery";
        largest: number;
        envelopesLeft: number | null;
        topEnvelopes: Array<number>;
      };
      bubble: {
        stage: "inTheMoney" | "near" | "far" | "counting";
        toGo: number;
      } | null;
      handForHand: {
        hand: number;
      } | null;
      alternatesCalled: Array<number>;
      alternatesNext: Array<number>;
      registration: {
        isOpen: boolean;
        closesAtElapsedMs: number | null;
      };
      buyIn: {
        amount: number;
        chips: number;
      };
      entries: number;
      uniquePlayers: number;
      remaining: number;
      alternates: number;
      chipsInPlay: number;
      averageStack: number;
      clock: {
        state: "running" | "idle" | "paused";
        level: number;
        position: number;
        remainingMs: number;
        extraBreakMs: number;
        elapsedMs: number;
        serverTimeMs: number;
      };
      pauseReason: "seating" | "chipCount" | "ruling" | "colorUp" | "deal" | "announcement" | "technical" | null;
      shotClock: {
        seconds: number;
        endsAtMs: number;
      } | null;
      warningSeconds: Array<number>;
      startsAt: string | null;
      id: string;
      name: string;
      phase: "break" | "registration" | "completed" | "cancelled" | "late-registration" | "running" | "final-table";
      isLateRegistration: boolean;
      isOnBreak: boolean;
      isFinalTable: boolean;
      isCountsOnly: boolean;
      format: {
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
      currency: {
        code: string;
        exponent: number;
      };
      timeZone: string;
      templateId: string | null;
      settings: Settings;
      actionId: string;
      summary: string;
    };
  };
  "POST /tournaments/{id}/clock/jump": {
    request: {
      id: string;
      body?: {
        fromPosition?: number | undefined;
        level?: number | undefined;
        position?: number | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      podium: Array<{
        place: number;
        name: string | null;
        prize: number;
      }>;
      rebuys: {
        isOffered: boolean;
        isOpen: boolean;
        sold: number;
      };
      addOns: {
        isOffered: boolean;
        isOpen: boolean;
        sold: number;
      };
      prizePool: number;
      guarantee: number;
      payouts: Array<{
        place: number;
        amount: number;
      }>;
      arePayoutsPublished: boolean;
      extraPrizes: Array<{
        place: number;
        label: string;
      }>;
      hasDeal: boolean;
      bounty: {
        kind: "none" | "fixed" | "progressive" | "mystery";
        largest: number;
        envelopesLeft: number | null;
        topEnvelopes: Array<number>;
      };
      bubble: {
        stage: "inTheMoney" | "near" | "far" | "counting";
        toGo: number;
      } | null;
      handForHand: {
        hand: number;
      } | null;
      alternatesCalled: Array<number>;
      alternatesNext: Array<number>;
      registration: {
        isOpen: boolean;
        closesAtElapsedMs: number | null;
      };
      buyIn: {
        amount: number;
        chips: number;
      };
      entries: number;
      uniquePlayers: number;
      remaining: number;
      alternates: number;
      chipsInPlay: number;
      averageStack: number;
      clock: {
        state: "running" | "idle" | "paused";
        level: number;
        position: number;
        remainingMs: number;
        extraBreakMs: number;
        elapsedMs: number;
        serverTimeMs: number;
      };
      pauseReason: "seating" | "chipCount" | "ruling" | "colorUp" | "deal" | "announcement" | "technical" | null;
      shotClock: {
        seconds: number;
        endsAtMs: number;
      } | null;
      warningSeconds: Array<number>;
      startsAt: string | null;
      id: string;
      name: string;
      phase: "break" | "registration" | "completed" | "cancelled" | "late-registration" | "running" | "final-table";
      isLateRegistration: boolean;
      isOnBreak: boolean;
      isFinalTable: boolean;
      isCountsOnly: boolean;
      format: {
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
      currency: {
        code: string;
        exponent: number;
      };
      timeZone: string;
      templateId: string | null;
      settings: Settings;
      actionId: string;
      summary: string;
    };
  };
  "POST /tournaments/{id}/clock/add-time": {
    request: {
      id: string;
      body: {
        seconds: number;
        fromPosition?: number | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      podium: Array<{
        place: number;
        name: string | null;
        prize: number;
      }>;
      rebuys: {
        isOffered: boolean;
        isOpen: boolean;
        sold: number;
      };
      addOns: {
        isOffered: boolean;
        isOpen: boolean;
        sold: number;
      };
      prizePool: number;
      guarantee: number;
      payouts: Array<{
        place: number;
        amount: number;
      }>;
      arePayoutsPublished: boolean;
      extraPrizes: Array<{
        place: number;
        label: string;
      }>;
      hasDeal: boolean;
      bounty: {
        kind: "none" | "fixed" | "progressive" | "mystery";
        largest: number;
        envelopesLeft: number | null;
        topEnvelopes: Array<number>;
      };
      bubble: {
        stage: "inTheMoney" | "near" | "far" | "counting";
        toGo: number;
      } | null;
      handForHand: {
        hand: number;
      } | null;
      alternatesCalled: Array<number>;
      alternatesNext: Array<number>;
      registration: {
        isOpen: boolean;
        closesAtElapsedMs: number | null;
      };
      buyIn: {
        amount: number;
        chips: number;
      };
      entries: number;
      uniquePlayers: number;
      remaining: number;
      alternates: number;
      chipsInPlay: number;
      averageStack: number;
      clock: {
        state: "running" | "idle" | "paused";
        level: number;
        position: number;
        remainingMs: number;
        extraBreakMs: number;
        elapsedMs: number;
        serverTimeMs: number;
      };
      pauseReason: "seating" | "chipCount" | "ruling" | "colorUp" | "deal" | "announcement" | "technical" | null;
      shotClock: {
        seconds: number;
        endsAtMs: number;
      } | null;
      warningSeconds: Array<number>;
      startsAt: string | null;
      id: string;
      name: string;
      phase: "break" | "registration" | "completed" | "cancelled" | "late-registration" | "running" | "final-table";
      isLateRegistration: boolean;
      isOnBreak: boolean;
      isFinalTable: boolean;
      isCountsOnly: boolean;
      format: {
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
      currency: {
        code: string;
        exponent: number;
      };
      timeZone: string;
      templateId: string | null;
      settings: Settings;
      actionId: string;
      summary: string;
    };
  };
  "POST /tournaments/{id}/clock/set-time": {
    request: {
      id: string;
      body: {
        seconds: number;
        fromPosition?: number | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      podium: Array<{
        place: number;
        name: string | null;
        prize: number;
      }>;
      rebuys: {
        isOffered: boolean;
        isOpen: boolean;
        sold: number;
      };
      addOns: {
        isOffered: boolean;
        isOpen: boolean;
        sold: number;
      };
      prizePool: number;
      guarantee: number;
      payouts: Array<{
        place: number;
        amount: number;
      }>;
      arePayoutsPublished: boolean;
      extraPrizes: Array<{
        place: number;
        label: string;
      }>;
      hasDeal: boolean;
      bounty: {
        kind: "none" | "fixed" | "progressive" | "mystery";
        largest: number;
        envelopesLeft: number | null;
        topEnvelopes: Array<number>;
      };
      bubble: {
        stage: "inTheMoney" | "near" | "far" | "counting";
        toGo: number;
      } | null;
      handForHand: {
        hand: number;
      } | null;
      alternatesCalled: Array<number>;
      alternatesNext: Array<number>;
      registration: {
        isOpen: boolean;
        closesAtElapsedMs: number | null;
      };
      buyIn: {
        amount: number;
        chips: number;
      };
      entries: number;
      uniquePlayers: number;
      remaining: number;
      alternates: number;
      chipsInPlay: number;
      averageStack: number;
      clock: {
        state: "running" | "idle" | "paused";
        level: number;
        position: number;
        remainingMs: number;
        extraBreakMs: number;
        elapsedMs: number;
        serverTimeMs: number;
      };
      pauseReason: "seating" | "chipCount" | "ruling" | "colorUp" | "deal" | "announcement" | "technical" | null;
      shotClock: {
        seconds: number;
        endsAtMs: number;
      } | null;
      warningSeconds: Array<number>;
      startsAt: string | null;
      id: string;
      name: string;
      phase: "break" | "registration" | "completed" | "cancelled" | "late-registration" | "running" | "final-table";
      isLateRegistration: boolean;
      isOnBreak: boolean;
      isFinalTable: boolean;
      isCountsOnly: boolean;
      format: {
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
      currency: {
        code: string;
        exponent: number;
      };
      timeZone: string;
      templateId: string | null;
      settings: Settings;
      actionId: string;
      summary: string;
    };
  };
  "POST /tournaments/{id}/clock/break": {
    request: {
      id: string;
      body: {
        minutes: number;
        fromPosition?: number | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      podium: Array<{
        place: number;
        name: string | null;
        prize: number;
      }>;
      rebuys: {
        isOffered: boolean;
        isOpen: boolean;
        sold: number;
      };
      addOns: {
        isOffered: boolean;
        isOpen: boolean;
        sold: number;
      };
      prizePool: number;
      guarantee: number;
      payouts: Array<{
        place: number;
        amount: number;
      }>;
      arePayoutsPublished: boolean;
      extraPrizes: Array<{
        place: number;
        label: string;
      }>;
      hasDeal: boolean;
      bounty: {
        kind: "none" | "fixed" | "progressive" | "mystery";
        largest: number;
        envelopesLeft: number | null;
        topEnvelopes: Array<number>;
      };
      bubble: {
        stage: "inTheMoney" | "near" | "far" | "counting";
        toGo: number;
      } | null;
      handForHand: {
        hand: number;
      } | null;
      alternatesCalled: Array<number>;
      alternatesNext: Array<number>;
      registration: {
        isOpen: boolean;
        closesAtElapsedMs: number | null;
      };
      buyIn: {
        amount: number;
        chips: number;
      };
      entries: number;
      uniquePlayers: number;
      remaining: number;
      alternates: number;
      chipsInPlay: number;
      averageStack: number;
      clock: {
        state: "running" | "idle" | "paused";
        level: number;
        position: number;
        remainingMs: number;
        extraBreakMs: number;
        elapsedMs: number;
        serverTimeMs: number;
      };
      pauseReason: "seating" | "chipCount" | "ruling" | "colorUp" | "deal" | "announcement" | "technical" | null;
      shotClock: {
        seconds: number;
        endsAtMs: number;
      } | null;
      warningSeconds: Array<number>;
      startsAt: string | null;
      id: string;
      name: string;
      phase: "break" | "registration" | "completed" | "cancelled" | "late-registration" | "running" | "final-table";
      isLateRegistration: boolean;
      isOnBreak: boolean;
      isFinalTable: boolean;
      isCountsOnly: boolean;
      format: {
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
      currency: {
        code: string;
        exponent: number;
      };
      timeZone: string;
      templateId: string | null;
      settings: Settings;
      actionId: string;
      summary: string;
    };
  };
  "POST /tournaments/{id}/clock/break/end": {
    request: {
      id: string;
      body?: {
        fromPosition?: number | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      podium: Array<{
        place: number;
        name: string | null;
        prize: number;
      }>;
      rebuys: {
        isOffered: boolean;
        isOpen: boolean;
        sold: number;
      };
      addOns: {
        isOffered: boolean;
        isOpen: boolean;
        sold: number;
      };
      prizePool: number;
      guarantee: number;
      payouts: Array<{
        place: number;
        amount: number;
      }>;
      arePayoutsPublished: boolean;
      extraPrizes: Array<{
        place: number;
        label: string;
      }>;
      hasDeal: boolean;
      bounty: {
        kind: "none" | "fixed" | "progressive" | "mystery";
        largest: number;
        envelopesLeft: number | null;
        topEnvelopes: Array<number>;
      };
      bubble: {
        stage: "inTheMoney" | "near" | "far" | "counting";
        toGo: number;
      } | null;
      handForHand: {
        hand: number;
      } | null;
      alternatesCalled: Array<number>;
      alternatesNext: Array<number>;
      registration: {
        isOpen: boolean;
        closesAtElapsedMs: number | null;
      };
      buyIn: {
        amount: number;
        chips: number;
      };
      entries: number;
      uniquePlayers: number;
      remaining: number;
      alternates: number;
      chipsInPlay: number;
      averageStack: number;
      clock: {
        state: "running" | "idle" | "paused";
        level: number;
        position: number;
        remainingMs: number;
        extraBreakMs: number;
        elapsedMs: number;
        serverTimeMs: number;
      };
      pauseReason: "seating" | "chipCount" | "ruling" | "colorUp" | "deal" | "announcement" | "technical" | null;
      shotClock: {
        seconds: number;
        endsAtMs: number;
      } | null;
      warningSeconds: Array<number>;
      startsAt: string | null;
      id: string;
      name: string;
      phase: "break" | "registration" | "completed" | "cancelled" | "late-registration" | "running" | "final-table";
      isLateRegistration: boolean;
      isOnBreak: boolean;
      isFinalTable: boolean;
      isCountsOnly: boolean;
      format: {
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
      currency: {
        code: string;
        exponent: number;
      };
      timeZone: string;
      templateId: string | null;
      settings: Settings;
      actionId: string;
      summary: string;
    };
  };
  "POST /tournaments/{id}/clock/undo": {
    request: {
      id: string;
      body: {
        actionId: string;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      podium: Array<{
        place: number;
        name: string | null;
        prize: number;
      }>;
      rebuys: {
        isOffered: boolean;
        isOpen: boolean;
        sold: number;
      };
      addOns: {
        isOffered: boolean;
        isOpen: boolean;
        sold: number;
      };
      prizePool: number;
      guarantee: number;
      payouts: Array<{
        place: number;
        amount: number;
      }>;
      arePayoutsPublished: boolean;
      extraPrizes: Array<{
        place: number;
        label: string;
      }>;
      hasDeal: boolean;
      bounty: {
        kind: "none" | "fixed" | "progressive" | "mystery";
        largest: number;
        envelopesLeft: number | null;
        topEnvelopes: Array<number>;
      };
      bubble: {
        stage: "inTheMoney" | "near" | "far" | "counting";
        toGo: number;
      } | null;
      handForHand: {
        hand: number;
      } | null;
      alternatesCalled: Array<number>;
      alternatesNext: Array<number>;
      registration: {
        isOpen: boolean;
        closesAtElapsedMs: number | null;
      };
      buyIn: {
        amount: number;
        chips: number;
      };
      entries: number;
      uniquePlayers: number;
      remaining: number;
      alternates: number;
      chipsInPlay: number;
      averageStack: number;
      clock: {
        state: "running" | "idle" | "paused";
        level: number;
        position: number;
        remainingMs: number;
        extraBreakMs: number;
        elapsedMs: number;
        serverTimeMs: number;
      };
      pauseReason: "seating" | "chipCount" | "ruling" | "colorUp" | "deal" | "announcement" | "technical" | null;
      shotClock: {
        seconds: number;
        endsAtMs: number;
      } | null;
      warningSeconds: Array<number>;
      startsAt: string | null;
      id: string;
      name: string;
      phase: "break" | "registration" | "completed" | "cancelled" | "late-registration" | "running" | "final-table";
      isLateRegistration: boolean;
      isOnBreak: boolean;
      isFinalTable: boolean;
      isCountsOnly: boolean;
      format: {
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
      currency: {
        code: string;
        exponent: number;
      };
      timeZone: string;
      templateId: string | null;
      settings: Settings;
      actionId: string;
      summary: string;
    };
  };
  "POST /tournaments/{id}/shot-clock/start": {
    request: {
      id: string;
      body?: {
        seconds?: number | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: Tournament;
  };
  "POST /tournaments/{id}/shot-clock/stop": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: Tournament;
  };
  "POST /blind-structures/wizard": {
    request: {
      body: {
        playerCount: number;
        startingChips: number;
        targetDurationMinutes: number;
        chipSetId: string;
        anteStyle?: "bigBlind" | "none" | "everyone" | undefined;
        expectedRebuys?: number | undefined;
        extraChips?: number | undefined;
        levelMinutes?: number | undefined | null;
        breakMinutes?: number | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      levels: Array<Level>;
      levelMinutes: number;
      chipsInPlay: number;
      length: {
        earliestMinutes: number;
        expectedMinutes: number;
        latestMinutes: number;
      };
      cautions: Array<string>;
      nightsLearnt: number;
    };
  };
  "POST /blind-structures/estimate": {
    request: {
      body: {
        levels: Array<{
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
        }>;
        playerCount: number;
        startingChips: number;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      length: {
        earliestMinutes: number;
        expectedMinutes: number;
        latestMinutes: number;
      };
      levelsRunOut: boolean;
      nightsLearnt: number;
    };
  };
  "GET /tournaments/{id}/forecast": {
    request: {
      id: string;
      query?: {
        closingTime?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      end: {
        earliestAt: string;
        expectedAt: string;
        latestAt: string;
      } | null;
      levelsRunOutAt: string | null;
      nightsLearnt: number;
      closingTime: string | null;
      closing: {
        at: string;
        verdict: "fits" | "shorten" | "tight" | "out_of_reach" | "passed";
        proposal: {
          levelMinutes: number;
          end: {
            earliestAt: string;
            expectedAt: string;
            latestAt: string;
          };
        } | null;
      } | null;
    };
  };
  "PUT /closing-time": {
    request: {
      body: {
        closingTime: string | null;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      closingTime: string | null;
    };
  };
  "POST /tournaments/{id}/forecast/shorten": {
    request: {
      id: string;
      body: {
        levelMinutes: number;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      cuts: Array<{
        position: number;
        bigBlind: number;
        fromSeconds: number;
        toSeconds: number;
      }>;
    };
  };
  "POST /tournaments/{id}/forecast/restore": {
    request: {
      id: string;
      body: {
        cuts: Array<{
          position: number;
          bigBlind: number;
          fromSeconds: number;
          toSeconds: number;
        }>;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      cuts: Array<{
        position: number;
        bigBlind: number;
        fromSeconds: number;
        toSeconds: number;
      }>;
    };
  };
  "GET /tournaments/{id}/chips": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      chipsInPlay: number;
      averageStack: number;
      sold: Array<{
        kind: "rebuy" | "addOn" | "buyIn" | "reentry" | "earlySignup" | "punctuality";
        count: number;
        chips: number;
      }>;
      adjustments: Array<{
        actionId: string;
        cause: "race" | "removedStack" | "foundChips" | "penalty" | "correction" | "newRound" | "bagged" | "carriedForward";
        chips: number;
        coloredUp: number | null;
      }>;
      denominations: Array<{
        value: number;
        colorHex: string;
        label: string;
        lastNeed: {
          level: number;
          stake: number;
        } | null;
      }>;
      nextColorUp: {
        value: number;
        position: number;
      } | null;
    };
  };
  "POST /tournaments/{id}/chips/adjustments": {
    request: {
      id: string;
      body: {
        cause: "race" | "removedStack" | "foundChips" | "penalty" | "correction";
        chips: number;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
      chipsInPlay: number;
    };
  };
  "POST /tournaments/{id}/chips/color-ups": {
    request: {
      id: string;
      body: {
        value: number;
        chips?: number | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
      chipsInPlay: number;
    };
  };
  "GET /room/tables": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        name: string;
        seats: number;
        heldBy: {
          id: string | null;
          name: string;
        } | null;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /room/tables": {
    request: {
      body?: {
        name?: string | undefined;
        seats?: number | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      seats: number;
      heldBy: {
        id: string | null;
        name: string;
      } | null;
    };
  };
  "PATCH /room/tables/{id}": {
    request: {
      id: string;
      body?: {
        name?: string | undefined;
        seats?: number | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      seats: number;
      heldBy: {
        id: string | null;
        name: string;
      } | null;
    };
  };
  "PUT /room/tables/{id}/loan": {
    request: {
      id: string;
      body: {
        lentTo: string | null;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      seats: number;
      heldBy: {
        id: string | null;
        name: string;
      } | null;
    };
  };
  "DELETE /room/tables/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      seats: number;
      heldBy: {
        id: string | null;
        name: string;
      } | null;
    };
  };
  "GET /blueprints": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        name: string;
        tables: Array<{
          name: string;
          seats: number;
          blockedSeats: Array<number>;
          isGone: boolean;
          roomTableId?: string | undefined;
        }>;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /blueprints/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      tables: Array<{
        name: string;
        seats: number;
        blockedSeats: Array<number>;
        isGone: boolean;
        roomTableId?: string | undefined;
      }>;
    };
  };
  "POST /blueprints": {
    request: {
      body: {
        name: string;
        tables?: Array<{
          roomTableId?: string | undefined;
          name?: string | undefined;
          seats?: number | undefined;
          blockedSeats?: Array<number> | undefined;
        }> | undefined;
        tournamentId?: string | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      tables: Array<{
        name: string;
        seats: number;
        blockedSeats: Array<number>;
        isGone: boolean;
        roomTableId?: string | undefined;
      }>;
    };
  };
  "PATCH /blueprints/{id}": {
    request: {
      id: string;
      body?: {
        name?: string | undefined;
        tables?: Array<{
          roomTableId?: string | undefined;
          name?: string | undefined;
          seats?: number | undefined;
          blockedSeats?: Array<number> | undefined;
        }> | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      tables: Array<{
        name: string;
        seats: number;
        blockedSeats: Array<number>;
        isGone: boolean;
        roomTableId?: string | undefined;
      }>;
    };
  };
  "POST /blueprints/{id}/duplicate": {
    request: {
      id: string;
      body?: {
        name?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      tables: Array<{
        name: string;
        seats: number;
        blockedSeats: Array<number>;
        isGone: boolean;
        roomTableId?: string | undefined;
      }>;
    };
  };
  "DELETE /blueprints/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      tables: Array<{
        name: string;
        seats: number;
        blockedSeats: Array<number>;
        isGone: boolean;
        roomTableId?: string | undefined;
      }>;
    };
  };
  "GET /tournaments/{id}/entries": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        number: number;
        playerId: string;
        name: string;
        status: "active" | "merged" | "alternate" | "unseated" | "busted" | "withdrawn";
        isPlacing: boolean;
        seat: {
          tableId: string;
          number: number;
        } | null;
        tableName: string | null;
        alternateNumber: number | null;
        isLocked: boolean;
        count: {
          stack: number;
          at: string;
        } | null;
        isServingPenalty: boolean;
        absentSince: string | null;
        removal: "left" | "disqualified" | "forfeited" | null;
        bounty: number;
        bountyWon: number;
        prize: number;
        rebuys: number;
        addOns: number;
        tab: number;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /tournaments/{id}/entries": {
    request: {
      id: string;
      body: {
        playerId: string;
        tender?: "card" | "cash" | "owes" | undefined;
        override?: {
          reason: string;
        } | undefined;
        profile?: string | undefined;
        ticketId?: string | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      number: number;
      playerId: string;
      name: string;
      status: "active" | "merged" | "alternate" | "unseated" | "busted" | "withdrawn";
      isPlacing: boolean;
      seat: {
        tableId: string;
        number: number;
      } | null;
      tableName: string | null;
      alternateNumber: number | null;
      isLocked: boolean;
      count: {
        stack: number;
        at: string;
      } | null;
      isServingPenalty: boolean;
      absentSince: string | null;
      removal: "left" | "disqualified" | "forfeited" | null;
      bounty: number;
      bountyWon: number;
      prize: number;
      rebuys: number;
      addOns: number;
      tab: number;
      amount: number;
      ticketValue: number;
      tender: "card" | "cash" | "owes";
      receiptNumber: string;
      chips: number;
      bonuses: Array<{
        kind: "earlySignup" | "punctuality";
        chips: number;
      }>;
      actionId: string;
    };
  };
  "PUT /tournaments/{id}/entries/{entryId}/lock": {
    request: {
      id: string;
      entryId: string;
      body: {
        isLocked: boolean;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      number: number;
      playerId: string;
      name: string;
      status: "active" | "merged" | "alternate" | "unseated" | "busted" | "withdrawn";
      isPlacing: boolean;
      seat: {
        tableId: string;
        number: number;
      } | null;
      tableName: string | null;
      alternateNumber: number | null;
      isLocked: boolean;
      count: {
        stack: number;
        at: string;
      } | null;
      isServingPenalty: boolean;
      absentSince: string | null;
      removal: "left" | "disqualified" | "forfeited" | null;
      bounty: number;
      bountyWon: number;
      prize: number;
      rebuys: number;
      addOns: number;
      tab: number;
    };
  };
  "POST /tournaments/{id}/busts": {
    request: {
      id: string;
      body: {
        busts: Array<{
          entryId: string;
          rebuy?: {
            tender?: "card" | "cash" | "owes" | undefined;
            override?: {
              reason: string;
            } | undefined;
          } | undefined;
          by?: Array<string> | undefined;
          stack?: number | undefined;
        }>;
        before?: string | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
      places: Array<{
        entryId: string;
        place: number;
        prize: number;
      }>;
    };
  };
  "GET /tournaments/{id}/players/{playerId}": {
    request: {
      id: string;
      playerId: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      history: Array<{
        position: number;
        type: string;
        at: string;
        operatorName: string | null;
        summary: string;
        isUndone: boolean;
      }>;
      spent: number;
      won: number;
      net: number;
      place: number | null;
      entries: number;
      rebuys: number;
      addOns: number;
      knockouts: number;
      prize: number;
      bountyWon: number;
      sidePrizes: number;
      points: number;
      playerId: string;
      name: string;
      photoId: string | null;
      seat: {
        tableId: string;
        tableName: string;
        number: number;
      } | null;
      playingMs: number;
      moves: number;
    };
  };
  "POST /tournaments/{id}/rebuys": {
    request: {
      id: string;
      body: {
        entryId: string;
        tender?: "card" | "cash" | "owes" | undefined;
        override?: {
          reason: string;
        } | undefined;
        stack?: number | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      number: number;
      playerId: string;
      name: string;
      status: "active" | "merged" | "alternate" | "unseated" | "busted" | "withdrawn";
      isPlacing: boolean;
      seat: {
        tableId: string;
        number: number;
      } | null;
      tableName: string | null;
      alternateNumber: number | null;
      isLocked: boolean;
      count: {
        stack: number;
        at: string;
      } | null;
      isServingPenalty: boolean;
      absentSince: string | null;
      removal: "left" | "disqualified" | "forfeited" | null;
      bounty: number;
      bountyWon: number;
      prize: number;
      rebuys: number;
      addOns: number;
      tab: number;
      amount: number;
      ticketValue: number;
      tender: "card" | "cash" | "owes";
      receiptNumber: string;
      chips: number;
      bonuses: Array<{
        kind: "earlySignup" | "punctuality";
        chips: number;
      }>;
      actionId: string;
    };
  };
  "POST /tournaments/{id}/add-ons": {
    request: {
      id: string;
      body: {
        entryId: string;
        tender?: "card" | "cash" | "owes" | undefined;
        override?: {
          reason: string;
        } | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      number: number;
      playerId: string;
      name: string;
      status: "active" | "merged" | "alternate" | "unseated" | "busted" | "withdrawn";
      isPlacing: boolean;
      seat: {
        tableId: string;
        number: number;
      } | null;
      tableName: string | null;
      alternateNumber: number | null;
      isLocked: boolean;
      count: {
        stack: number;
        at: string;
      } | null;
      isServingPenalty: boolean;
      absentSince: string | null;
      removal: "left" | "disqualified" | "forfeited" | null;
      bounty: number;
      bountyWon: number;
      prize: number;
      rebuys: number;
      addOns: number;
      tab: number;
      amount: number;
      ticketValue: number;
      tender: "card" | "cash" | "owes";
      receiptNumber: string;
      chips: number;
      bonuses: Array<{
        kind: "earlySignup" | "punctuality";
        chips: number;
      }>;
      actionId: string;
    };
  };
  "GET /tournaments/{id}/sales": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
        playerId?: string | undefined;
        kind?: "rebuy" | "addOn" | "buyIn" | "reentry" | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        actionId: string;
        entryId: string;
        playerId: string;
        name: string;
        kind: "rebuy" | "addOn" | "buyIn" | "reentry";
        price: {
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
        ticketValue: number;
        tender: "card" | "cash" | "owes";
        isOverride: boolean;
        isRefunded: boolean;
        amendedBy: string | null;
        canUndo: boolean;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /tournaments/{id}/sales/{saleId}/refund": {
    request: {
      id: string;
      saleId: string;
      body?: {
        reason?: string | undefined;
        tender?: "card" | "cash" | "owes" | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
      receiptNumbers: Array<string>;
    };
  };
  "PATCH /tournaments/{id}/sales/{saleId}": {
    request: {
      id: string;
      saleId: string;
      body: {
        reason: string;
        price?: {
          amount: number;
          chips: number;
          rake?: Array<{
            category: string;
            amount: number;
          }> | undefined;
          rakeTotal?: number | undefined;
          bounty?: number | undefined;
          bountyChips?: number | undefined;
          points?: number | undefined;
        } | undefined;
        tender?: "card" | "cash" | "owes" | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
      receiptNumbers: Array<string>;
    };
  };
  "GET /tournaments/{id}/tabs": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        playerId: string;
        name: string;
        place: number | null;
        prize: number;
        bountyWon: number;
        sidePrizes: number;
        paidOut: number;
        ticketValue: number;
        tab: number;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /tournaments/{id}/payments": {
    request: {
      id: string;
      body: {
        playerId: string;
        direction: "payOut" | "collect";
        amount: number;
        tender?: "card" | "cash" | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
      receiptNumber: string;
    };
  };
  "POST /tournaments/{id}/counts": {
    request: {
      id: string;
      body: {
        kind: "rebuy" | "addOn" | "reentry" | "entry" | "bust";
        count?: number | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionIds: Array<string>;
    };
  };
  "POST /tournaments/{id}/counts/undo": {
    request: {
      id: string;
      body: {
        kind: "rebuy" | "addOn" | "reentry" | "entry" | "bust";
        count?: number | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionIds: Array<string>;
    };
  };
  "GET /tournaments/{id}/busts": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        actionId: string;
        busts: Array<{
          entryId: string;
          name: string;
          stack: number | null;
          tableId: string;
          place: number | null;
          didRebuy: boolean;
          removal: "left" | "disqualified" | "forfeited" | null;
          by: Array<{
            entryId: string;
            name: string;
            cash: number;
            toHead: number;
          }>;
        }>;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /tournaments/{id}/envelopes": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      hasStarted: boolean;
      fund: number;
      sealed: Array<{
        amount: number;
        count: number;
      }>;
      due: Array<{
        entryId: string;
        name: string;
        by: Array<{
          entryId: string;
          name: string;
        }>;
      }>;
    };
  };
  "POST /tournaments/{id}/envelopes/start": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      hasStarted: boolean;
      fund: number;
      sealed: Array<{
        amount: number;
        count: number;
      }>;
      due: Array<{
        entryId: string;
        name: string;
        by: Array<{
          entryId: string;
          name: string;
        }>;
      }>;
    };
  };
  "POST /tournaments/{id}/envelopes/{entryId}/open": {
    request: {
      id: string;
      entryId: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      amount: number;
      shares: Array<{
        entryId: string;
        name: string;
        amount: number;
      }>;
    };
  };
  "POST /tournaments/{id}/payouts/publish": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: Tournament;
  };
  "GET /tournaments/{id}/side-prizes": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        name: string;
        amount: number;
        winner: {
          actionId: string;
          entryId: string;
          name: string;
        } | null;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /tournaments/{id}/side-prizes": {
    request: {
      id: string;
      body: {
        name: string;
        entryId: string;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
    };
  };
  "GET /tournaments/{id}/deal": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      deal: {
        actionId: string;
        method: "custom" | "icm" | "chipChop" | "even";
        shares: Array<{
          entryId: string;
          name: string;
          stack: number;
          amount: number;
        }>;
        playFor: Array<number>;
        isPartial: boolean;
        finishingOrder: Array<string> | null;
      } | null;
    };
  };
  "POST /tournaments/{id}/deal/quote": {
    request: {
      id: string;
      body: {
        stacks: Array<{
          entryId: string;
          stack: number;
        }>;
        playFor?: Array<number> | undefined;
        roundingUnit?: number | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      basis: string;
      prizes: Array<number>;
      gap: number;
      shared: number;
      icm: Array<number>;
      exactIcm: Array<number>;
      chipChop: Array<number>;
      cappedChipChop: Array<number> | null;
      even: Array<number>;
      isLadderUpsideDown: boolean;
    };
  };
  "POST /tournaments/{id}/deal": {
    request: {
      id: string;
      body: {
        basis: string;
        method: "custom" | "icm" | "chipChop" | "even";
        shares: Array<{
          entryId: string;
          stack: number;
          amount: number;
        }>;
        playFor?: Array<number> | undefined;
        endsPlay?: boolean | undefined;
        finishingOrder?: Array<string> | undefined;
        acceptsGap?: boolean | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
    };
  };
  "GET /drawers": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
        status?: "closed" | "open" | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        cashIn: number;
        cashOut: number;
        carried: number;
        expected: number;
        counted: number | null;
        overShort: number | null;
        lines: Array<{
          kind: "float" | "cashIn" | "cashOut" | "handover" | "close";
          at: string;
          operatorName: string | null;
          amount: number;
          expected: number | null;
          overShort: number | null;
          ownerName: string;
          nextOwnerName: string | null;
          reason: string | null;
        }>;
        cash: {
          taken: number;
          refunded: number;
          paidOut: number;
        };
        card: {
          taken: number;
          refunded: number;
          paidOut: number;
        };
        id: string;
        name: string;
        currency: {
          code: string;
          exponent: number;
        };
        owner: {
          id: string;
          name: string;
        };
        openedAt: string;
        closedAt: string | null;
        float: number;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /drawers/mine": {
    request: {
      query?: {
        currency?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      drawer: {
        cashIn: number;
        cashOut: number;
        carried: number;
        expected: number;
        counted: number | null;
        overShort: number | null;
        lines: Array<{
          kind: "float" | "cashIn" | "cashOut" | "handover" | "close";
          at: string;
          operatorName: string | null;
          amount: number;
          expected: number | null;
          overShort: number | null;
          ownerName: string;
          nextOwnerName: string | null;
          reason: string | null;
        }>;
        cash: {
          taken: number;
          refunded: number;
          paidOut: number;
        };
        card: {
          taken: number;
          refunded: number;
          paidOut: number;
        };
        id: string;
        name: string;
        currency: {
          code: string;
          exponent: number;
        };
        owner: {
          id: string;
          name: string;
        };
        openedAt: string;
        closedAt: string | null;
        float: number;
      } | null;
      isMissing: boolean;
    };
  };
  "GET /drawers/choices": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      owners: Array<{
        id: string;
        name: string;
      }>;
      currencies: Array<{
        currency: {
          code: string;
          exponent: number;
        };
        lastFloat: number;
      }>;
    };
  };
  "GET /drawers/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      cashIn: number;
      cashOut: number;
      carried: number;
      expected: number;
      counted: number | null;
      overShort: number | null;
      lines: Array<{
        kind: "float" | "cashIn" | "cashOut" | "handover" | "close";
        at: string;
        operatorName: string | null;
        amount: number;
        expected: number | null;
        overShort: number | null;
        ownerName: string;
        nextOwnerName: string | null;
        reason: string | null;
      }>;
      cash: {
        taken: number;
        refunded: number;
        paidOut: number;
      };
      card: {
        taken: number;
        refunded: number;
        paidOut: number;
      };
      id: string;
      name: string;
      currency: {
        code: string;
        exponent: number;
      };
      owner: {
        id: string;
        name: string;
      };
      openedAt: string;
      closedAt: string | null;
      float: number;
    };
  };
  "POST /drawers": {
    request: {
      body: {
        float: number;
        name?: string | undefined;
        ownerId?: string | undefined;
        currency?: string | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      cashIn: number;
      cashOut: number;
      carried: number;
      expected: number;
      counted: number | null;
      overShort: number | null;
      lines: Array<{
        kind: "float" | "cashIn" | "cashOut" | "handover" | "close";
        at: string;
        operatorName: string | null;
        amount: number;
        expected: number | null;
        overShort: number | null;
        ownerName: string;
        nextOwnerName: string | null;
        reason: string | null;
      }>;
      cash: {
        taken: number;
        refunded: number;
        paidOut: number;
      };
      card: {
        taken: number;
        refunded: number;
        paidOut: number;
      };
      id: string;
      name: string;
      currency: {
        code: string;
        exponent: number;
      };
      owner: {
        id: string;
        name: string;
      };
      openedAt: string;
      closedAt: string | null;
      float: number;
    };
  };
  "POST /drawers/{id}/movements": {
    request: {
      id: string;
      body: {
        direction: "out" | "in";
        amount: number;
        reason: string;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      cashIn: number;
      cashOut: number;
      carried: number;
      expected: number;
      counted: number | null;
      overShort: number | null;
      lines: Array<{
        kind: "float" | "cashIn" | "cashOut" | "handover" | "close";
        at: string;
        operatorName: string | null;
        amount: number;
        expected: number | null;
        overShort: number | null;
        ownerName: string;
        nextOwnerName: string | null;
        reason: string | null;
      }>;
      cash: {
        taken: number;
        refunded: number;
        paidOut: number;
      };
      card: {
        taken: number;
        refunded: number;
        paidOut: number;
      };
      id: string;
      name: string;
      currency: {
        code: string;
        exponent: number;
      };
      owner: {
        id: string;
        name: string;
      };
      openedAt: string;
      closedAt: string | null;
      float: number;
    };
  };
  "POST /drawers/{id}/handover": {
    request: {
      id: string;
      body: {
        counted: number;
        ownerId: string;
        expected?: number | undefined;
        reason?: string | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      cashIn: number;
      cashOut: number;
      carried: number;
      expected: number;
      counted: number | null;
      overShort: number | null;
      lines: Array<{
        kind: "float" | "cashIn" | "cashOut" | "handover" | "close";
        at: string;
        operatorName: string | null;
        amount: number;
        expected: number | null;
        overShort: number | null;
        ownerName: string;
        nextOwnerName: string | null;
        reason: string | null;
      }>;
      cash: {
        taken: number;
        refunded: number;
        paidOut: number;
      };
      card: {
        taken: number;
        refunded: number;
        paidOut: number;
      };
      id: string;
      name: string;
      currency: {
        code: string;
        exponent: number;
      };
      owner: {
        id: string;
        name: string;
      };
      openedAt: string;
      closedAt: string | null;
      float: number;
    };
  };
  "POST /drawers/{id}/close": {
    request: {
      id: string;
      body: {
        counted: number;
        expected?: number | undefined;
        reason?: string | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      cashIn: number;
      cashOut: number;
      carried: number;
      expected: number;
      counted: number | null;
      overShort: number | null;
      lines: Array<{
        kind: "float" | "cashIn" | "cashOut" | "handover" | "close";
        at: string;
        operatorName: string | null;
        amount: number;
        expected: number | null;
        overShort: number | null;
        ownerName: string;
        nextOwnerName: string | null;
        reason: string | null;
      }>;
      cash: {
        taken: number;
        refunded: number;
        paidOut: number;
      };
      card: {
        taken: number;
        refunded: number;
        paidOut: number;
      };
      id: string;
      name: string;
      currency: {
        code: string;
        exponent: number;
      };
      owner: {
        id: string;
        name: string;
      };
      openedAt: string;
      closedAt: string | null;
      float: number;
    };
  };
  "GET /night-report": {
    request: {
      query?: {
        date?: string | undefined;
        until?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      date: string;
      until: string;
      from: string;
      to: string;
      isTonight: boolean;
      previous: string | null;
      next: string | null;
      sums: Array<{
        won: {
          prizes: number;
          sidePrizes: number;
          bounties: number;
        };
        paidOut: number;
        tickets: {
          issued: number;
          taken: number;
        };
        setAgainstDebts: number;
        overpaid: number;
        owedToPlayers: number;
        owedByPlayers: number;
        drawers: Array<{
          id: string;
          name: string;
          ownerName: string;
          isOpen: boolean;
          counts: Array<{
            kind: "float" | "cashIn" | "cashOut" | "handover" | "close";
            at: string;
            operatorName: string | null;
            amount: number;
            expected: number | null;
            overShort: number | null;
            ownerName: string;
            nextOwnerName: string | null;
            reason: string | null;
          }>;
        }>;
        overShort: number;
        sales: number;
        refunds: number;
        houseMoney: number;
        overlay: number;
        prizePool: number;
        sidePrizes: number;
        bounties: number;
        rake: Array<{
          category: string;
          amount: number;
        }>;
        currency: {
          code: string;
          exponent: number;
        };
        takings: {
          cash: {
            taken: number;
            refunded: number;
            paidOut: number;
          };
          card: {
            taken: number;
            refunded: number;
            paidOut: number;
          };
        };
        withNoDrawer: {
          cash: {
            taken: number;
            refunded: number;
            paidOut: number;
          };
          card: {
            taken: number;
            refunded: number;
            paidOut: number;
          };
        };
        tournaments: Array<{
          id: string;
          name: string;
          entries: number;
          sales: number;
        }>;
      }>;
    };
  };
  "GET /season-fund": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      funds: Array<{
        currency: {
          code: string;
          exponent: number;
        };
        collected: number;
        withdrawn: number;
        balance: number;
      }>;
    };
  };
  "GET /season-fund/withdrawals": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        at: string;
        operatorName: string | null;
        currency: {
          code: string;
          exponent: number;
        };
        amount: number;
        reason: string | null;
        isUndone: boolean;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /season-fund/withdrawals": {
    request: {
      body: {
        amount: number;
        reason: string;
        currency?: string | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      at: string;
      operatorName: string | null;
      currency: {
        code: string;
        exponent: number;
      };
      amount: number;
      reason: string | null;
      isUndone: boolean;
    };
  };
  "POST /season-fund/withdrawals/{id}/undo": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      at: string;
      operatorName: string | null;
      currency: {
        code: string;
        exponent: number;
      };
      amount: number;
      reason: string | null;
      isUndone: boolean;
    };
  };
  "POST /tools/icm": {
    request: {
      body: {
        stacks: Array<number>;
        prizes: Array<number>;
        roundingUnit?: number | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      amounts: Array<number>;
    };
  };
  "POST /tools/payouts": {
    request: {
      body: {
        entries: number;
        pool: number;
        paidPercent?: number | undefined;
        places?: number | undefined;
        firstPrize?: number | undefined;
        smallestPrize?: number | undefined | null;
        firstToSecond?: number | undefined;
        roundingUnit?: number | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      payouts: Array<{
        place: number;
        amount: number;
      }>;
    };
  };
  "POST /tools/formula": {
    request: {
      body: {
        formula: string;
        variables?: {
          [key: string]: string | number | boolean | Array<number>;
        } | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      value: number;
    };
  };
  "GET /tournaments/{id}/tables": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        name: string;
        seats: number;
        blockedSeats: Array<number>;
        button: number | null;
        blinds: {
          small: number;
          big: number;
        } | null;
        isOpen: boolean;
        roomTableId: string | null;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /tournaments/{id}/tables": {
    request: {
      id: string;
      body?: {
        roomTableId?: string | undefined;
        name?: string | undefined;
        seats?: number | undefined;
        blockedSeats?: Array<number> | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      seats: number;
      blockedSeats: Array<number>;
      button: number | null;
      blinds: {
        small: number;
        big: number;
      } | null;
      isOpen: boolean;
      roomTableId: string | null;
    };
  };
  "PATCH /tournaments/{id}/tables/{tableId}": {
    request: {
      id: string;
      tableId: string;
      body?: {
        name?: string | undefined;
        seats?: number | undefined;
        blockedSeats?: Array<number> | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      seats: number;
      blockedSeats: Array<number>;
      button: number | null;
      blinds: {
        small: number;
        big: number;
      } | null;
      isOpen: boolean;
      roomTableId: string | null;
    };
  };
  "PUT /tournaments/{id}/tables/{tableId}/button": {
    request: {
      id: string;
      tableId: string;
      body: {
        seat: number;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      seats: number;
      blockedSeats: Array<number>;
      button: number | null;
      blinds: {
        small: number;
        big: number;
      } | null;
      isOpen: boolean;
      roomTableId: string | null;
    };
  };
  "POST /tournaments/{id}/tables/{tableId}/button/advance": {
    request: {
      id: string;
      tableId: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      seats: number;
      blockedSeats: Array<number>;
      button: number | null;
      blinds: {
        small: number;
        big: number;
      } | null;
      isOpen: boolean;
      roomTableId: string | null;
    };
  };
  "POST /tournaments/{id}/tables/{tableId}/break": {
    request: {
      id: string;
      tableId: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
      moves: Array<{
        entryId: string;
        name: string;
        fromTableId: string;
        fromTableName: string;
        fromSeat: number;
        toTableId: string;
        toTableName: string;
        toSeat: number;
      }>;
      earlierDraws: number;
    };
  };
  "GET /tournaments/{id}/balance": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      moves: Array<{
        entryId: string;
        name: string;
        fromTableId: string;
        fromTableName: string;
        fromSeat: number;
        toTableId: string;
        toTableName: string;
        toSeat: number;
        id: string;
        handledBy: string | null;
      }>;
      rule: "nextBigBlind" | "afterButton" | "parkedButton" | "sameSeat";
      halts: Array<{
        tableId: string;
        name: string;
        behind: number;
      }>;
      redraw: {
        at: number;
        isFinalTable: boolean;
      } | null;
      tableToBreak: {
        id: string;
        name: string;
      } | null;
      nextAlternate: {
        entryId: string;
        name: string;
        number: number;
      } | null;
    };
  };
  "POST /tournaments/{id}/balance/{moveId}/accept": {
    request: {
      id: string;
      body?: {
        entryId?: string | undefined;
        seat?: number | undefined;
      } | undefined;
      moveId: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
      moves: Array<{
        entryId: string;
        name: string;
        fromTableId: string;
        fromTableName: string;
        fromSeat: number;
        toTableId: string;
        toTableName: string;
        toSeat: number;
      }>;
      earlierDraws: number;
    };
  };
  "POST /tournaments/{id}/balance/{moveId}/claim": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      moveId: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      moves: Array<{
        entryId: string;
        name: string;
        fromTableId: string;
        fromTableName: string;
        fromSeat: number;
        toTableId: string;
        toTableName: string;
        toSeat: number;
        id: string;
        handledBy: string | null;
      }>;
      rule: "nextBigBlind" | "afterButton" | "parkedButton" | "sameSeat";
      halts: Array<{
        tableId: string;
        name: string;
        behind: number;
      }>;
      redraw: {
        at: number;
        isFinalTable: boolean;
      } | null;
      tableToBreak: {
        id: string;
        name: string;
      } | null;
      nextAlternate: {
        entryId: string;
        name: string;
        number: number;
      } | null;
    };
  };
  "DELETE /tournaments/{id}/balance/{moveId}/claim": {
    request: {
      id: string;
      moveId: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      moves: Array<{
        entryId: string;
        name: string;
        fromTableId: string;
        fromTableName: string;
        fromSeat: number;
        toTableId: string;
        toTableName: string;
        toSeat: number;
        id: string;
        handledBy: string | null;
      }>;
      rule: "nextBigBlind" | "afterButton" | "parkedButton" | "sameSeat";
      halts: Array<{
        tableId: string;
        name: string;
        behind: number;
      }>;
      redraw: {
        at: number;
        isFinalTable: boolean;
      } | null;
      tableToBreak: {
        id: string;
        name: string;
      } | null;
      nextAlternate: {
        entryId: string;
        name: string;
        number: number;
      } | null;
    };
  };
  "POST /tournaments/{id}/balance/{moveId}/dismiss": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      moveId: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      moves: Array<{
        entryId: string;
        name: string;
        fromTableId: string;
        fromTableName: string;
        fromSeat: number;
        toTableId: string;
        toTableName: string;
        toSeat: number;
        id: string;
        handledBy: string | null;
      }>;
      rule: "nextBigBlind" | "afterButton" | "parkedButton" | "sameSeat";
      halts: Array<{
        tableId: string;
        name: string;
        behind: number;
      }>;
      redraw: {
        at: number;
        isFinalTable: boolean;
      } | null;
      tableToBreak: {
        id: string;
        name: string;
      } | null;
      nextAlternate: {
        entryId: string;
        name: string;
        number: number;
      } | null;
    };
  };
  "GET /tournaments/{id}/breaking-order": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        tableId: string;
        name: string;
        players: number;
        breaksAt: number | null;
        hasLock: boolean;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /tournaments/{id}/redraw": {
    request: {
      id: string;
      body?: {
        tableId?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
      moves: Array<{
        entryId: string;
        name: string;
        fromTableId: string;
        fromTableName: string;
        fromSeat: number;
        toTableId: string;
        toTableName: string;
        toSeat: number;
      }>;
      earlierDraws: number;
    };
  };
  "GET /tournaments/{id}/moves": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        actionId: string;
        cause: "byHand" | "balance" | "redraw" | "tableBreak" | "swap";
        at: string;
        moves: Array<{
          entryId: string;
          name: string;
          fromTableId: string;
          fromTableName: string;
          fromSeat: number;
          toTableId: string;
          toTableName: string;
          toSeat: number;
          isPending: boolean;
        }>;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /tournaments/{id}/moves": {
    request: {
      id: string;
      body: {
        entryId: string;
        to: {
          tableId: string;
          number: number;
        };
        swapWith?: string | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
      moves: Array<{
        entryId: string;
        name: string;
        fromTableId: string;
        fromTableName: string;
        fromSeat: number;
        toTableId: string;
        toTableName: string;
        toSeat: number;
      }>;
      earlierDraws: number;
    };
  };
  "POST /tournaments/{id}/moves/done": {
    request: {
      id: string;
      body?: {
        actionId?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "GET /tournaments/{id}/alternates": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        entryId: string;
        playerId: string;
        name: string;
        number: number;
        calledAt: string | null;
        saleId: string;
        waitMs: number | null;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /tournaments/{id}/alternates/call": {
    request: {
      id: string;
      body?: {
        entryId?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
    };
  };
  "POST /tournaments/{id}/alternates/skip": {
    request: {
      id: string;
      body?: {
        entryId?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
    };
  };
  "POST /tournaments/{id}/alternates/seat": {
    request: {
      id: string;
      body?: {
        entryId?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      number: number;
      playerId: string;
      name: string;
      status: "active" | "merged" | "alternate" | "unseated" | "busted" | "withdrawn";
      isPlacing: boolean;
      seat: {
        tableId: string;
        number: number;
      } | null;
      tableName: string | null;
      alternateNumber: number | null;
      isLocked: boolean;
      count: {
        stack: number;
        at: string;
      } | null;
      isServingPenalty: boolean;
      absentSince: string | null;
      removal: "left" | "disqualified" | "forfeited" | null;
      bounty: number;
      bountyWon: number;
      prize: number;
      rebuys: number;
      addOns: number;
      tab: number;
      chips: number;
      bonuses: Array<{
        kind: "earlySignup" | "punctuality";
        chips: number;
      }>;
    };
  };
  "POST /tournaments/{id}/hand-for-hand/start": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
    };
  };
  "PUT /tournaments/{id}/hand-for-hand/tables/{tableId}": {
    request: {
      id: string;
      tableId: string;
      body?: {
        hand?: number | undefined;
        isDone?: boolean | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
    };
  };
  "POST /tournaments/{id}/hand-for-hand/next": {
    request: {
      id: string;
      body?: {
        hand?: number | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
    };
  };
  "POST /tournaments/{id}/hand-for-hand/end": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
    };
  };
  "POST /tournaments/{id}/head-count": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
    };
  };
  "PUT /tournaments/{id}/head-count/tables/{tableId}": {
    request: {
      id: string;
      tableId: string;
      body: {
        heads: number;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
    };
  };
  "DELETE /tournaments/{id}/head-count": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
    };
  };
  "GET /tournaments/{id}/penalties": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        actionId: string;
        entryId: string;
        playerId: string;
        name: string;
        kind: "chips" | "rounds" | "minutes" | "warning" | "hands";
        amount: number;
        hands: number | null;
        at: string;
        endsAtMs: number | null;
        isServed: boolean;
        reason: string | null;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /tournaments/{id}/penalties": {
    request: {
      id: string;
      body: {
        entryId: string;
        kind: "chips" | "rounds" | "minutes" | "warning" | "hands";
        amount?: number | undefined;
        reason?: string | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
      entryId: string;
      playerId: string;
      name: string;
      kind: "chips" | "rounds" | "minutes" | "warning" | "hands";
      amount: number;
      hands: number | null;
      at: string;
      endsAtMs: number | null;
      isServed: boolean;
      reason: string | null;
    };
  };
  "POST /tournaments/{id}/penalties/{penaltyId}/end": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      penaltyId: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
    };
  };
  "POST /tournaments/{id}/entries/{entryId}/remove": {
    request: {
      id: string;
      entryId: string;
      body: {
        removal: "left" | "disqualified" | "forfeited";
        stack: number;
        reason?: string | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
    };
  };
  "PUT /tournaments/{id}/entries/{entryId}/attendance": {
    request: {
      id: string;
      entryId: string;
      body: {
        isAbsent: boolean;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
    };
  };
  "POST /tournaments/{id}/chip-counts": {
    request: {
      id: string;
      body: {
        counts: Array<{
          entryId: string;
          stack: number;
        }>;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
    };
  };
  "GET /tournaments/{id}/activity": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        position: number;
        actionId: string;
        type: string;
        at: string;
        operatorName: string | null;
        summary: string;
        reason: string | null;
        canUndo: boolean;
        isUndone: boolean;
        isAmended: boolean;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /tournaments/{id}/actions/{actionId}/undo-preview": {
    request: {
      id: string;
      actionId: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      steps: Array<string>;
      prizePool: {
        before: number;
        after: number;
      };
      rake: {
        before: number;
        after: number;
      };
      changes: Array<{
        playerId: string;
        name: string;
        before: {
          isEntered: boolean;
          place: number | null;
          prize: number;
          bounty: number;
          bountyWon: number;
          tab: number;
        };
        after: {
          isEntered: boolean;
          place: number | null;
          prize: number;
          bounty: number;
          bountyWon: number;
          tab: number;
        };
      }>;
      moreChanges: number;
    };
  };
  "POST /tournaments/{id}/actions/{actionId}/undo": {
    request: {
      id: string;
      actionId: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
    };
  };
  "PUT /tournaments/{id}/busts/{actionId}": {
    request: {
      id: string;
      actionId: string;
      body: {
        reason: string;
        busts: Array<{
          entryId: string;
          by?: Array<string> | undefined;
          stack?: number | undefined;
        }>;
        before?: string | undefined | null;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      actionId: string;
    };
  };
  "POST /tournaments/{id}/corrections/preview": {
    request: {
      id: string;
      body: {
        busts: Array<{
          entryId: string;
          by?: Array<string> | undefined;
          stack?: number | undefined;
        }>;
        type: "amendHand";
        actionId: string;
        before?: string | undefined | null;
      } | {
        type: "bust";
        busts: Array<{
          entryId: string;
          by?: Array<string> | undefined;
          stack?: number | undefined;
        }>;
        before?: string | undefined;
      } | {
        type: "amendSale";
        saleId: string;
        price?: {
          amount: number;
          chips: number;
          rake?: Array<{
            category: string;
            amount: number;
          }> | undefined;
          rakeTotal?: number | undefined;
          bounty?: number | undefined;
          bountyChips?: number | undefined;
          points?: number | undefined;
        } | undefined;
        tender?: "card" | "cash" | "owes" | undefined;
      } | {
        type: "refund";
        saleId: string;
        tender?: "card" | "cash" | "owes" | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      steps: Array<string>;
      prizePool: {
        before: number;
        after: number;
      };
      rake: {
        before: number;
        after: number;
      };
      changes: Array<{
        playerId: string;
        name: string;
        before: {
          isEntered: boolean;
          place: number | null;
          prize: number;
          bounty: number;
          bountyWon: number;
          tab: number;
        };
        after: {
          isEntered: boolean;
          place: number | null;
          prize: number;
          bounty: number;
          bountyWon: number;
          tab: number;
        };
      }>;
      moreChanges: number;
    };
  };
  "POST /tournaments/{id}/reopen": {
    request: {
      id: string;
      body?: {
        reason?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: Tournament;
  };
  "POST /tournaments/{id}/finish": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: Tournament;
  };
  "GET /receipts": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
        tournamentId?: string | undefined;
        playerId?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        number: string;
        kind: "rebuy" | "addOn" | "buyIn" | "reentry" | "ticket" | "reversal" | "refund" | "payOut" | "collection";
        at: string;
        actionId: string;
        tournamentId: string;
        tournamentName: string;
        playerId: string;
        playerName: string;
        operatorName: string | null;
        currency: {
          code: string;
          exponent: number;
        };
        amount: number;
        lines: Array<{
          kind: "rake" | "bounty" | "prizePool" | "ticket" | "earlySignup" | "punctuality";
          label: string;
          amount: number;
          category?: string | undefined;
          chips?: number | undefined;
        }>;
        tender: "card" | "cash" | "owes";
        chips: number;
        bountyChips: number;
        corrects: string | null;
        wasPrinted: boolean;
        seat: {
          tableName: string;
          number: number;
        } | null;
        alternateNumber?: number | undefined;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /receipts/{number}": {
    request: {
      number: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      number: string;
      kind: "rebuy" | "addOn" | "buyIn" | "reentry" | "ticket" | "reversal" | "refund" | "payOut" | "collection";
      at: string;
      actionId: string;
      tournamentId: string;
      tournamentName: string;
      playerId: string;
      playerName: string;
      operatorName: string | null;
      currency: {
        code: string;
        exponent: number;
      };
      amount: number;
      lines: Array<{
        kind: "rake" | "bounty" | "prizePool" | "ticket" | "earlySignup" | "punctuality";
        label: string;
        amount: number;
        category?: string | undefined;
        chips?: number | undefined;
      }>;
      tender: "card" | "cash" | "owes";
      chips: number;
      bountyChips: number;
      corrects: string | null;
      wasPrinted: boolean;
      seat: {
        tableName: string;
        number: number;
      } | null;
      pin: string | null;
      alternateNumber?: number | undefined;
    };
  };
  "POST /receipts/{number}/print": {
    request: {
      number: string;
      body?: {
        printerId?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      isCopy: boolean;
    };
  };
  "GET /printers": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        name: string;
        host: string;
        port: number;
        paperWidthMm: 80 | 58;
        printsEverySale: boolean;
        printsCopy: boolean;
        operatorId: string | null;
        operatorName: string | null;
        waiting: number;
        lastResult: {
          at: string;
          receiptNumber: string | null;
          error: string | null;
        } | null;
        unprinted: Array<string>;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /printers": {
    request: {
      body: {
        name: string;
        host: string;
        port?: number | undefined;
        paperWidthMm?: 80 | 58 | undefined;
        printsEverySale?: boolean | undefined;
        printsCopy?: boolean | undefined;
        operatorId?: string | undefined | null;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      host: string;
      port: number;
      paperWidthMm: 80 | 58;
      printsEverySale: boolean;
      printsCopy: boolean;
      operatorId: string | null;
      operatorName: string | null;
      waiting: number;
      lastResult: {
        at: string;
        receiptNumber: string | null;
        error: string | null;
      } | null;
      unprinted: Array<string>;
    };
  };
  "PUT /printers/{id}": {
    request: {
      id: string;
      body: {
        name: string;
        host: string;
        port?: number | undefined;
        paperWidthMm?: 80 | 58 | undefined;
        printsEverySale?: boolean | undefined;
        printsCopy?: boolean | undefined;
        operatorId?: string | undefined | null;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      host: string;
      port: number;
      paperWidthMm: 80 | 58;
      printsEverySale: boolean;
      printsCopy: boolean;
      operatorId: string | null;
      operatorName: string | null;
      waiting: number;
      lastResult: {
        at: string;
        receiptNumber: string | null;
        error: string | null;
      } | null;
      unprinted: Array<string>;
    };
  };
  "DELETE /printers/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      host: string;
      port: number;
      paperWidthMm: 80 | 58;
      printsEverySale: boolean;
      printsCopy: boolean;
      operatorId: string | null;
      operatorName: string | null;
      waiting: number;
      lastResult: {
        at: string;
        receiptNumber: string | null;
        error: string | null;
      } | null;
      unprinted: Array<string>;
    };
  };
  "POST /printers/{id}/test": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      host: string;
      port: number;
      paperWidthMm: 80 | 58;
      printsEverySale: boolean;
      printsCopy: boolean;
      operatorId: string | null;
      operatorName: string | null;
      waiting: number;
      lastResult: {
        at: string;
        receiptNumber: string | null;
        error: string | null;
      } | null;
      unprinted: Array<string>;
    };
  };
  "POST /printers/{id}/retry": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      host: string;
      port: number;
      paperWidthMm: 80 | 58;
      printsEverySale: boolean;
      printsCopy: boolean;
      operatorId: string | null;
      operatorName: string | null;
      waiting: number;
      lastResult: {
        at: string;
        receiptNumber: string | null;
        error: string | null;
      } | null;
      unprinted: Array<string>;
    };
  };
  "POST /printers/{id}/dismiss": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      host: string;
      port: number;
      paperWidthMm: 80 | 58;
      printsEverySale: boolean;
      printsCopy: boolean;
      operatorId: string | null;
      operatorName: string | null;
      waiting: number;
      lastResult: {
        at: string;
        receiptNumber: string | null;
        error: string | null;
      } | null;
      unprinted: Array<string>;
    };
  };
  "GET /leagues": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        name: string;
        description: string;
        isPublic: boolean;
        newcomers: "member" | "guest";
        id: string;
        currentSeasonId: string | null;
        seasons: Array<{
          id: string;
          leagueId: string;
          leagueName: string;
          name: string;
          startsOn: string;
          endsOn: string | null;
          rules: {
            formula: string;
            total: {
              method: "sum";
            } | {
              method: "best";
              count: number;
            } | {
              method: "formula";
              formula: string;
            };
            plannedNights: number | null;
            minNights: number;
            tieBreaks: Array<"knockouts" | "played" | "wins" | "bestPlaces" | "fewestPlayed" | "bestNight" | "latestNight">;
          };
          currency: {
            code: string;
            exponent: number;
          };
          isArchived: boolean;
          nights: number;
          blockedNights: number;
          leader: {
            playerId: string;
            name: string;
            total: number;
          } | null;
        }>;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /leagues": {
    request: {
      body: {
        name: string;
        description?: string | undefined;
        isPublic?: boolean | undefined;
        newcomers?: "member" | "guest" | undefined;
        season?: {
          name: string;
          startsOn: string;
          endsOn?: string | undefined | null;
          rules?: {
            formula?: string | undefined;
            total?: {
              method: "sum";
            } | {
              method: "best";
              count: number;
            } | {
              method: "formula";
              formula: string;
            } | undefined;
            plannedNights?: number | undefined | null;
            minNights?: number | undefined;
            tieBreaks?: Array<"knockouts" | "played" | "wins" | "bestPlaces" | "fewestPlayed" | "bestNight" | "latestNight"> | undefined;
          } | undefined;
        } | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      description: string;
      isPublic: boolean;
      newcomers: "member" | "guest";
      id: string;
      currentSeasonId: string | null;
      seasons: Array<{
        id: string;
        leagueId: string;
        leagueName: string;
        name: string;
        startsOn: string;
        endsOn: string | null;
        rules: {
          formula: string;
          total: {
            method: "sum";
          } | {
            method: "best";
            count: number;
          } | {
            method: "formula";
            formula: string;
          };
          plannedNights: number | null;
          minNights: number;
          tieBreaks: Array<"knockouts" | "played" | "wins" | "bestPlaces" | "fewestPlayed" | "bestNight" | "latestNight">;
        };
        currency: {
          code: string;
          exponent: number;
        };
        isArchived: boolean;
        nights: number;
        blockedNights: number;
        leader: {
          playerId: string;
          name: string;
          total: number;
        } | null;
      }>;
    };
  };
  "GET /leagues/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      description: string;
      isPublic: boolean;
      newcomers: "member" | "guest";
      id: string;
      currentSeasonId: string | null;
      seasons: Array<{
        id: string;
        leagueId: string;
        leagueName: string;
        name: string;
        startsOn: string;
        endsOn: string | null;
        rules: {
          formula: string;
          total: {
            method: "sum";
          } | {
            method: "best";
            count: number;
          } | {
            method: "formula";
            formula: string;
          };
          plannedNights: number | null;
          minNights: number;
          tieBreaks: Array<"knockouts" | "played" | "wins" | "bestPlaces" | "fewestPlayed" | "bestNight" | "latestNight">;
        };
        currency: {
          code: string;
          exponent: number;
        };
        isArchived: boolean;
        nights: number;
        blockedNights: number;
        leader: {
          playerId: string;
          name: string;
          total: number;
        } | null;
      }>;
    };
  };
  "PATCH /leagues/{id}": {
    request: {
      id: string;
      body?: {
        name?: string | undefined;
        description?: string | undefined;
        isPublic?: boolean | undefined;
        newcomers?: "member" | "guest" | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      description: string;
      isPublic: boolean;
      newcomers: "member" | "guest";
      id: string;
      currentSeasonId: string | null;
      seasons: Array<{
        id: string;
        leagueId: string;
        leagueName: string;
        name: string;
        startsOn: string;
        endsOn: string | null;
        rules: {
          formula: string;
          total: {
            method: "sum";
          } | {
            method: "best";
            count: number;
          } | {
            method: "formula";
            formula: string;
          };
          plannedNights: number | null;
          minNights: number;
          tieBreaks: Array<"knockouts" | "played" | "wins" | "bestPlaces" | "fewestPlayed" | "bestNight" | "latestNight">;
        };
        currency: {
          code: string;
          exponent: number;
        };
        isArchived: boolean;
        nights: number;
        blockedNights: number;
        leader: {
          playerId: string;
          name: string;
          total: number;
        } | null;
      }>;
    };
  };
  "POST /leagues/{id}/duplicate": {
    request: {
      id: string;
      body?: {
        name?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      description: string;
      isPublic: boolean;
      newcomers: "member" | "guest";
      id: string;
      currentSeasonId: string | null;
      seasons: Array<{
        id: string;
        leagueId: string;
        leagueName: string;
        name: string;
        startsOn: string;
        endsOn: string | null;
        rules: {
          formula: string;
          total: {
            method: "sum";
          } | {
            method: "best";
            count: number;
          } | {
            method: "formula";
            formula: string;
          };
          plannedNights: number | null;
          minNights: number;
          tieBreaks: Array<"knockouts" | "played" | "wins" | "bestPlaces" | "fewestPlayed" | "bestNight" | "latestNight">;
        };
        currency: {
          code: string;
          exponent: number;
        };
        isArchived: boolean;
        nights: number;
        blockedNights: number;
        leader: {
          playerId: string;
          name: string;
          total: number;
        } | null;
      }>;
    };
  };
  "DELETE /leagues/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "GET /leagues/{id}/players": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        playerId: string;
        name: string;
        role: "member" | "guest";
        played: number;
      }>;
      nextCursor: string | null;
    };
  };
  "PUT /leagues/{id}/players/{playerId}": {
    request: {
      id: string;
      playerId: string;
      body: {
        role: "member" | "guest";
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      playerId: string;
      name: string;
      role: "member" | "guest";
      played: number;
    };
  };
  "POST /leagues/{id}/seasons": {
    request: {
      id: string;
      body: {
        name: string;
        startsOn: string;
        endsOn?: string | undefined | null;
        rules?: {
          formula?: string | undefined;
          total?: {
            method: "sum";
          } | {
            method: "best";
            count: number;
          } | {
            method: "formula";
            formula: string;
          } | undefined;
          plannedNights?: number | undefined | null;
          minNights?: number | undefined;
          tieBreaks?: Array<"knockouts" | "played" | "wins" | "bestPlaces" | "fewestPlayed" | "bestNight" | "latestNight"> | undefined;
        } | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      leagueId: string;
      leagueName: string;
      name: string;
      startsOn: string;
      endsOn: string | null;
      rules: {
        formula: string;
        total: {
          method: "sum";
        } | {
          method: "best";
          count: number;
        } | {
          method: "formula";
          formula: string;
        };
        plannedNights: number | null;
        minNights: number;
        tieBreaks: Array<"knockouts" | "played" | "wins" | "bestPlaces" | "fewestPlayed" | "bestNight" | "latestNight">;
      };
      currency: {
        code: string;
        exponent: number;
      };
      isArchived: boolean;
      nights: number;
      blockedNights: number;
      leader: {
        playerId: string;
        name: string;
        total: number;
      } | null;
    };
  };
  "GET /seasons/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      leagueId: string;
      leagueName: string;
      name: string;
      startsOn: string;
      endsOn: string | null;
      rules: {
        formula: string;
        total: {
          method: "sum";
        } | {
          method: "best";
          count: number;
        } | {
          method: "formula";
          formula: string;
        };
        plannedNights: number | null;
        minNights: number;
        tieBreaks: Array<"knockouts" | "played" | "wins" | "bestPlaces" | "fewestPlayed" | "bestNight" | "latestNight">;
      };
      currency: {
        code: string;
        exponent: number;
      };
      isArchived: boolean;
      nights: number;
      blockedNights: number;
      leader: {
        playerId: string;
        name: string;
        total: number;
      } | null;
    };
  };
  "PATCH /seasons/{id}": {
    request: {
      id: string;
      body?: {
        name?: string | undefined;
        startsOn?: string | undefined;
        endsOn?: string | undefined | null;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      leagueId: string;
      leagueName: string;
      name: string;
      startsOn: string;
      endsOn: string | null;
      rules: {
        formula: string;
        total: {
          method: "sum";
        } | {
          method: "best";
          count: number;
        } | {
          method: "formula";
          formula: string;
        };
        plannedNights: number | null;
        minNights: number;
        tieBreaks: Array<"knockouts" | "played" | "wins" | "bestPlaces" | "fewestPlayed" | "bestNight" | "latestNight">;
      };
      currency: {
        code: string;
        exponent: number;
      };
      isArchived: boolean;
      nights: number;
      blockedNights: number;
      leader: {
        playerId: string;
        name: string;
        total: number;
      } | null;
    };
  };
  "DELETE /seasons/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "POST /seasons/{id}/archive": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      leagueId: string;
      leagueName: string;
      name: string;
      startsOn: string;
      endsOn: string | null;
      rules: {
        formula: string;
        total: {
          method: "sum";
        } | {
          method: "best";
          count: number;
        } | {
          method: "formula";
          formula: string;
        };
        plannedNights: number | null;
        minNights: number;
        tieBreaks: Array<"knockouts" | "played" | "wins" | "bestPlaces" | "fewestPlayed" | "bestNight" | "latestNight">;
      };
      currency: {
        code: string;
        exponent: number;
      };
      isArchived: boolean;
      nights: number;
      blockedNights: number;
      leader: {
        playerId: string;
        name: string;
        total: number;
      } | null;
    };
  };
  "POST /seasons/{id}/reopen": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      leagueId: string;
      leagueName: string;
      name: string;
      startsOn: string;
      endsOn: string | null;
      rules: {
        formula: string;
        total: {
          method: "sum";
        } | {
          method: "best";
          count: number;
        } | {
          method: "formula";
          formula: string;
        };
        plannedNights: number | null;
        minNights: number;
        tieBreaks: Array<"knockouts" | "played" | "wins" | "bestPlaces" | "fewestPlayed" | "bestNight" | "latestNight">;
      };
      currency: {
        code: string;
        exponent: number;
      };
      isArchived: boolean;
      nights: number;
      blockedNights: number;
      leader: {
        playerId: string;
        name: string;
        total: number;
      } | null;
    };
  };
  "GET /seasons/{id}/nights": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        seasonId: string;
        seasonName: string;
        leagueId: string;
        leagueName: string;
        tournamentId: string;
        name: string;
        date: string;
        players: number;
        winner: string | null;
        formula: string | null;
        weight: number;
        status: "waiting" | "scored" | "blocked";
        problem: {
          message: string;
          from: number;
          to: number;
          playerName: string | null;
        } | null;
      }>;
      nextCursor: string | null;
    };
  };
  "PUT /seasons/{id}/nights/{tournamentId}": {
    request: {
      id: string;
      tournamentId: string;
      body?: {
        weight?: number | undefined;
        formula?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      seasonId: string;
      seasonName: string;
      leagueId: string;
      leagueName: string;
      tournamentId: string;
      name: string;
      date: string;
      players: number;
      winner: string | null;
      formula: string | null;
      weight: number;
      status: "waiting" | "scored" | "blocked";
      problem: {
        message: string;
        from: number;
        to: number;
        playerName: string | null;
      } | null;
    };
  };
  "DELETE /seasons/{id}/nights/{tournamentId}": {
    request: {
      id: string;
      tournamentId: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "GET /tournaments/{id}/seasons": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        seasonId: string;
        seasonName: string;
        leagueId: string;
        leagueName: string;
        tournamentId: string;
        name: string;
        date: string;
        players: number;
        winner: string | null;
        formula: string | null;
        weight: number;
        status: "waiting" | "scored" | "blocked";
        problem: {
          message: string;
          from: number;
          to: number;
          playerName: string | null;
        } | null;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /seasons/{id}/adjustments": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        playerId: string;
        name: string;
        tournamentId: string | null;
        points: number;
        reason: string;
        at: string;
        by: string | null;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /seasons/{id}/adjustments": {
    request: {
      id: string;
      body: {
        playerId: string;
        points: number;
        reason: string;
        tournamentId?: string | undefined | null;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      playerId: string;
      name: string;
      tournamentId: string | null;
      points: number;
      reason: string;
      at: string;
      by: string | null;
    };
  };
  "DELETE /seasons/{id}/adjustments/{adjustmentId}": {
    request: {
      id: string;
      adjustmentId: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "GET /seasons/{id}/standings": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
        q?: string | undefined;
        sort?: "knockouts" | "played" | "cashes" | "finalTables" | "spent" | "prizes" | "bounties" | "firsts" | "seconds" | "thirds" | "bubbles" | "lasts" | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        playerId: string;
        name: string;
        publicName: string | null;
        rank: number | null;
        movement: number | null;
        isGuest: boolean;
        isQualified: boolean;
        total: number;
        points: number;
        adjustments: number;
        played: number;
        knockouts: number;
        firsts: number;
        seconds: number;
        thirds: number;
        bubbles: number;
        lasts: number;
        cashes: number;
        finalTables: number;
        spent: number;
        prizes: number;
        bounties: number;
      }>;
      nextCursor: string | null;
      total: number;
      problem: string | null;
    };
  };
  "GET /seasons/{id}/standings/{playerId}": {
    request: {
      id: string;
      playerId: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      standing: {
        playerId: string;
        name: string;
        publicName: string | null;
        rank: number | null;
        movement: number | null;
        isGuest: boolean;
        isQualified: boolean;
        total: number;
        points: number;
        adjustments: number;
        played: number;
        knockouts: number;
        firsts: number;
        seconds: number;
        thirds: number;
        bubbles: number;
        lasts: number;
        cashes: number;
        finalTables: number;
        spent: number;
        prizes: number;
        bounties: number;
      };
      previousRank: number | null;
      nights: Array<{
        points: number;
        place: number | null;
        isCounted: boolean;
        inputs: Array<{
          name: string;
          value: string | number | Array<number>;
        }>;
        assigned: Array<{
          name: string;
          value: string | number | Array<number>;
        }>;
        tournamentId: string;
        name: string;
        date: string;
        players: number;
        knockouts: number;
        isBubble: boolean;
        isLast: boolean;
        isFinalTable: boolean;
        spent: number;
        prize: number;
        bountyWon: number;
        formula: string | null;
        weight: number;
        parts: {
          purchases: number;
          knockouts: number;
          formula: number;
          prizes: number;
          adjustment: number;
        };
      }>;
      adjustments: Array<{
        id: string;
        playerId: string;
        name: string;
        tournamentId: string | null;
        points: number;
        reason: string;
        at: string;
        by: string | null;
      }>;
      total: {
        inputs: Array<{
          name: string;
          value: string | number | Array<number>;
        }>;
        assigned: Array<{
          name: string;
          value: string | number | Array<number>;
        }>;
        rule: {
          method: "sum";
        } | {
          method: "best";
          count: number;
        } | {
          method: "formula";
          formula: string;
        };
        fromNights: number;
      };
      ties: Array<{
        name: string;
        isAhead: boolean;
        decidedBy: "knockouts" | "played" | "wins" | "bestPlaces" | "fewestPlayed" | "bestNight" | "latestNight" | null;
      }>;
    };
  };
  "GET /seasons/{id}/grid": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        name: string;
        playerId: string;
        rank: number | null;
        isGuest: boolean;
        total: number;
        cells: Array<{
          points: number;
          place: number | null;
          isCounted: boolean;
        } | null>;
      }>;
      nextCursor: string | null;
      nights: Array<{
        date: string;
        name: string;
        tournamentId: string;
      }>;
      total: number;
      problem: string | null;
    };
  };
  "GET /seasons/{id}/chart": {
    request: {
      id: string;
      query?: {
        top?: unknown;
        playerId?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      nights: Array<{
        date: string;
        name: string;
        tournamentId: string;
      }>;
      lines: Array<{
        playerId: string;
        name: string;
        totals: Array<number | null>;
        ranks: Array<number | null>;
      }>;
    };
  };
  "POST /seasons/{id}/rules/preview": {
    request: {
      id: string;
      body: {
        rules: {
          formula?: string | undefined;
          total?: {
            method: "sum";
          } | {
            method: "best";
            count: number;
          } | {
            method: "formula";
            formula: string;
          } | undefined;
          plannedNights?: number | undefined | null;
          minNights?: number | undefined;
          tieBreaks?: Array<"knockouts" | "played" | "wins" | "bestPlaces" | "fewestPlayed" | "bestNight" | "latestNight"> | undefined;
        };
        rescores?: boolean | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      problems: Array<string>;
      rescoredNights: number;
      changedPlayers: number;
      rows: Array<{
        playerId: string;
        name: string;
        before: {
          rank: number | null;
          total: number;
        };
        after: {
          rank: number | null;
          total: number;
        };
      }>;
    };
  };
  "PUT /seasons/{id}/rules": {
    request: {
      id: string;
      body: {
        rules: {
          formula?: string | undefined;
          total?: {
            method: "sum";
          } | {
            method: "best";
            count: number;
          } | {
            method: "formula";
            formula: string;
          } | undefined;
          plannedNights?: number | undefined | null;
          minNights?: number | undefined;
          tieBreaks?: Array<"knockouts" | "played" | "wins" | "bestPlaces" | "fewestPlayed" | "bestNight" | "latestNight"> | undefined;
        };
        rescores?: boolean | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      problems: Array<string>;
      rescoredNights: number;
      changedPlayers: number;
      rows: Array<{
        playerId: string;
        name: string;
        before: {
          rank: number | null;
          total: number;
        };
        after: {
          rank: number | null;
          total: number;
        };
      }>;
    };
  };
  "GET /players/{id}/standings": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        playerId: string;
        name: string;
        publicName: string | null;
        rank: number | null;
        movement: number | null;
        isGuest: boolean;
        isQualified: boolean;
        total: number;
        points: number;
        adjustments: number;
        played: number;
        knockouts: number;
        firsts: number;
        seconds: number;
        thirds: number;
        bubbles: number;
        lasts: number;
        cashes: number;
        finalTables: number;
        spent: number;
        prizes: number;
        bounties: number;
        seasonId: string;
        seasonName: string;
        leagueId: string;
        leagueName: string;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /series": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        name: string;
        startsOn: string;
        endsOn: string;
        formula: string;
        rules: string;
        path: string;
        answer: "accepted" | "declined" | null;
        qualifiers: number;
        planIds: Array<string>;
        final: {
          venueName: string;
          date: string;
          time: string;
          own: Array<{
            playerId: string;
            name: string;
            rank: number;
            alias: string | null;
          }>;
          hosting: {
            state: "finished" | "declined" | "offered" | "planned" | "started";
            eventId: string | null;
            tournamentId: string | null;
            finalists: Array<{
              playerId: string;
              name: string;
              rank: number;
              venueName: string;
              isNewcomer: boolean;
              namesakes: Array<{
                playerId: string;
                name: string;
                visits: number;
              }>;
              seat: "none" | "waiting" | "reserved" | "entered" | null;
            }>;
          } | null;
        } | null;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /series/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      startsOn: string;
      endsOn: string;
      formula: string;
      rules: string;
      path: string;
      answer: "accepted" | "declined" | null;
      qualifiers: number;
      planIds: Array<string>;
      final: {
        venueName: string;
        date: string;
        time: string;
        own: Array<{
          playerId: string;
          name: string;
          rank: number;
          alias: string | null;
        }>;
        hosting: {
          state: "finished" | "declined" | "offered" | "planned" | "started";
          eventId: string | null;
          tournamentId: string | null;
          finalists: Array<{
            playerId: string;
            name: string;
            rank: number;
            venueName: string;
            isNewcomer: boolean;
            namesakes: Array<{
              playerId: string;
              name: string;
              visits: number;
            }>;
            seat: "none" | "waiting" | "reserved" | "entered" | null;
          }>;
        } | null;
      } | null;
    };
  };
  "PUT /series/{id}/answer": {
    request: {
      id: string;
      body: {
        answer: "accepted" | "declined";
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      startsOn: string;
      endsOn: string;
      formula: string;
      rules: string;
      path: string;
      answer: "accepted" | "declined" | null;
      qualifiers: number;
      planIds: Array<string>;
      final: {
        venueName: string;
        date: string;
        time: string;
        own: Array<{
          playerId: string;
          name: string;
          rank: number;
          alias: string | null;
        }>;
        hosting: {
          state: "finished" | "declined" | "offered" | "planned" | "started";
          eventId: string | null;
          tournamentId: string | null;
          finalists: Array<{
            playerId: string;
            name: string;
            rank: number;
            venueName: string;
            isNewcomer: boolean;
            namesakes: Array<{
              playerId: string;
              name: string;
              visits: number;
            }>;
            seat: "none" | "waiting" | "reserved" | "entered" | null;
          }>;
        } | null;
      } | null;
    };
  };
  "GET /series/{id}/nights": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        tournamentId: string | null;
        name: string;
        date: string;
        state: "finished" | "running" | "upcoming";
        entries: number;
        isMarked: boolean;
        isExcluded: boolean;
      }>;
      nextCursor: string | null;
    };
  };
  "PUT /series/{id}/nights/{nightId}": {
    request: {
      id: string;
      body: {
        isMarked: boolean;
      };
      nightId: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      startsOn: string;
      endsOn: string;
      formula: string;
      rules: string;
      path: string;
      answer: "accepted" | "declined" | null;
      qualifiers: number;
      planIds: Array<string>;
      final: {
        venueName: string;
        date: string;
        time: string;
        own: Array<{
          playerId: string;
          name: string;
          rank: number;
          alias: string | null;
        }>;
        hosting: {
          state: "finished" | "declined" | "offered" | "planned" | "started";
          eventId: string | null;
          tournamentId: string | null;
          finalists: Array<{
            playerId: string;
            name: string;
            rank: number;
            venueName: string;
            isNewcomer: boolean;
            namesakes: Array<{
              playerId: string;
              name: string;
              visits: number;
            }>;
            seat: "none" | "waiting" | "reserved" | "entered" | null;
          }>;
        } | null;
      } | null;
    };
  };
  "PUT /series/{id}/plans/{planId}": {
    request: {
      id: string;
      planId: string;
      body: {
        isMarked: boolean;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      startsOn: string;
      endsOn: string;
      formula: string;
      rules: string;
      path: string;
      answer: "accepted" | "declined" | null;
      qualifiers: number;
      planIds: Array<string>;
      final: {
        venueName: string;
        date: string;
        time: string;
        own: Array<{
          playerId: string;
          name: string;
          rank: number;
          alias: string | null;
        }>;
        hosting: {
          state: "finished" | "declined" | "offered" | "planned" | "started";
          eventId: string | null;
          tournamentId: string | null;
          finalists: Array<{
            playerId: string;
            name: string;
            rank: number;
            venueName: string;
            isNewcomer: boolean;
            namesakes: Array<{
              playerId: string;
              name: string;
              visits: number;
            }>;
            seat: "none" | "waiting" | "reserved" | "entered" | null;
          }>;
        } | null;
      } | null;
    };
  };
  "POST /series/{id}/final/take-up": {
    request: {
      id: string;
      body: {
        templateId: string;
        matches?: Array<{
          finalistId: string;
          playerId: string;
        }> | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      startsOn: string;
      endsOn: string;
      formula: string;
      rules: string;
      path: string;
      answer: "accepted" | "declined" | null;
      qualifiers: number;
      planIds: Array<string>;
      final: {
        venueName: string;
        date: string;
        time: string;
        own: Array<{
          playerId: string;
          name: string;
          rank: number;
          alias: string | null;
        }>;
        hosting: {
          state: "finished" | "declined" | "offered" | "planned" | "started";
          eventId: string | null;
          tournamentId: string | null;
          finalists: Array<{
            playerId: string;
            name: string;
            rank: number;
            venueName: string;
            isNewcomer: boolean;
            namesakes: Array<{
              playerId: string;
              name: string;
              visits: number;
            }>;
            seat: "none" | "waiting" | "reserved" | "entered" | null;
          }>;
        } | null;
      } | null;
    };
  };
  "POST /series/{id}/final/decline": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      startsOn: string;
      endsOn: string;
      formula: string;
      rules: string;
      path: string;
      answer: "accepted" | "declined" | null;
      qualifiers: number;
      planIds: Array<string>;
      final: {
        venueName: string;
        date: string;
        time: string;
        own: Array<{
          playerId: string;
          name: string;
          rank: number;
          alias: string | null;
        }>;
        hosting: {
          state: "finished" | "declined" | "offered" | "planned" | "started";
          eventId: string | null;
          tournamentId: string | null;
          finalists: Array<{
            playerId: string;
            name: string;
            rank: number;
            venueName: string;
            isNewcomer: boolean;
            namesakes: Array<{
              playerId: string;
              name: string;
              visits: number;
            }>;
            seat: "none" | "waiting" | "reserved" | "entered" | null;
          }>;
        } | null;
      } | null;
    };
  };
  "GET /tournaments/{id}/series": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        name: string;
        part: "none" | "final" | "qualifier" | "excluded";
      }>;
      nextCursor: string | null;
    };
  };
  "GET /tournaments/{id}/record": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      record: {
        name: string;
        state: "notStarted" | "unfinished" | "finished";
        currency: {
          code: string;
          exponent: number;
        };
        timeZone: string;
        startedAt: string | null;
        finishedAt: string | null;
        settings: Settings;
        prices: Array<{
          amount: number;
          rake: Array<{
            category: string;
            amount: number;
          }>;
          bounty: number;
          chips: number;
          points: number;
          kind: "rebuy" | "addOn" | "buyIn";
          name: string;
        }>;
        pool: {
          prizePool: number;
          fixedRake: Array<{
            category: string;
            amount: number;
          }>;
          houseContribution: number;
          overlay: number;
        };
        payouts: Array<{
          place: number;
          amount: number;
        }>;
        otherPrizes: Array<{
          name: string;
          amount: number;
          playerIds: Array<string>;
        }>;
        hasDeal: boolean;
        pointsPerKnockout: number;
        isBountyRestricted: boolean;
        chipAdjustment: number;
        tablesLeft: number;
        clock: {
          position: number;
          remainingSeconds: number;
          elapsedSeconds: number;
        };
        players: Array<{
          playerId: string;
          place: number | null;
          purchases: Array<{
            amount: number;
            rake: Array<{
              category: string;
              amount: number;
            }>;
            bounty: number;
            chips: number;
            points: number;
            at: string | null;
            level: number | null;
            kind: "rebuy" | "addOn" | "buyIn" | "reentry";
          }>;
          busts: Array<{
            by: Array<string>;
            seat: {
              tableName: string;
              number: number;
            } | null;
            at: string | null;
            level: number | null;
          }>;
          knockouts: number;
          prize: number;
          sidePrizes: number;
          bountyWon: number;
          bountyKept: number;
          bountiesWon: number;
          cashAdjustment: number;
          prizePoints: number;
          pointsAdjustment: number;
          playingSeconds: number;
          isFinalTable: boolean;
          stack: number;
        }>;
      };
      players: Array<{
        id: string;
        keptId: string;
        name: string;
        points: number;
      }>;
      problem: string | null;
      source: {
        importId: string;
        file: string;
        digest: string;
        warnings: Array<string>;
        notes: string;
      } | null;
    };
  };
  "GET /tournaments/{id}/log": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        at: string | null;
        text: string;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /history-drafts": {
    request: {
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      files: number;
      progress: {
        state: "done" | "preview" | "waiting" | "importing" | "stopped";
        written: number;
        toWrite: number;
        problem: string | null;
      };
      preview: {
        currency: {
          code: string;
          exponent: number;
        };
        counts: {
          nights: number;
          newPlayers: number;
          knownPlayers: number;
          seasons: number;
          templates: number;
          unchanged: number;
          failed: number;
        };
        isEmpty: boolean;
        items: Array<{
          file: string;
          kind: "payouts" | "players" | "leagues" | "tournament";
          status: "imported" | "unchanged" | "failed";
          id: string | null;
          night: {
            name: string;
            state: "notStarted" | "unfinished" | "finished";
            startedAt: string | null;
            players: number;
            prizePool: number;
            currency: {
              code: string;
              exponent: number;
            };
          } | null;
          summary: string;
          warnings: Array<string>;
        }>;
        players: Array<{
          key: string;
          name: string;
          nights: number;
          playerId: string | null;
          candidates: Array<{
            id: string;
            name: string;
            visits: number;
            likeness: "name" | "email" | "phone" | "near" | null;
          }>;
        }>;
        copies: Array<{
          key: string;
          name: string;
          chosen: string;
          options: Array<{
            name: string;
            state: "notStarted" | "unfinished" | "finished";
            startedAt: string | null;
            players: number;
            prizePool: number;
            currency: {
              code: string;
              exponent: number;
            };
            key: string;
            file: string;
            formula: string | null;
          }>;
        }>;
        templates: Array<{
          key: string;
          name: string;
          isIncluded: boolean;
          nights: number;
          lastFile: string;
        }>;
        seasons: Array<{
          key: string;
          leagueName: string;
          name: string;
          nights: number;
          total: {
            method: "sum";
          } | {
            method: "best";
            count: number;
          } | {
            method: "formula";
            formula: string;
          } | null;
        }>;
      } | null;
      importId: string | null;
    };
  };
  "POST /history-drafts/{id}/files": {
    request: {
      id: string;
      file: Blob;
      query: {
        name: string;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      files: number;
    };
  };
  "POST /history-drafts/{id}/preview": {
    request: {
      id: string;
      body?: {
        currency?: string | undefined;
        codePage?: "windows-1252" | "windows-1250" | "windows-1251" | "windows-1253" | "windows-1254" | "windows-1257" | undefined;
        players?: {
          [key: string]: string | null;
        } | undefined;
        copies?: {
          [key: string]: string;
        } | undefined;
        templates?: {
          [key: string]: string | null;
        } | undefined;
        total?: {
          method: "sum";
        } | {
          method: "best";
          count: number;
        } | {
          method: "formula";
          formula: string;
        } | undefined;
        minNights?: number | undefined;
        seasons?: {
          [key: string]: {
            method: "sum";
          } | {
            method: "best";
            count: number;
          } | {
            method: "formula";
            formula: string;
          };
        } | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      files: number;
      progress: {
        state: "done" | "preview" | "waiting" | "importing" | "stopped";
        written: number;
        toWrite: number;
        problem: string | null;
      };
      preview: {
        currency: {
          code: string;
          exponent: number;
        };
        counts: {
          nights: number;
          newPlayers: number;
          knownPlayers: number;
          seasons: number;
          templates: number;
          unchanged: number;
          failed: number;
        };
        isEmpty: boolean;
        items: Array<{
          file: string;
          kind: "payouts" | "players" | "leagues" | "tournament";
          status: "imported" | "unchanged" | "failed";
          id: string | null;
          night: {
            name: string;
            state: "notStarted" | "unfinished" | "finished";
            startedAt: string | null;
            players: number;
            prizePool: number;
            currency: {
              code: string;
              exponent: number;
            };
          } | null;
          summary: string;
          warnings: Array<string>;
        }>;
        players: Array<{
          key: string;
          name: string;
          nights: number;
          playerId: string | null;
          candidates: Array<{
            id: string;
            name: string;
            visits: number;
            likeness: "name" | "email" | "phone" | "near" | null;
          }>;
        }>;
        copies: Array<{
          key: string;
          name: string;
          chosen: string;
          options: Array<{
            name: string;
            state: "notStarted" | "unfinished" | "finished";
            startedAt: string | null;
            players: number;
            prizePool: number;
            currency: {
              code: string;
              exponent: number;
            };
            key: string;
            file: string;
            formula: string | null;
          }>;
        }>;
        templates: Array<{
          key: string;
          name: string;
          isIncluded: boolean;
          nights: number;
          lastFile: string;
        }>;
        seasons: Array<{
          key: string;
          leagueName: string;
          name: string;
          nights: number;
          total: {
            method: "sum";
          } | {
            method: "best";
            count: number;
          } | {
            method: "formula";
            formula: string;
          } | null;
        }>;
      } | null;
      importId: string | null;
    };
  };
  "POST /history-drafts/{id}/apply": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      state: "done" | "preview" | "waiting" | "importing" | "stopped";
      written: number;
      toWrite: number;
      problem: string | null;
    };
  };
  "GET /history-drafts/{id}/progress": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      state: "done" | "preview" | "waiting" | "importing" | "stopped";
      written: number;
      toWrite: number;
      problem: string | null;
    };
  };
  "GET /history-drafts/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      files: number;
      progress: {
        state: "done" | "preview" | "waiting" | "importing" | "stopped";
        written: number;
        toWrite: number;
        problem: string | null;
      };
      preview: {
        currency: {
          code: string;
          exponent: number;
        };
        counts: {
          nights: number;
          newPlayers: number;
          knownPlayers: number;
          seasons: number;
          templates: number;
          unchanged: number;
          failed: number;
        };
        isEmpty: boolean;
        items: Array<{
          file: string;
          kind: "payouts" | "players" | "leagues" | "tournament";
          status: "imported" | "unchanged" | "failed";
          id: string | null;
          night: {
            name: string;
            state: "notStarted" | "unfinished" | "finished";
            startedAt: string | null;
            players: number;
            prizePool: number;
            currency: {
              code: string;
              exponent: number;
            };
          } | null;
          summary: string;
          warnings: Array<string>;
        }>;
        players: Array<{
          key: string;
          name: string;
          nights: number;
          playerId: string | null;
          candidates: Array<{
            id: string;
            name: string;
            visits: number;
            likeness: "name" | "email" | "phone" | "near" | null;
          }>;
        }>;
        copies: Array<{
          key: string;
          name: string;
          chosen: string;
          options: Array<{
            name: string;
            state: "notStarted" | "unfinished" | "finished";
            startedAt: string | null;
            players: number;
            prizePool: number;
            currency: {
              code: string;
              exponent: number;
            };
            key: string;
            file: string;
            formula: string | null;
          }>;
        }>;
        templates: Array<{
          key: string;
          name: string;
          isIncluded: boolean;
          nights: number;
          lastFile: string;
        }>;
        seasons: Array<{
          key: string;
          leagueName: string;
          name: string;
          nights: number;
          total: {
            method: "sum";
          } | {
            method: "best";
            count: number;
          } | {
            method: "formula";
            formula: string;
          } | null;
        }>;
      } | null;
      importId: string | null;
    };
  };
  "GET /history-imports": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        at: string;
        by: string | null;
        isUndone: boolean;
        counts: {
          nights: number;
          newPlayers: number;
          knownPlayers: number;
          seasons: number;
          templates: number;
          unchanged: number;
          failed: number;
        };
      }>;
      nextCursor: string | null;
    };
  };
  "GET /history-imports/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      at: string;
      by: string | null;
      isUndone: boolean;
      counts: {
        nights: number;
        newPlayers: number;
        knownPlayers: number;
        seasons: number;
        templates: number;
        unchanged: number;
        failed: number;
      };
      items: Array<{
        file: string;
        kind: "payouts" | "players" | "leagues" | "tournament";
        status: "imported" | "unchanged" | "failed";
        id: string | null;
        night: {
          name: string;
          state: "notStarted" | "unfinished" | "finished";
          startedAt: string | null;
          players: number;
          prizePool: number;
          currency: {
            code: string;
            exponent: number;
          };
        } | null;
        summary: string;
        warnings: Array<string>;
      }>;
      files: Array<{
        name: string;
        digest: string;
      }>;
    };
  };
  "POST /history-imports/{id}/undo": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      at: string;
      by: string | null;
      isUndone: boolean;
      counts: {
        nights: number;
        newPlayers: number;
        knownPlayers: number;
        seasons: number;
        templates: number;
        unchanged: number;
        failed: number;
      };
    };
  };
  "GET /history-files/{digest}": {
    request: {
      digest: string;
      idempotencyKey?: string | undefined;
    };
    reply: string;
  };
  "GET /tournaments/{id}/export": {
    request: {
      id: string;
      query?: {
        format?: "csv" | "html" | undefined;
        names?: "public" | "full" | undefined;
        separator?: "comma" | "semicolon" | undefined;
        columns?: string | undefined;
        report?: "seating" | "bags" | "sales" | "results" | "structure" | "signIn" | "byName" | "byTable" | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: string;
  };
  "GET /seasons/{id}/export": {
    request: {
      id: string;
      query?: {
        format?: "csv" | "html" | undefined;
        names?: "public" | "full" | undefined;
        separator?: "comma" | "semicolon" | undefined;
        columns?: string | undefined;
        report?: "standings" | "grid" | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: string;
  };
  "GET /venue/export": {
    request: {
      query?: {
        format?: "csv" | "html" | undefined;
        names?: "public" | "full" | undefined;
        separator?: "comma" | "semicolon" | undefined;
        columns?: string | undefined;
        report?: "players" | "tournaments" | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: string;
  };
  "GET /archive": {
    request: {
      query?: {
        tournamentId?: string | undefined;
        leagueId?: string | undefined;
        seasonId?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: string;
  };
  "GET /screens": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        name: string;
        group: string;
        settings: {
          tournamentId: string | null;
          slides: Array<{
            view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
            seconds: number;
            when: "break" | "inTheMoney" | "finished" | "playing" | "finalTable" | "always" | "noTournament" | "beforeStart" | "entriesOpen" | "movesPending";
          }>;
          lock: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage" | null;
          layout: "board" | "bar";
          hiddenFields: Array<"payouts" | "prizePool" | "players" | "timeOfDay" | "rebuys" | "addOns" | "bounties" | "averageStack" | "totalChips" | "nextBreak" | "nextLevel" | "elapsed" | "qr">;
          themeId: string | null;
          language: "en" | "da" | "de" | "es" | "fr" | null;
          playsSound: boolean;
          welcome: {
            headline: string;
            message: string;
          };
          takeover: {
            isOn: boolean;
            leadMinutes: number;
            lingerMinutes: number;
          };
        };
        override: {
          view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
          until: string | null;
        } | null;
        link: "socket" | "polling" | "offline";
        offlineSince: string | null;
        health: {
          width: number;
          height: number;
          view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
          clockOffsetMs: number;
          roundTripMs: number | null;
          isSoundBlocked: boolean;
          maySleep: boolean;
          isKiosk: boolean;
          tournamentId?: string | undefined;
        } | null;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /screens": {
    request: {
      body: {
        code: string;
        name?: string | undefined;
        group?: string | undefined;
        settings?: {
          tournamentId?: string | undefined | null;
          slides?: Array<{
            view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
            seconds: number;
            when: "break" | "inTheMoney" | "finished" | "playing" | "finalTable" | "always" | "noTournament" | "beforeStart" | "entriesOpen" | "movesPending";
          }> | undefined;
          lock?: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage" | undefined | null;
          layout?: "board" | "bar" | undefined;
          hiddenFields?: Array<"payouts" | "prizePool" | "players" | "timeOfDay" | "rebuys" | "addOns" | "bounties" | "averageStack" | "totalChips" | "nextBreak" | "nextLevel" | "elapsed" | "qr"> | undefined;
          themeId?: string | undefined | null;
          language?: "en" | "da" | "de" | "es" | "fr" | undefined | null;
          playsSound?: boolean | undefined;
          welcome?: {
            headline: string;
            message: string;
          } | undefined;
          takeover?: {
            isOn: boolean;
            leadMinutes: number;
            lingerMinutes: number;
          } | undefined;
        } | undefined;
        replaces?: string | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      group: string;
      settings: {
        tournamentId: string | null;
        slides: Array<{
          view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
          seconds: number;
          when: "break" | "inTheMoney" | "finished" | "playing" | "finalTable" | "always" | "noTournament" | "beforeStart" | "entriesOpen" | "movesPending";
        }>;
        lock: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage" | null;
        layout: "board" | "bar";
        hiddenFields: Array<"payouts" | "prizePool" | "players" | "timeOfDay" | "rebuys" | "addOns" | "bounties" | "averageStack" | "totalChips" | "nextBreak" | "nextLevel" | "elapsed" | "qr">;
        themeId: string | null;
        language: "en" | "da" | "de" | "es" | "fr" | null;
        playsSound: boolean;
        welcome: {
          headline: string;
          message: string;
        };
        takeover: {
          isOn: boolean;
          leadMinutes: number;
          lingerMinutes: number;
        };
      };
      override: {
        view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
        until: string | null;
      } | null;
      link: "socket" | "polling" | "offline";
      offlineSince: string | null;
      health: {
        width: number;
        height: number;
        view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
        clockOffsetMs: number;
        roundTripMs: number | null;
        isSoundBlocked: boolean;
        maySleep: boolean;
        isKiosk: boolean;
        tournamentId?: string | undefined;
      } | null;
    };
  };
  "PATCH /screens/{id}": {
    request: {
      id: string;
      body?: {
        name?: string | undefined;
        group?: string | undefined;
        settings?: {
          tournamentId?: string | undefined | null;
          slides?: Array<{
            view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
            seconds: number;
            when: "break" | "inTheMoney" | "finished" | "playing" | "finalTable" | "always" | "noTournament" | "beforeStart" | "entriesOpen" | "movesPending";
          }> | undefined;
          lock?: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage" | undefined | null;
          layout?: "board" | "bar" | undefined;
          hiddenFields?: Array<"payouts" | "prizePool" | "players" | "timeOfDay" | "rebuys" | "addOns" | "bounties" | "averageStack" | "totalChips" | "nextBreak" | "nextLevel" | "elapsed" | "qr"> | undefined;
          themeId?: string | undefined | null;
          language?: "en" | "da" | "de" | "es" | "fr" | undefined | null;
          playsSound?: boolean | undefined;
          welcome?: {
            headline: string;
            message: string;
          } | undefined;
          takeover?: {
            isOn: boolean;
            leadMinutes: number;
            lingerMinutes: number;
          } | undefined;
        } | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      group: string;
      settings: {
        tournamentId: string | null;
        slides: Array<{
          view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
          seconds: number;
          when: "break" | "inTheMoney" | "finished" | "playing" | "finalTable" | "always" | "noTournament" | "beforeStart" | "entriesOpen" | "movesPending";
        }>;
        lock: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage" | null;
        layout: "board" | "bar";
        hiddenFields: Array<"payouts" | "prizePool" | "players" | "timeOfDay" | "rebuys" | "addOns" | "bounties" | "averageStack" | "totalChips" | "nextBreak" | "nextLevel" | "elapsed" | "qr">;
        themeId: string | null;
        language: "en" | "da" | "de" | "es" | "fr" | null;
        playsSound: boolean;
        welcome: {
          headline: string;
          message: string;
        };
        takeover: {
          isOn: boolean;
          leadMinutes: number;
          lingerMinutes: number;
        };
      };
      override: {
        view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
        until: string | null;
      } | null;
      link: "socket" | "polling" | "offline";
      offlineSince: string | null;
      health: {
        width: number;
        height: number;
        view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
        clockOffsetMs: number;
        roundTripMs: number | null;
        isSoundBlocked: boolean;
        maySleep: boolean;
        isKiosk: boolean;
        tournamentId?: string | undefined;
      } | null;
    };
  };
  "DELETE /screens/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      group: string;
      settings: {
        tournamentId: string | null;
        slides: Array<{
          view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
          seconds: number;
          when: "break" | "inTheMoney" | "finished" | "playing" | "finalTable" | "always" | "noTournament" | "beforeStart" | "entriesOpen" | "movesPending";
        }>;
        lock: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage" | null;
        layout: "board" | "bar";
        hiddenFields: Array<"payouts" | "prizePool" | "players" | "timeOfDay" | "rebuys" | "addOns" | "bounties" | "averageStack" | "totalChips" | "nextBreak" | "nextLevel" | "elapsed" | "qr">;
        themeId: string | null;
        language: "en" | "da" | "de" | "es" | "fr" | null;
        playsSound: boolean;
        welcome: {
          headline: string;
          message: string;
        };
        takeover: {
          isOn: boolean;
          leadMinutes: number;
          lingerMinutes: number;
        };
      };
      override: {
        view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
        until: string | null;
      } | null;
      link: "socket" | "polling" | "offline";
      offlineSince: string | null;
      health: {
        width: number;
        height: number;
        view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
        clockOffsetMs: number;
        roundTripMs: number | null;
        isSoundBlocked: boolean;
        maySleep: boolean;
        isKiosk: boolean;
        tournamentId?: string | undefined;
      } | null;
    };
  };
  "POST /screens/{id}/orders": {
    request: {
      id: string;
      body: {
        kind: "identify" | "reload" | "reboot" | "testSound";
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      group: string;
      settings: {
        tournamentId: string | null;
        slides: Array<{
          view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
          seconds: number;
          when: "break" | "inTheMoney" | "finished" | "playing" | "finalTable" | "always" | "noTournament" | "beforeStart" | "entriesOpen" | "movesPending";
        }>;
        lock: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage" | null;
        layout: "board" | "bar";
        hiddenFields: Array<"payouts" | "prizePool" | "players" | "timeOfDay" | "rebuys" | "addOns" | "bounties" | "averageStack" | "totalChips" | "nextBreak" | "nextLevel" | "elapsed" | "qr">;
        themeId: string | null;
        language: "en" | "da" | "de" | "es" | "fr" | null;
        playsSound: boolean;
        welcome: {
          headline: string;
          message: string;
        };
        takeover: {
          isOn: boolean;
          leadMinutes: number;
          lingerMinutes: number;
        };
      };
      override: {
        view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
        until: string | null;
      } | null;
      link: "socket" | "polling" | "offline";
      offlineSince: string | null;
      health: {
        width: number;
        height: number;
        view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
        clockOffsetMs: number;
        roundTripMs: number | null;
        isSoundBlocked: boolean;
        maySleep: boolean;
        isKiosk: boolean;
        tournamentId?: string | undefined;
      } | null;
    };
  };
  "POST /screens/override": {
    request: {
      body: {
        view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage" | null;
        screenIds?: Array<string> | undefined;
        seconds?: number | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      screenIds: Array<string>;
    };
  };
  "POST /screens/reports": {
    request: {
      body: {
        key: string;
        health: {
          width: number;
          height: number;
          view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
          clockOffsetMs: number;
          roundTripMs: number | null;
          isSoundBlocked: boolean;
          maySleep: boolean;
          isKiosk: boolean;
          tournamentId?: string | undefined;
        };
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "GET /themes": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        name: string;
        colors: {
          background: string;
          breakBackground: string;
          text: string;
          quiet: string;
          accent: string;
          warning: string;
        };
        font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono";
        logoId: string | null;
        backgroundId: string | null;
        backgroundStrength: number;
        id: string;
        isBuiltin: boolean;
        isDefault: boolean;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /themes": {
    request: {
      body: {
        name: string;
        colors: {
          background: string;
          breakBackground: string;
          text: string;
          quiet: string;
          accent: string;
          warning: string;
        };
        font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono";
        logoId: string | null;
        backgroundId: string | null;
        backgroundStrength: number;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      colors: {
        background: string;
        breakBackground: string;
        text: string;
        quiet: string;
        accent: string;
        warning: string;
      };
      font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono";
      logoId: string | null;
      backgroundId: string | null;
      backgroundStrength: number;
      id: string;
      isBuiltin: boolean;
      isDefault: boolean;
    };
  };
  "PATCH /themes/{id}": {
    request: {
      id: string;
      body?: {
        name?: string | undefined;
        colors?: {
          background: string;
          breakBackground: string;
          text: string;
          quiet: string;
          accent: string;
          warning: string;
        } | undefined;
        font?: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | undefined;
        logoId?: string | undefined | null;
        backgroundId?: string | undefined | null;
        backgroundStrength?: number | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      colors: {
        background: string;
        breakBackground: string;
        text: string;
        quiet: string;
        accent: string;
        warning: string;
      };
      font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono";
      logoId: string | null;
      backgroundId: string | null;
      backgroundStrength: number;
      id: string;
      isBuiltin: boolean;
      isDefault: boolean;
    };
  };
  "DELETE /themes/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      colors: {
        background: string;
        breakBackground: string;
        text: string;
        quiet: string;
        accent: string;
        warning: string;
      };
      font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono";
      logoId: string | null;
      backgroundId: string | null;
      backgroundStrength: number;
      id: string;
      isBuiltin: boolean;
      isDefault: boolean;
    };
  };
  "POST /themes/{id}/default": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      colors: {
        background: string;
        breakBackground: string;
        text: string;
        quiet: string;
        accent: string;
        warning: string;
      };
      font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono";
      logoId: string | null;
      backgroundId: string | null;
      backgroundStrength: number;
      id: string;
      isBuiltin: boolean;
      isDefault: boolean;
    };
  };
  "GET /sponsors": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        name: string;
        imageId: string | null;
        views: Array<"seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome">;
        showsAtBreaks: boolean;
        id: string;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /sponsors": {
    request: {
      body: {
        name: string;
        imageId: string | null;
        views: Array<"seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome">;
        showsAtBreaks: boolean;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      imageId: string | null;
      views: Array<"seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome">;
      showsAtBreaks: boolean;
      id: string;
    };
  };
  "PATCH /sponsors/{id}": {
    request: {
      id: string;
      body?: {
        name?: string | undefined;
        imageId?: string | undefined | null;
        views?: Array<"seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome"> | undefined;
        showsAtBreaks?: boolean | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      imageId: string | null;
      views: Array<"seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome">;
      showsAtBreaks: boolean;
      id: string;
    };
  };
  "POST /sponsors/{id}/move": {
    request: {
      id: string;
      body: {
        position: number;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      imageId: string | null;
      views: Array<"seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome">;
      showsAtBreaks: boolean;
      id: string;
    };
  };
  "DELETE /sponsors/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      imageId: string | null;
      views: Array<"seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome">;
      showsAtBreaks: boolean;
      id: string;
    };
  };
  "GET /signs": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        name: string;
        type: "media" | "info_card" | "event_promo" | "sponsor_ad" | "menu_board" | "league_table" | "custom_html";
        orientation: "landscape" | "portrait" | null;
        durationSeconds: number | null;
        revision: number;
        changedAt: string;
        bundle: string;
        faults: Array<string>;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /signs/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      type: "media" | "info_card" | "event_promo" | "sponsor_ad" | "menu_board" | "league_table" | "custom_html";
      orientation: "landscape" | "portrait" | null;
      durationSeconds: number | null;
      revision: number;
      changedAt: string;
      bundle: string;
      faults: Array<string>;
      content: {
        type: "info_card" | "event_promo" | "sponsor_ad" | "menu_board" | "league_table";
        card: {
          orientation: "landscape" | "portrait";
          background: {
            color: string;
            drawing: "chips" | "table" | "glow" | "suits" | "cards" | "rays" | "waves" | "lights" | "deco" | null;
            seed: number;
            imageId: string | null;
            imageStrength: number;
          };
          eventId: string | null;
          leagueId: string | null;
          sponsorId: string | null;
          layers: Array<{
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "text";
            paragraphs: Array<{
              style: "headline" | "body" | "bullet";
              runs: Array<{
                text?: string | undefined;
                field?: "venue.name" | "now.time" | "now.date" | "event.name" | "event.date" | "event.time" | "event.game" | "event.buyIn" | "event.chips" | "event.guarantee" | "event.prizePool" | "event.seats" | "league.name" | "league.leader" | "sponsor.name" | "tournament.name" | "tournament.level" | "tournament.blinds" | "tournament.timer" | "tournament.players" | "tournament.prizePool" | undefined;
                isBold?: boolean | undefined;
                isItalic?: boolean | undefined;
                isUnderlined?: boolean | undefined;
                color?: string | undefined;
              }>;
            }>;
            align: "left" | "center" | "right";
            verticalAlign: "top" | "middle" | "bottom";
            isCapitals: boolean;
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            mediaId: string;
            fit: "cover" | "contain";
            radius: number;
            kind: "image";
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            mediaId: string;
            fit: "cover" | "contain";
            radius: number;
            kind: "video";
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "logo";
            align: "left" | "center" | "right";
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "sponsor";
            align: "left" | "center" | "right";
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            kind: "shape";
            shape: "rectangle" | "ellipse" | "spade" | "heart" | "diamond" | "club" | "chip" | "star";
            color: string;
            outline: number;
            radius: number;
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            kind: "qr";
            to: "text" | "play" | "event";
            text: string;
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "countdown";
            to: "timeOfDay" | "event" | "instant";
            at: string | null;
            time: string | null;
            align: "left" | "center" | "right";
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "menu";
            items: Array<{
              name: string;
              detail: string;
              price: string;
            }>;
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "standings";
            rows: number;
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "events";
            rows: number;
          }>;
        };
      } | {
        type: "custom_html";
        html: string;
      } | {
        type: "media";
        kind: "image" | "video";
        mediaId: string;
        fit: "cover" | "contain";
      };
    };
  };
  "POST /signs": {
    request: {
      body: {
        name: string;
        content: {
          type: "info_card" | "event_promo" | "sponsor_ad" | "menu_board" | "league_table";
          card: {
            layers: Array<{
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              kind: "text";
              paragraphs: Array<{
                runs: Array<{
                  text?: string | undefined;
                  field?: "venue.name" | "now.time" | "now.date" | "event.name" | "event.date" | "event.time" | "event.game" | "event.buyIn" | "event.chips" | "event.guarantee" | "event.prizePool" | "event.seats" | "league.name" | "league.leader" | "sponsor.name" | "tournament.name" | "tournament.level" | "tournament.blinds" | "tournament.timer" | "tournament.players" | "tournament.prizePool" | undefined;
                  isBold?: boolean | undefined;
                  isItalic?: boolean | undefined;
                  isUnderlined?: boolean | undefined;
                  color?: string | undefined;
                }>;
                style?: "headline" | "body" | "bullet" | undefined;
              }>;
              rotation?: number | undefined;
              opacity?: number | undefined;
              isHidden?: boolean | undefined;
              isLocked?: boolean | undefined;
              size?: number | undefined;
              color?: string | undefined;
              font?: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | undefined | null;
              align?: "left" | "center" | "right" | undefined;
              verticalAlign?: "top" | "middle" | "bottom" | undefined;
              isCapitals?: boolean | undefined;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              mediaId: string;
              kind: "image";
              rotation?: number | undefined;
              opacity?: number | undefined;
              isHidden?: boolean | undefined;
              isLocked?: boolean | undefined;
              fit?: "cover" | "contain" | undefined;
              radius?: number | undefined;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              mediaId: string;
              kind: "video";
              rotation?: number | undefined;
              opacity?: number | undefined;
              isHidden?: boolean | undefined;
              isLocked?: boolean | undefined;
              fit?: "cover" | "contain" | undefined;
              radius?: number | undefined;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              kind: "logo";
              rotation?: number | undefined;
              opacity?: number | undefined;
              isHidden?: boolean | undefined;
              isLocked?: boolean | undefined;
              size?: number | undefined;
              color?: string | undefined;
              font?: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | undefined | null;
              align?: "left" | "center" | "right" | undefined;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              kind: "sponsor";
              rotation?: number | undefined;
              opacity?: number | undefined;
              isHidden?: boolean | undefined;
              isLocked?: boolean | undefined;
              size?: number | undefined;
              color?: string | undefined;
              font?: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | undefined | null;
              align?: "left" | "center" | "right" | undefined;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              kind: "shape";
              rotation?: number | undefined;
              opacity?: number | undefined;
              isHidden?: boolean | undefined;
              isLocked?: boolean | undefined;
              shape?: "rectangle" | "ellipse" | "spade" | "heart" | "diamond" | "club" | "chip" | "star" | undefined;
              color?: string | undefined;
              outline?: number | undefined;
              radius?: number | undefined;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              kind: "qr";
              rotation?: number | undefined;
              opacity?: number | undefined;
              isHidden?: boolean | undefined;
              isLocked?: boolean | undefined;
              to?: "text" | "play" | "event" | undefined;
              text?: string | undefined;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              kind: "countdown";
              rotation?: number | undefined;
              opacity?: number | undefined;
              isHidden?: boolean | undefined;
              isLocked?: boolean | undefined;
              size?: number | undefined;
              color?: string | undefined;
              font?: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | undefined | null;
              to?: "timeOfDay" | "event" | "instant" | undefined;
              at?: string | undefined | null;
              time?: string | undefined | null;
              align?: "left" | "center" | "right" | undefined;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              kind: "menu";
              items: Array<{
                name: string;
                detail?: string | undefined;
                price?: string | undefined;
              }>;
              rotation?: number | undefined;
              opacity?: number | undefined;
              isHidden?: boolean | undefined;
              isLocked?: boolean | undefined;
              size?: number | undefined;
              color?: string | undefined;
              font?: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | undefined | null;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              kind: "standings";
              rotation?: number | undefined;
              opacity?: number | undefined;
              isHidden?: boolean | undefined;
              isLocked?: boolean | undefined;
              size?: number | undefined;
              color?: string | undefined;
              font?: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | undefined | null;
              rows?: number | undefined;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              kind: "events";
              rotation?: number | undefined;
              opacity?: number | undefined;
              isHidden?: boolean | undefined;
              isLocked?: boolean | undefined;
              size?: number | undefined;
              color?: string | undefined;
              font?: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | undefined | null;
              rows?: number | undefined;
            }>;
            orientation?: "landscape" | "portrait" | undefined;
            background?: {
              color?: string | undefined;
              drawing?: "chips" | "table" | "glow" | "suits" | "cards" | "rays" | "waves" | "lights" | "deco" | undefined | null;
              seed?: number | undefined;
              imageId?: string | undefined | null;
              imageStrength?: number | undefined;
            } | undefined;
            eventId?: string | undefined | null;
            leagueId?: string | undefined | null;
            sponsorId?: string | undefined | null;
          };
        } | {
          type: "custom_html";
          html: string;
        } | {
          type: "media";
          kind: "image" | "video";
          mediaId: string;
          fit?: "cover" | "contain" | undefined;
        };
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      type: "media" | "info_card" | "event_promo" | "sponsor_ad" | "menu_board" | "league_table" | "custom_html";
      orientation: "landscape" | "portrait" | null;
      durationSeconds: number | null;
      revision: number;
      changedAt: string;
      bundle: string;
      faults: Array<string>;
      content: {
        type: "info_card" | "event_promo" | "sponsor_ad" | "menu_board" | "league_table";
        card: {
          orientation: "landscape" | "portrait";
          background: {
            color: string;
            drawing: "chips" | "table" | "glow" | "suits" | "cards" | "rays" | "waves" | "lights" | "deco" | null;
            seed: number;
            imageId: string | null;
            imageStrength: number;
          };
          eventId: string | null;
          leagueId: string | null;
          sponsorId: string | null;
          layers: Array<{
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "text";
            paragraphs: Array<{
              style: "headline" | "body" | "bullet";
              runs: Array<{
                text?: string | undefined;
                field?: "venue.name" | "now.time" | "now.date" | "event.name" | "event.date" | "event.time" | "event.game" | "event.buyIn" | "event.chips" | "event.guarantee" | "event.prizePool" | "event.seats" | "league.name" | "league.leader" | "sponsor.name" | "tournament.name" | "tournament.level" | "tournament.blinds" | "tournament.timer" | "tournament.players" | "tournament.prizePool" | undefined;
                isBold?: boolean | undefined;
                isItalic?: boolean | undefined;
                isUnderlined?: boolean | undefined;
                color?: string | undefined;
              }>;
            }>;
            align: "left" | "center" | "right";
            verticalAlign: "top" | "middle" | "bottom";
            isCapitals: boolean;
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            mediaId: string;
            fit: "cover" | "contain";
            radius: number;
            kind: "image";
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            mediaId: string;
            fit: "cover" | "contain";
            radius: number;
            kind: "video";
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "logo";
            align: "left" | "center" | "right";
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "sponsor";
            align: "left" | "center" | "right";
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            kind: "shape";
            shape: "rectangle" | "ellipse" | "spade" | "heart" | "diamond" | "club" | "chip" | "star";
            color: string;
            outline: number;
            radius: number;
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            kind: "qr";
            to: "text" | "play" | "event";
            text: string;
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "countdown";
            to: "timeOfDay" | "event" | "instant";
            at: string | null;
            time: string | null;
            align: "left" | "center" | "right";
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "menu";
            items: Array<{
              name: string;
              detail: string;
              price: string;
            }>;
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "standings";
            rows: number;
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "events";
            rows: number;
          }>;
        };
      } | {
        type: "custom_html";
        html: string;
      } | {
        type: "media";
        kind: "image" | "video";
        mediaId: string;
        fit: "cover" | "contain";
      };
    };
  };
  "PATCH /signs/{id}": {
    request: {
      id: string;
      body?: {
        name?: string | undefined;
        content?: {
          type: "info_card" | "event_promo" | "sponsor_ad" | "menu_board" | "league_table";
          card: {
            layers: Array<{
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              kind: "text";
              paragraphs: Array<{
                runs: Array<{
                  text?: string | undefined;
                  field?: "venue.name" | "now.time" | "now.date" | "event.name" | "event.date" | "event.time" | "event.game" | "event.buyIn" | "event.chips" | "event.guarantee" | "event.prizePool" | "event.seats" | "league.name" | "league.leader" | "sponsor.name" | "tournament.name" | "tournament.level" | "tournament.blinds" | "tournament.timer" | "tournament.players" | "tournament.prizePool" | undefined;
                  isBold?: boolean | undefined;
                  isItalic?: boolean | undefined;
                  isUnderlined?: boolean | undefined;
                  color?: string | undefined;
                }>;
                style?: "headline" | "body" | "bullet" | undefined;
              }>;
              rotation?: number | undefined;
              opacity?: number | undefined;
              isHidden?: boolean | undefined;
              isLocked?: boolean | undefined;
              size?: number | undefined;
              color?: string | undefined;
              font?: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | undefined | null;
              align?: "left" | "center" | "right" | undefined;
              verticalAlign?: "top" | "middle" | "bottom" | undefined;
              isCapitals?: boolean | undefined;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              mediaId: string;
              kind: "image";
              rotation?: number | undefined;
              opacity?: number | undefined;
              isHidden?: boolean | undefined;
              isLocked?: boolean | undefined;
              fit?: "cover" | "contain" | undefined;
              radius?: number | undefined;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              mediaId: string;
              kind: "video";
              rotation?: number | undefined;
              opacity?: number | undefined;
              isHidden?: boolean | undefined;
              isLocked?: boolean | undefined;
              fit?: "cover" | "contain" | undefined;
              radius?: number | undefined;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              kind: "logo";
              rotation?: number | undefined;
              opacity?: number | undefined;
              isHidden?: boolean | undefined;
              isLocked?: boolean | undefined;
              size?: number | undefined;
              color?: string | undefined;
              font?: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | undefined | null;
              align?: "left" | "center" | "right" | undefined;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              kind: "sponsor";
              rotation?: number | undefined;
              opacity?: number | undefined;
              isHidden?: boolean | undefined;
              isLocked?: boolean | undefined;
              size?: number | undefined;
              color?: string | undefined;
              font?: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | undefined | null;
              align?: "left" | "center" | "right" | undefined;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              kind: "shape";
              rotation?: number | undefined;
              opacity?: number | undefined;
              isHidden?: boolean | undefined;
              isLocked?: boolean | undefined;
              shape?: "rectangle" | "ellipse" | "spade" | "heart" | "diamond" | "club" | "chip" | "star" | undefined;
              color?: string | undefined;
              outline?: number | undefined;
              radius?: number | undefined;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              kind: "qr";
              rotation?: number | undefined;
              opacity?: number | undefined;
              isHidden?: boolean | undefined;
              isLocked?: boolean | undefined;
              to?: "text" | "play" | "event" | undefined;
              text?: string | undefined;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              kind: "countdown";
              rotation?: number | undefined;
              opacity?: number | undefined;
              isHidden?: boolean | undefined;
              isLocked?: boolean | undefined;
              size?: number | undefined;
              color?: string | undefined;
              font?: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | undefined | null;
              to?: "timeOfDay" | "event" | "instant" | undefined;
              at?: string | undefined | null;
              time?: string | undefined | null;
              align?: "left" | "center" | "right" | undefined;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              kind: "menu";
              items: Array<{
                name: string;
                detail?: string | undefined;
                price?: string | undefined;
              }>;
              rotation?: number | undefined;
              opacity?: number | undefined;
              isHidden?: boolean | undefined;
              isLocked?: boolean | undefined;
              size?: number | undefined;
              color?: string | undefined;
              font?: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | undefined | null;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              kind: "standings";
              rotation?: number | undefined;
              opacity?: number | undefined;
              isHidden?: boolean | undefined;
              isLocked?: boolean | undefined;
              size?: number | undefined;
              color?: string | undefined;
              font?: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | undefined | null;
              rows?: number | undefined;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              kind: "events";
              rotation?: number | undefined;
              opacity?: number | undefined;
              isHidden?: boolean | undefined;
              isLocked?: boolean | undefined;
              size?: number | undefined;
              color?: string | undefined;
              font?: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | undefined | null;
              rows?: number | undefined;
            }>;
            orientation?: "landscape" | "portrait" | undefined;
            background?: {
              color?: string | undefined;
              drawing?: "chips" | "table" | "glow" | "suits" | "cards" | "rays" | "waves" | "lights" | "deco" | undefined | null;
              seed?: number | undefined;
              imageId?: string | undefined | null;
              imageStrength?: number | undefined;
            } | undefined;
            eventId?: string | undefined | null;
            leagueId?: string | undefined | null;
            sponsorId?: string | undefined | null;
          };
        } | {
          type: "custom_html";
          html: string;
        } | {
          type: "media";
          kind: "image" | "video";
          mediaId: string;
          fit?: "cover" | "contain" | undefined;
        } | undefined;
        revision?: number | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      type: "media" | "info_card" | "event_promo" | "sponsor_ad" | "menu_board" | "league_table" | "custom_html";
      orientation: "landscape" | "portrait" | null;
      durationSeconds: number | null;
      revision: number;
      changedAt: string;
      bundle: string;
      faults: Array<string>;
      content: {
        type: "info_card" | "event_promo" | "sponsor_ad" | "menu_board" | "league_table";
        card: {
          orientation: "landscape" | "portrait";
          background: {
            color: string;
            drawing: "chips" | "table" | "glow" | "suits" | "cards" | "rays" | "waves" | "lights" | "deco" | null;
            seed: number;
            imageId: string | null;
            imageStrength: number;
          };
          eventId: string | null;
          leagueId: string | null;
          sponsorId: string | null;
          layers: Array<{
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "text";
            paragraphs: Array<{
              style: "headline" | "body" | "bullet";
              runs: Array<{
                text?: string | undefined;
                field?: "venue.name" | "now.time" | "now.date" | "event.name" | "event.date" | "event.time" | "event.game" | "event.buyIn" | "event.chips" | "event.guarantee" | "event.prizePool" | "event.seats" | "league.name" | "league.leader" | "sponsor.name" | "tournament.name" | "tournament.level" | "tournament.blinds" | "tournament.timer" | "tournament.players" | "tournament.prizePool" | undefined;
                isBold?: boolean | undefined;
                isItalic?: boolean | undefined;
                isUnderlined?: boolean | undefined;
                color?: string | undefined;
              }>;
            }>;
            align: "left" | "center" | "right";
            verticalAlign: "top" | "middle" | "bottom";
            isCapitals: boolean;
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            mediaId: string;
            fit: "cover" | "contain";
            radius: number;
            kind: "image";
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            mediaId: string;
            fit: "cover" | "contain";
            radius: number;
            kind: "video";
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "logo";
            align: "left" | "center" | "right";
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "sponsor";
            align: "left" | "center" | "right";
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            kind: "shape";
            shape: "rectangle" | "ellipse" | "spade" | "heart" | "diamond" | "club" | "chip" | "star";
            color: string;
            outline: number;
            radius: number;
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            kind: "qr";
            to: "text" | "play" | "event";
            text: string;
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "countdown";
            to: "timeOfDay" | "event" | "instant";
            at: string | null;
            time: string | null;
            align: "left" | "center" | "right";
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "menu";
            items: Array<{
              name: string;
              detail: string;
              price: string;
            }>;
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "standings";
            rows: number;
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "events";
            rows: number;
          }>;
        };
      } | {
        type: "custom_html";
        html: string;
      } | {
        type: "media";
        kind: "image" | "video";
        mediaId: string;
        fit: "cover" | "contain";
      };
    };
  };
  "DELETE /signs/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      type: "media" | "info_card" | "event_promo" | "sponsor_ad" | "menu_board" | "league_table" | "custom_html";
      orientation: "landscape" | "portrait" | null;
      durationSeconds: number | null;
      revision: number;
      changedAt: string;
      bundle: string;
      faults: Array<string>;
      content: {
        type: "info_card" | "event_promo" | "sponsor_ad" | "menu_board" | "league_table";
        card: {
          orientation: "landscape" | "portrait";
          background: {
            color: string;
            drawing: "chips" | "table" | "glow" | "suits" | "cards" | "rays" | "waves" | "lights" | "deco" | null;
            seed: number;
            imageId: string | null;
            imageStrength: number;
          };
          eventId: string | null;
          leagueId: string | null;
          sponsorId: string | null;
          layers: Array<{
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "text";
            paragraphs: Array<{
              style: "headline" | "body" | "bullet";
              runs: Array<{
                text?: string | undefined;
                field?: "venue.name" | "now.time" | "now.date" | "event.name" | "event.date" | "event.time" | "event.game" | "event.buyIn" | "event.chips" | "event.guarantee" | "event.prizePool" | "event.seats" | "league.name" | "league.leader" | "sponsor.name" | "tournament.name" | "tournament.level" | "tournament.blinds" | "tournament.timer" | "tournament.players" | "tournament.prizePool" | undefined;
                isBold?: boolean | undefined;
                isItalic?: boolean | undefined;
                isUnderlined?: boolean | undefined;
                color?: string | undefined;
              }>;
            }>;
            align: "left" | "center" | "right";
            verticalAlign: "top" | "middle" | "bottom";
            isCapitals: boolean;
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            mediaId: string;
            fit: "cover" | "contain";
            radius: number;
            kind: "image";
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            mediaId: string;
            fit: "cover" | "contain";
            radius: number;
            kind: "video";
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "logo";
            align: "left" | "center" | "right";
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "sponsor";
            align: "left" | "center" | "right";
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            kind: "shape";
            shape: "rectangle" | "ellipse" | "spade" | "heart" | "diamond" | "club" | "chip" | "star";
            color: string;
            outline: number;
            radius: number;
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            kind: "qr";
            to: "text" | "play" | "event";
            text: string;
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "countdown";
            to: "timeOfDay" | "event" | "instant";
            at: string | null;
            time: string | null;
            align: "left" | "center" | "right";
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "menu";
            items: Array<{
              name: string;
              detail: string;
              price: string;
            }>;
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "standings";
            rows: number;
          } | {
            id: string;
            x: number;
            y: number;
            width: number;
            height: number;
            rotation: number;
            opacity: number;
            isHidden: boolean;
            isLocked: boolean;
            size: number;
            color: string;
            font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
            kind: "events";
            rows: number;
          }>;
        };
      } | {
        type: "custom_html";
        html: string;
      } | {
        type: "media";
        kind: "image" | "video";
        mediaId: string;
        fit: "cover" | "contain";
      };
    };
  };
  "GET /signs/{id}/bundle/{digest}": {
    request: {
      id: string;
      digest: string;
      idempotencyKey?: string | undefined;
    };
    reply: string;
  };
  "POST /signs/{id}/reports": {
    request: {
      id: string;
      body: {
        key: string;
        fault: "image" | "video" | "page" | null;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "GET /playlists": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        name: string;
        items: Array<{
          signId: string;
          seconds: number;
        }>;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /playlists": {
    request: {
      body: {
        name: string;
        items?: Array<{
          signId: string;
          seconds?: number | undefined;
        }> | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      items: Array<{
        signId: string;
        seconds: number;
      }>;
    };
  };
  "PATCH /playlists/{id}": {
    request: {
      id: string;
      body?: {
        name?: string | undefined;
        items?: Array<{
          signId: string;
          seconds?: number | undefined;
        }> | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      items: Array<{
        signId: string;
        seconds: number;
      }>;
    };
  };
  "DELETE /playlists/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      items: Array<{
        signId: string;
        seconds: number;
      }>;
    };
  };
  "GET /signage/slots": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        priority: number;
        target: {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
        weekdays: Array<number>;
        start: string;
        end: string;
        firstDate: string | null;
        lastDate: string | null;
        playlistId: string;
        id: string;
        number: number;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /signage/slots": {
    request: {
      body: {
        playlistId: string;
        priority?: number | undefined;
        target?: {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        } | undefined;
        weekdays?: Array<number> | undefined;
        start?: string | undefined;
        end?: string | undefined;
        firstDate?: string | undefined | null;
        lastDate?: string | undefined | null;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      priority: number;
      target: {
        kind: "all";
      } | {
        kind: "groups";
        groups: Array<string>;
      } | {
        kind: "screens";
        screenIds: Array<string>;
      };
      weekdays: Array<number>;
      start: string;
      end: string;
      firstDate: string | null;
      lastDate: string | null;
      playlistId: string;
      id: string;
      number: number;
    };
  };
  "PATCH /signage/slots/{id}": {
    request: {
      id: string;
      body?: {
        priority?: number | undefined;
        target?: {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        } | undefined;
        weekdays?: Array<number> | undefined;
        start?: string | undefined;
        end?: string | undefined;
        firstDate?: string | undefined | null;
        lastDate?: string | undefined | null;
        playlistId?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      priority: number;
      target: {
        kind: "all";
      } | {
        kind: "groups";
        groups: Array<string>;
      } | {
        kind: "screens";
        screenIds: Array<string>;
      };
      weekdays: Array<number>;
      start: string;
      end: string;
      firstDate: string | null;
      lastDate: string | null;
      playlistId: string;
      id: string;
      number: number;
    };
  };
  "DELETE /signage/slots/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      priority: number;
      target: {
        kind: "all";
      } | {
        kind: "groups";
        groups: Array<string>;
      } | {
        kind: "screens";
        screenIds: Array<string>;
      };
      weekdays: Array<number>;
      start: string;
      end: string;
      firstDate: string | null;
      lastDate: string | null;
      playlistId: string;
      id: string;
      number: number;
    };
  };
  "GET /signage/fallbacks": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        scope: "venue" | "group" | "screen";
        key: string;
        playlistId: string;
      }>;
      nextCursor: string | null;
    };
  };
  "PUT /signage/fallbacks": {
    request: {
      body: {
        scope: "venue" | "group" | "screen";
        playlistId: string | null;
        key?: string | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        scope: "venue" | "group" | "screen";
        key: string;
        playlistId: string;
      }>;
    };
  };
  "POST /signs/{id}/show": {
    request: {
      id: string;
      body?: {
        weekdays?: Array<number> | undefined;
        start?: string | undefined;
        end?: string | undefined;
        firstDate?: string | undefined | null;
        lastDate?: string | undefined | null;
        target?: {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        } | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      playlist: {
        id: string;
        name: string;
        items: Array<{
          signId: string;
          seconds: number;
        }>;
      };
      slot: {
        priority: number;
        target: {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
        weekdays: Array<number>;
        start: string;
        end: string;
        firstDate: string | null;
        lastDate: string | null;
        playlistId: string;
        id: string;
        number: number;
      };
      outrankedOn: Array<string>;
    };
  };
  "GET /screens/{id}/outlook": {
    request: {
      id: string;
      query?: {
        date?: string | undefined;
        time?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      at: string;
      decidedBy: "override" | "calendar" | "tournament" | "slides" | "lock";
      view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage" | null;
      tournament: {
        id: string | null;
        name: string;
        state: "finished" | "registration" | "playing" | "planned";
        from: string;
        until: string;
      } | null;
      due: Array<{
        playlistId: string;
        name: string;
        slotId: string | null;
        fallback: "venue" | "group" | "screen" | null;
        lostOn: "target" | "priority" | "fallback" | "dates" | "hours" | "newer" | "empty" | null;
      }>;
      signs: Array<{
        id: string;
        name: string;
        seconds: number;
      }>;
    };
  };
  "GET /generator": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      canWrite: boolean;
      canDraw: boolean;
    };
  };
  "GET /generator/servers": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      chat: {
        url: string;
        model: string;
        hasKey: boolean;
        timeoutSeconds: number;
        imageSize: string | null;
      } | null;
      image: {
        url: string;
        model: string;
        hasKey: boolean;
        timeoutSeconds: number;
        imageSize: string | null;
      } | null;
    };
  };
  "PUT /generator/servers/{purpose}": {
    request: {
      body: {
        model: string;
        url: string;
        timeoutSeconds?: number | undefined;
        imageSize?: string | undefined | null;
        apiKey?: string | undefined | null;
      };
      purpose: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      chat: {
        url: string;
        model: string;
        hasKey: boolean;
        timeoutSeconds: number;
        imageSize: string | null;
      } | null;
      image: {
        url: string;
        model: string;
        hasKey: boolean;
        timeoutSeconds: number;
        imageSize: string | null;
      } | null;
    };
  };
  "DELETE /generator/servers/{purpose}": {
    request: {
      purpose: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      chat: {
        url: string;
        model: string;
        hasKey: boolean;
        timeoutSeconds: number;
        imageSize: string | null;
      } | null;
      image: {
        url: string;
        model: string;
        hasKey: boolean;
        timeoutSeconds: number;
        imageSize: string | null;
      } | null;
    };
  };
  "POST /generator/servers/{purpose}/test": {
    request: {
      body: {
        url: string;
        apiKey?: string | undefined | null;
      };
      purpose: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      models: Array<string>;
      fault: string | null;
    };
  };
  "POST /generations": {
    request: {
      body: {
        kind: "card" | "image";
        prompt: string;
        orientation?: "landscape" | "portrait" | undefined;
        hasPicture?: boolean | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      status: "done" | "cancelled" | "running" | "failed";
      stage: "waiting" | "drawing" | "queued" | "asking" | "thinking" | "writing" | "repairing";
      characters: number;
      elapsedMs: number;
      sign: {
        name: string;
        content: {
          type: "info_card" | "event_promo" | "sponsor_ad" | "menu_board" | "league_table";
          card: {
            orientation: "landscape" | "portrait";
            background: {
              color: string;
              drawing: "chips" | "table" | "glow" | "suits" | "cards" | "rays" | "waves" | "lights" | "deco" | null;
              seed: number;
              imageId: string | null;
              imageStrength: number;
            };
            eventId: string | null;
            leagueId: string | null;
            sponsorId: string | null;
            layers: Array<{
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              size: number;
              color: string;
              font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
              kind: "text";
              paragraphs: Array<{
                style: "headline" | "body" | "bullet";
                runs: Array<{
                  text?: string | undefined;
                  field?: "venue.name" | "now.time" | "now.date" | "event.name" | "event.date" | "event.time" | "event.game" | "event.buyIn" | "event.chips" | "event.guarantee" | "event.prizePool" | "event.seats" | "league.name" | "league.leader" | "sponsor.name" | "tournament.name" | "tournament.level" | "tournament.blinds" | "tournament.timer" | "tournament.players" | "tournament.prizePool" | undefined;
                  isBold?: boolean | undefined;
                  isItalic?: boolean | undefined;
                  isUnderlined?: boolean | undefined;
                  color?: string | undefined;
                }>;
              }>;
              align: "left" | "center" | "right";
              verticalAlign: "top" | "middle" | "bottom";
              isCapitals: boolean;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              mediaId: string;
              fit: "cover" | "contain";
              radius: number;
              kind: "image";
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              mediaId: string;
              fit: "cover" | "contain";
              radius: number;
              kind: "video";
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              size: number;
              color: string;
              font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
              kind: "logo";
              align: "left" | "center" | "right";
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              size: number;
              color: string;
              font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
              kind: "sponsor";
              align: "left" | "center" | "right";
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              kind: "shape";
              shape: "rectangle" | "ellipse" | "spade" | "heart" | "diamond" | "club" | "chip" | "star";
              color: string;
              outline: number;
              radius: number;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              kind: "qr";
              to: "text" | "play" | "event";
              text: string;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              size: number;
              color: string;
              font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
              kind: "countdown";
              to: "timeOfDay" | "event" | "instant";
              at: string | null;
              time: string | null;
              align: "left" | "center" | "right";
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              size: number;
              color: string;
              font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
              kind: "menu";
              items: Array<{
                name: string;
                detail: string;
                price: string;
              }>;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              size: number;
              color: string;
              font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
              kind: "standings";
              rows: number;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              size: number;
              color: string;
              font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
              kind: "events";
              rows: number;
            }>;
          };
        };
      } | null;
      mediaId: string | null;
      fault: string | null;
    };
  };
  "GET /generations/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      status: "done" | "cancelled" | "running" | "failed";
      stage: "waiting" | "drawing" | "queued" | "asking" | "thinking" | "writing" | "repairing";
      characters: number;
      elapsedMs: number;
      sign: {
        name: string;
        content: {
          type: "info_card" | "event_promo" | "sponsor_ad" | "menu_board" | "league_table";
          card: {
            orientation: "landscape" | "portrait";
            background: {
              color: string;
              drawing: "chips" | "table" | "glow" | "suits" | "cards" | "rays" | "waves" | "lights" | "deco" | null;
              seed: number;
              imageId: string | null;
              imageStrength: number;
            };
            eventId: string | null;
            leagueId: string | null;
            sponsorId: string | null;
            layers: Array<{
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              size: number;
              color: string;
              font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
              kind: "text";
              paragraphs: Array<{
                style: "headline" | "body" | "bullet";
                runs: Array<{
                  text?: string | undefined;
                  field?: "venue.name" | "now.time" | "now.date" | "event.name" | "event.date" | "event.time" | "event.game" | "event.buyIn" | "event.chips" | "event.guarantee" | "event.prizePool" | "event.seats" | "league.name" | "league.leader" | "sponsor.name" | "tournament.name" | "tournament.level" | "tournament.blinds" | "tournament.timer" | "tournament.players" | "tournament.prizePool" | undefined;
                  isBold?: boolean | undefined;
                  isItalic?: boolean | undefined;
                  isUnderlined?: boolean | undefined;
                  color?: string | undefined;
                }>;
              }>;
              align: "left" | "center" | "right";
              verticalAlign: "top" | "middle" | "bottom";
              isCapitals: boolean;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              mediaId: string;
              fit: "cover" | "contain";
              radius: number;
              kind: "image";
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              mediaId: string;
              fit: "cover" | "contain";
              radius: number;
              kind: "video";
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              size: number;
              color: string;
              font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
              kind: "logo";
              align: "left" | "center" | "right";
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              size: number;
              color: string;
              font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
              kind: "sponsor";
              align: "left" | "center" | "right";
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              kind: "shape";
              shape: "rectangle" | "ellipse" | "spade" | "heart" | "diamond" | "club" | "chip" | "star";
              color: string;
              outline: number;
              radius: number;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              kind: "qr";
              to: "text" | "play" | "event";
              text: string;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              size: number;
              color: string;
              font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
              kind: "countdown";
              to: "timeOfDay" | "event" | "instant";
              at: string | null;
              time: string | null;
              align: "left" | "center" | "right";
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              size: number;
              color: string;
              font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
              kind: "menu";
              items: Array<{
                name: string;
                detail: string;
                price: string;
              }>;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              size: number;
              color: string;
              font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
              kind: "standings";
              rows: number;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              size: number;
              color: string;
              font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
              kind: "events";
              rows: number;
            }>;
          };
        };
      } | null;
      mediaId: string | null;
      fault: string | null;
    };
  };
  "POST /generations/{id}/cancel": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      status: "done" | "cancelled" | "running" | "failed";
      stage: "waiting" | "drawing" | "queued" | "asking" | "thinking" | "writing" | "repairing";
      characters: number;
      elapsedMs: number;
      sign: {
        name: string;
        content: {
          type: "info_card" | "event_promo" | "sponsor_ad" | "menu_board" | "league_table";
          card: {
            orientation: "landscape" | "portrait";
            background: {
              color: string;
              drawing: "chips" | "table" | "glow" | "suits" | "cards" | "rays" | "waves" | "lights" | "deco" | null;
              seed: number;
              imageId: string | null;
              imageStrength: number;
            };
            eventId: string | null;
            leagueId: string | null;
            sponsorId: string | null;
            layers: Array<{
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              size: number;
              color: string;
              font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
              kind: "text";
              paragraphs: Array<{
                style: "headline" | "body" | "bullet";
                runs: Array<{
                  text?: string | undefined;
                  field?: "venue.name" | "now.time" | "now.date" | "event.name" | "event.date" | "event.time" | "event.game" | "event.buyIn" | "event.chips" | "event.guarantee" | "event.prizePool" | "event.seats" | "league.name" | "league.leader" | "sponsor.name" | "tournament.name" | "tournament.level" | "tournament.blinds" | "tournament.timer" | "tournament.players" | "tournament.prizePool" | undefined;
                  isBold?: boolean | undefined;
                  isItalic?: boolean | undefined;
                  isUnderlined?: boolean | undefined;
                  color?: string | undefined;
                }>;
              }>;
              align: "left" | "center" | "right";
              verticalAlign: "top" | "middle" | "bottom";
              isCapitals: boolean;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              mediaId: string;
              fit: "cover" | "contain";
              radius: number;
              kind: "image";
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              mediaId: string;
              fit: "cover" | "contain";
              radius: number;
              kind: "video";
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              size: number;
              color: string;
              font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
              kind: "logo";
              align: "left" | "center" | "right";
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              size: number;
              color: string;
              font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
              kind: "sponsor";
              align: "left" | "center" | "right";
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              kind: "shape";
              shape: "rectangle" | "ellipse" | "spade" | "heart" | "diamond" | "club" | "chip" | "star";
              color: string;
              outline: number;
              radius: number;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              kind: "qr";
              to: "text" | "play" | "event";
              text: string;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              size: number;
              color: string;
              font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
              kind: "countdown";
              to: "timeOfDay" | "event" | "instant";
              at: string | null;
              time: string | null;
              align: "left" | "center" | "right";
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              size: number;
              color: string;
              font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
              kind: "menu";
              items: Array<{
                name: string;
                detail: string;
                price: string;
              }>;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              size: number;
              color: string;
              font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
              kind: "standings";
              rows: number;
            } | {
              id: string;
              x: number;
              y: number;
              width: number;
              height: number;
              rotation: number;
              opacity: number;
              isHidden: boolean;
              isLocked: boolean;
              size: number;
              color: string;
              font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono" | null;
              kind: "events";
              rows: number;
            }>;
          };
        };
      } | null;
      mediaId: string | null;
      fault: string | null;
    };
  };
  "GET /automation/rules": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        tournamentName: string | null;
        faults: Array<string>;
        name: string;
        isOn: boolean;
        tournamentId: string | null;
        trigger: "tournament.started" | "tournament.ended" | "level.started" | "level.ended" | "break.started" | "break.ended" | "player.busted" | "player.bought_in" | "player.rebought" | "tables.consolidated" | "final_table.reached" | "bubble.reached" | "timer.warning" | "timer.N_remaining";
        seconds: number | null;
        conditions: Array<{
          fact: "bigBlind" | "place" | "level" | "playersLeft" | "tables" | "entries" | "secondsLeft";
          comparison: "is" | "isNot" | "atLeast" | "atMost" | "multipleOf";
          value: number;
        } | {
          fact: "format";
          comparison: "is" | "isNot";
          value: "regular" | "sitAndGo" | "headsUp" | "shootout" | "satellite" | "multiFlight";
        } | {
          fact: "isBreak" | "isLateRegistration" | "isInTheMoney" | "isReentry";
          comparison: "is";
          value: boolean;
        }>;
        actions: Array<{
          type: "show_message";
          text: string;
          style: "full" | "banner";
          seconds: number;
          target: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          };
        } | {
          type: "play_sound";
          sound: "chime" | "bell" | "gong" | "fanfare" | "alert" | "coins" | "knockout";
          target: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          };
        } | {
          type: "announce";
          text: string;
          target: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          };
        } | {
          type: "flash_screen";
          color: "text" | "warning" | "accent";
          target: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          };
        } | {
          type: "change_view";
          view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
          seconds: number;
          target: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          };
        } | {
          type: "change_theme";
          themeId: string;
          seconds: number;
          target: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          };
        } | {
          type: "webhook";
          webhookId: string;
        } | {
          type: "run_command";
          program: string;
        }>;
        id: string;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /automation/rules/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      tournamentName: string | null;
      faults: Array<string>;
      name: string;
      isOn: boolean;
      tournamentId: string | null;
      trigger: "tournament.started" | "tournament.ended" | "level.started" | "level.ended" | "break.started" | "break.ended" | "player.busted" | "player.bought_in" | "player.rebought" | "tables.consolidated" | "final_table.reached" | "bubble.reached" | "timer.warning" | "timer.N_remaining";
      seconds: number | null;
      conditions: Array<{
        fact: "bigBlind" | "place" | "level" | "playersLeft" | "tables" | "entries" | "secondsLeft";
        comparison: "is" | "isNot" | "atLeast" | "atMost" | "multipleOf";
        value: number;
      } | {
        fact: "format";
        comparison: "is" | "isNot";
        value: "regular" | "sitAndGo" | "headsUp" | "shootout" | "satellite" | "multiFlight";
      } | {
        fact: "isBreak" | "isLateRegistration" | "isInTheMoney" | "isReentry";
        comparison: "is";
        value: boolean;
      }>;
      actions: Array<{
        type: "show_message";
        text: string;
        style: "full" | "banner";
        seconds: number;
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "play_sound";
        sound: "chime" | "bell" | "gong" | "fanfare" | "alert" | "coins" | "knockout";
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "announce";
        text: string;
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "flash_screen";
        color: "text" | "warning" | "accent";
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "change_view";
        view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
        seconds: number;
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "change_theme";
        themeId: string;
        seconds: number;
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "webhook";
        webhookId: string;
      } | {
        type: "run_command";
        program: string;
      }>;
      id: string;
    };
  };
  "POST /automation/rules": {
    request: {
      body: {
        trigger: "tournament.started" | "tournament.ended" | "level.started" | "level.ended" | "break.started" | "break.ended" | "player.busted" | "player.bought_in" | "player.rebought" | "tables.consolidated" | "final_table.reached" | "bubble.reached" | "timer.warning" | "timer.N_remaining";
        actions: Array<{
          type: "show_message";
          text: string;
          style?: "full" | "banner" | undefined;
          seconds?: number | undefined;
          target?: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          } | undefined;
        } | {
          type: "play_sound";
          sound?: "chime" | "bell" | "gong" | "fanfare" | "alert" | "coins" | "knockout" | undefined;
          target?: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          } | undefined;
        } | {
          type: "announce";
          text: string;
          target?: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          } | undefined;
        } | {
          type: "flash_screen";
          color?: "text" | "warning" | "accent" | undefined;
          target?: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          } | undefined;
        } | {
          type: "change_view";
          view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
          seconds?: number | undefined;
          target?: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          } | undefined;
        } | {
          type: "change_theme";
          themeId: string;
          seconds?: number | undefined;
          target?: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          } | undefined;
        } | {
          type: "webhook";
          webhookId: string;
        } | {
          type: "run_command";
          program: string;
        }>;
        name?: string | undefined;
        isOn?: boolean | undefined;
        tournamentId?: string | undefined | null;
        seconds?: number | undefined | null;
        conditions?: Array<{
          fact: "bigBlind" | "place" | "level" | "playersLeft" | "tables" | "entries" | "secondsLeft";
          comparison: "is" | "isNot" | "atLeast" | "atMost" | "multipleOf";
          value: number;
        } | {
          fact: "format";
          comparison: "is" | "isNot";
          value: "regular" | "sitAndGo" | "headsUp" | "shootout" | "satellite" | "multiFlight";
        } | {
          fact: "isBreak" | "isLateRegistration" | "isInTheMoney" | "isReentry";
          value: boolean;
          comparison?: "is" | undefined;
        }> | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      tournamentName: string | null;
      faults: Array<string>;
      name: string;
      isOn: boolean;
      tournamentId: string | null;
      trigger: "tournament.started" | "tournament.ended" | "level.started" | "level.ended" | "break.started" | "break.ended" | "player.busted" | "player.bought_in" | "player.rebought" | "tables.consolidated" | "final_table.reached" | "bubble.reached" | "timer.warning" | "timer.N_remaining";
      seconds: number | null;
      conditions: Array<{
        fact: "bigBlind" | "place" | "level" | "playersLeft" | "tables" | "entries" | "secondsLeft";
        comparison: "is" | "isNot" | "atLeast" | "atMost" | "multipleOf";
        value: number;
      } | {
        fact: "format";
        comparison: "is" | "isNot";
        value: "regular" | "sitAndGo" | "headsUp" | "shootout" | "satellite" | "multiFlight";
      } | {
        fact: "isBreak" | "isLateRegistration" | "isInTheMoney" | "isReentry";
        comparison: "is";
        value: boolean;
      }>;
      actions: Array<{
        type: "show_message";
        text: string;
        style: "full" | "banner";
        seconds: number;
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "play_sound";
        sound: "chime" | "bell" | "gong" | "fanfare" | "alert" | "coins" | "knockout";
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "announce";
        text: string;
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "flash_screen";
        color: "text" | "warning" | "accent";
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "change_view";
        view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
        seconds: number;
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "change_theme";
        themeId: string;
        seconds: number;
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "webhook";
        webhookId: string;
      } | {
        type: "run_command";
        program: string;
      }>;
      id: string;
    };
  };
  "PATCH /automation/rules/{id}": {
    request: {
      id: string;
      body?: {
        name?: string | undefined;
        isOn?: boolean | undefined;
        tournamentId?: string | undefined | null;
        trigger?: "tournament.started" | "tournament.ended" | "level.started" | "level.ended" | "break.started" | "break.ended" | "player.busted" | "player.bought_in" | "player.rebought" | "tables.consolidated" | "final_table.reached" | "bubble.reached" | "timer.warning" | "timer.N_remaining" | undefined;
        seconds?: number | undefined | null;
        conditions?: Array<{
          fact: "bigBlind" | "place" | "level" | "playersLeft" | "tables" | "entries" | "secondsLeft";
          comparison: "is" | "isNot" | "atLeast" | "atMost" | "multipleOf";
          value: number;
        } | {
          fact: "format";
          comparison: "is" | "isNot";
          value: "regular" | "sitAndGo" | "headsUp" | "shootout" | "satellite" | "multiFlight";
        } | {
          fact: "isBreak" | "isLateRegistration" | "isInTheMoney" | "isReentry";
          value: boolean;
          comparison?: "is" | undefined;
        }> | undefined;
        actions?: Array<{
          type: "show_message";
          text: string;
          style?: "full" | "banner" | undefined;
          seconds?: number | undefined;
          target?: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          } | undefined;
        } | {
          type: "play_sound";
          sound?: "chime" | "bell" | "gong" | "fanfare" | "alert" | "coins" | "knockout" | undefined;
          target?: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          } | undefined;
        } | {
          type: "announce";
          text: string;
          target?: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          } | undefined;
        } | {
          type: "flash_screen";
          color?: "text" | "warning" | "accent" | undefined;
          target?: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          } | undefined;
        } | {
          type: "change_view";
          view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
          seconds?: number | undefined;
          target?: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          } | undefined;
        } | {
          type: "change_theme";
          themeId: string;
          seconds?: number | undefined;
          target?: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          } | undefined;
        } | {
          type: "webhook";
          webhookId: string;
        } | {
          type: "run_command";
          program: string;
        }> | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      tournamentName: string | null;
      faults: Array<string>;
      name: string;
      isOn: boolean;
      tournamentId: string | null;
      trigger: "tournament.started" | "tournament.ended" | "level.started" | "level.ended" | "break.started" | "break.ended" | "player.busted" | "player.bought_in" | "player.rebought" | "tables.consolidated" | "final_table.reached" | "bubble.reached" | "timer.warning" | "timer.N_remaining";
      seconds: number | null;
      conditions: Array<{
        fact: "bigBlind" | "place" | "level" | "playersLeft" | "tables" | "entries" | "secondsLeft";
        comparison: "is" | "isNot" | "atLeast" | "atMost" | "multipleOf";
        value: number;
      } | {
        fact: "format";
        comparison: "is" | "isNot";
        value: "regular" | "sitAndGo" | "headsUp" | "shootout" | "satellite" | "multiFlight";
      } | {
        fact: "isBreak" | "isLateRegistration" | "isInTheMoney" | "isReentry";
        comparison: "is";
        value: boolean;
      }>;
      actions: Array<{
        type: "show_message";
        text: string;
        style: "full" | "banner";
        seconds: number;
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "play_sound";
        sound: "chime" | "bell" | "gong" | "fanfare" | "alert" | "coins" | "knockout";
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "announce";
        text: string;
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "flash_screen";
        color: "text" | "warning" | "accent";
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "change_view";
        view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
        seconds: number;
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "change_theme";
        themeId: string;
        seconds: number;
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "webhook";
        webhookId: string;
      } | {
        type: "run_command";
        program: string;
      }>;
      id: string;
    };
  };
  "DELETE /automation/rules/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      tournamentName: string | null;
      faults: Array<string>;
      name: string;
      isOn: boolean;
      tournamentId: string | null;
      trigger: "tournament.started" | "tournament.ended" | "level.started" | "level.ended" | "break.started" | "break.ended" | "player.busted" | "player.bought_in" | "player.rebought" | "tables.consolidated" | "final_table.reached" | "bubble.reached" | "timer.warning" | "timer.N_remaining";
      seconds: number | null;
      conditions: Array<{
        fact: "bigBlind" | "place" | "level" | "playersLeft" | "tables" | "entries" | "secondsLeft";
        comparison: "is" | "isNot" | "atLeast" | "atMost" | "multipleOf";
        value: number;
      } | {
        fact: "format";
        comparison: "is" | "isNot";
        value: "regular" | "sitAndGo" | "headsUp" | "shootout" | "satellite" | "multiFlight";
      } | {
        fact: "isBreak" | "isLateRegistration" | "isInTheMoney" | "isReentry";
        comparison: "is";
        value: boolean;
      }>;
      actions: Array<{
        type: "show_message";
        text: string;
        style: "full" | "banner";
        seconds: number;
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "play_sound";
        sound: "chime" | "bell" | "gong" | "fanfare" | "alert" | "coins" | "knockout";
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "announce";
        text: string;
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "flash_screen";
        color: "text" | "warning" | "accent";
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "change_view";
        view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
        seconds: number;
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "change_theme";
        themeId: string;
        seconds: number;
        target: {
          kind: "tournament";
        } | {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
      } | {
        type: "webhook";
        webhookId: string;
      } | {
        type: "run_command";
        program: string;
      }>;
      id: string;
    };
  };
  "POST /automation/trials": {
    request: {
      body: {
        rule: {
          trigger: "tournament.started" | "tournament.ended" | "level.started" | "level.ended" | "break.started" | "break.ended" | "player.busted" | "player.bought_in" | "player.rebought" | "tables.consolidated" | "final_table.reached" | "bubble.reached" | "timer.warning" | "timer.N_remaining";
          actions: Array<{
            type: "show_message";
            text: string;
            style?: "full" | "banner" | undefined;
            seconds?: number | undefined;
            target?: {
              kind: "tournament";
            } | {
              kind: "all";
            } | {
              kind: "groups";
              groups: Array<string>;
            } | {
              kind: "screens";
              screenIds: Array<string>;
            } | undefined;
          } | {
            type: "play_sound";
            sound?: "chime" | "bell" | "gong" | "fanfare" | "alert" | "coins" | "knockout" | undefined;
            target?: {
              kind: "tournament";
            } | {
              kind: "all";
            } | {
              kind: "groups";
              groups: Array<string>;
            } | {
              kind: "screens";
              screenIds: Array<string>;
            } | undefined;
          } | {
            type: "announce";
            text: string;
            target?: {
              kind: "tournament";
            } | {
              kind: "all";
            } | {
              kind: "groups";
              groups: Array<string>;
            } | {
              kind: "screens";
              screenIds: Array<string>;
            } | undefined;
          } | {
            type: "flash_screen";
            color?: "text" | "warning" | "accent" | undefined;
            target?: {
              kind: "tournament";
            } | {
              kind: "all";
            } | {
              kind: "groups";
              groups: Array<string>;
            } | {
              kind: "screens";
              screenIds: Array<string>;
            } | undefined;
          } | {
            type: "change_view";
            view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
            seconds?: number | undefined;
            target?: {
              kind: "tournament";
            } | {
              kind: "all";
            } | {
              kind: "groups";
              groups: Array<string>;
            } | {
              kind: "screens";
              screenIds: Array<string>;
            } | undefined;
          } | {
            type: "change_theme";
            themeId: string;
            seconds?: number | undefined;
            target?: {
              kind: "tournament";
            } | {
              kind: "all";
            } | {
              kind: "groups";
              groups: Array<string>;
            } | {
              kind: "screens";
              screenIds: Array<string>;
            } | undefined;
          } | {
            type: "webhook";
            webhookId: string;
          } | {
            type: "run_command";
            program: string;
          }>;
          name?: string | undefined;
          isOn?: boolean | undefined;
          tournamentId?: string | undefined | null;
          seconds?: number | undefined | null;
          conditions?: Array<{
            fact: "bigBlind" | "place" | "level" | "playersLeft" | "tables" | "entries" | "secondsLeft";
            comparison: "is" | "isNot" | "atLeast" | "atMost" | "multipleOf";
            value: number;
          } | {
            fact: "format";
            comparison: "is" | "isNot";
            value: "regular" | "sitAndGo" | "headsUp" | "shootout" | "satellite" | "multiFlight";
          } | {
            fact: "isBreak" | "isLateRegistration" | "isInTheMoney" | "isReentry";
            value: boolean;
            comparison?: "is" | undefined;
          }> | undefined;
        };
        ruleId?: string | undefined;
        tournamentId?: string | undefined | null;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      at: string;
      ruleId: string | null;
      ruleName: string;
      trigger: "tournament.started" | "tournament.ended" | "level.started" | "level.ended" | "break.started" | "break.ended" | "player.busted" | "player.bought_in" | "player.rebought" | "tables.consolidated" | "final_table.reached" | "bubble.reached" | "timer.warning" | "timer.N_remaining";
      tournamentId: string | null;
      tournamentName: string;
      isTrial: boolean;
      summary: string;
      outcomes: Array<{
        type: "show_message" | "play_sound" | "announce" | "flash_screen" | "change_view" | "change_theme" | "webhook" | "run_command";
        status: "done" | "failed" | "pending" | "skipped";
        detail: string;
      }>;
    };
  };
  "GET /automation/log": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
        ruleId?: string | undefined;
        tournamentId?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        at: string;
        ruleId: string | null;
        ruleName: string;
        trigger: "tournament.started" | "tournament.ended" | "level.started" | "level.ended" | "break.started" | "break.ended" | "player.busted" | "player.bought_in" | "player.rebought" | "tables.consolidated" | "final_table.reached" | "bubble.reached" | "timer.warning" | "timer.N_remaining";
        tournamentId: string | null;
        tournamentName: string;
        isTrial: boolean;
        summary: string;
        outcomes: Array<{
          type: "show_message" | "play_sound" | "announce" | "flash_screen" | "change_view" | "change_theme" | "webhook" | "run_command";
          status: "done" | "failed" | "pending" | "skipped";
          detail: string;
        }>;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /automation/speech": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      isAvailable: boolean;
    };
  };
  "GET /automation/speech/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: string;
  };
  "GET /webhooks": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        name: string;
        origin: string;
        isEnabled: boolean;
        retryMinutes: number;
        url: string;
        waiting: number;
        fault: string | null;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /webhooks": {
    request: {
      body: {
        name: string;
        url: string;
        isEnabled?: boolean | undefined;
        retryMinutes?: number | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      origin: string;
      isEnabled: boolean;
      retryMinutes: number;
      secret: string | null;
    };
  };
  "PUT /webhooks/{id}": {
    request: {
      id: string;
      body: {
        name: string;
        url: string;
        isEnabled?: boolean | undefined;
        retryMinutes?: number | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      origin: string;
      isEnabled: boolean;
      retryMinutes: number;
    };
  };
  "DELETE /webhooks/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      origin: string;
      isEnabled: boolean;
      retryMinutes: number;
    };
  };
  "POST /webhooks/{id}/rotate-secret": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      origin: string;
      isEnabled: boolean;
      retryMinutes: number;
      secret: string | null;
    };
  };
  "POST /webhooks/{id}/test": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      webhookId: string;
      webhookName: string | null;
      type: string;
      at: string;
      status: "failed" | "pending" | "delivered";
      detail: string;
      attempts: number;
      nextAttemptAt: string | null;
      canRetry: boolean;
    };
  };
  "GET /webhook-deliveries": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
        webhookId?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        webhookId: string;
        webhookName: string | null;
        type: string;
        at: string;
        status: "failed" | "pending" | "delivered";
        detail: string;
        attempts: number;
        nextAttemptAt: string | null;
        canRetry: boolean;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /webhook-deliveries/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      webhookId: string;
      webhookName: string | null;
      type: string;
      at: string;
      status: "failed" | "pending" | "delivered";
      detail: string;
      attempts: number;
      nextAttemptAt: string | null;
      canRetry: boolean;
      payload: string | null;
    };
  };
  "POST /webhook-deliveries/{id}/retry": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      webhookId: string;
      webhookName: string | null;
      type: string;
      at: string;
      status: "failed" | "pending" | "delivered";
      detail: string;
      attempts: number;
      nextAttemptAt: string | null;
      canRetry: boolean;
    };
  };
  "GET /programs": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        name: string;
      }>;
      file: string;
      fault: string | null;
    };
  };
  "GET /tournaments/{id}/public/seats": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
        order?: "name" | "table" | undefined;
        q?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        name: string | null;
        tableName: string;
        seat: number;
        count: {
          stack: number;
          at: string;
        } | null;
      }>;
      nextCursor: string | null;
      total: number;
    };
  };
  "GET /tournaments/{id}/public/rankings": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
        only?: "out" | "in" | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        place: number | null;
        name: string | null;
        prize: number;
        knockouts: number;
        count: {
          stack: number;
          at: string;
        } | null;
      }>;
      nextCursor: string | null;
      total: number;
    };
  };
  "GET /tournaments/{id}/public/moves": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        name: string | null;
        fromTableName: string;
        fromSeat: number;
        toTableName: string;
        toSeat: number;
      }>;
      nextCursor: string | null;
      total: number;
    };
  };
  "GET /seasons/{id}/public/standings/{line}": {
    request: {
      id: string;
      line: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string | null;
      points: number;
      bestOf: number | null;
      formula: string | null;
      adjustments: number;
      nights: Array<{
        name: string;
        date: string;
        place: number;
        players: number;
        points: number;
        isCounted: boolean;
      }>;
    };
  };
  "GET /play/manifest": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      start_url: string;
      scope: string;
      display: string;
      background_color: string;
      theme_color: string;
      icons: Array<{
        src: string;
        sizes: string;
        type: string;
        purpose: string;
      }>;
    };
  };
  "GET /play/address": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      url: string;
      qr: {
        size: number;
        path: string;
      };
    };
  };
  "GET /audit": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
        kind?: string | undefined;
        targetId?: string | undefined;
        operatorId?: string | undefined;
        type?: string | undefined;
        from?: string | undefined;
        to?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        position: number;
        at: string;
        actionId: string;
        operatorId: string | null;
        operatorName: string | null;
        device: string | null;
        target: {
          kind: string;
          id: string;
          name: string;
        };
        type: string;
        summary: string;
        details: {
          [key: string]: unknown;
        };
      }>;
      nextCursor: string | null;
    };
  };
  "GET /tournaments/{id}/actions/{actionId}/differences": {
    request: {
      id: string;
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      actionId: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        label: string;
        before: string | null;
        after: string | null;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /backups/status": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      revision: number;
      settings: {
        dailyTime: string;
        retention: {
          latest: number;
          days: number;
          months: number;
        };
      };
      lastGood: {
        name: string;
        at: string;
        reason: "tournament" | "daily" | "manual" | "upgrade" | "replaced" | "restored" | "erasure";
        bytes: number;
        isVerified: boolean;
        otherVenue: string | null;
      } | null;
      nextDailyAt: string;
      progress: {
        step: "waiting" | "copying" | "checking" | "replaying";
        percent: number;
      } | null;
      fault: string | null;
      places: Array<{
        id: string;
        name: string;
        target: {
          kind: "folder";
          path: string;
        } | {
          kind: "s3";
          endpoint: string;
          region: string;
          bucket: string;
          prefix: string;
          isPathStyle: boolean;
          accessKeyId: string;
        };
        retention: {
          latest: number;
          days: number;
          months: number;
        };
        isOffBox: boolean;
        lastCopiedAt: string | null;
        progress: {
          step: "waiting" | "copying" | "checking" | "replaying";
          percent: number;
        } | null;
        fault: string | null;
      }>;
      hasFolders: boolean;
      canRestore: boolean;
      lastRestore: {
        id: string;
        fault: string | null;
      } | null;
    };
  };
  "PUT /backups/settings": {
    request: {
      body: {
        dailyTime: string;
        retention: {
          latest: number;
          days: number;
          months: number;
        };
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      dailyTime: string;
      retention: {
        latest: number;
        days: number;
        months: number;
      };
    };
  };
  "POST /backups": {
    request: {
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      step: "waiting" | "copying" | "checking" | "replaying";
      percent: number;
    };
  };
  "GET /backups": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
        placeId?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        name: string;
        at: string;
        reason: "tournament" | "daily" | "manual" | "upgrade" | "replaced" | "restored" | "erasure";
        bytes: number;
        isVerified: boolean;
        otherVenue: string | null;
      }>;
      nextCursor: string | null;
    };
  };
  "GET /backups/{name}": {
    request: {
      name: string;
      query?: {
        placeId?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: string;
  };
  "DELETE /backups/{name}": {
    request: {
      name: string;
      query?: {
        placeId?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      at: string;
      reason: "tournament" | "daily" | "manual" | "upgrade" | "replaced" | "restored" | "erasure";
      bytes: number;
      isVerified: boolean;
      otherVenue: string | null;
    };
  };
  "GET /backup-drives": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        name: string;
        path: string;
        freeBytes: number;
        backups: number;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /backup-places": {
    request: {
      body: {
        name: string;
        target: {
          kind: "folder";
          path: string;
        } | {
          kind: "s3";
          endpoint: string;
          bucket: string;
          accessKeyId: string;
          region?: string | undefined;
          prefix?: string | undefined;
          isPathStyle?: boolean | undefined;
        };
        secretAccessKey?: string | undefined;
        retention?: {
          latest: number;
          days: number;
          months: number;
        } | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      target: {
        kind: "folder";
        path: string;
      } | {
        kind: "s3";
        endpoint: string;
        region: string;
        bucket: string;
        prefix: string;
        isPathStyle: boolean;
        accessKeyId: string;
      };
      retention: {
        latest: number;
        days: number;
        months: number;
      };
      isOffBox: boolean;
      lastCopiedAt: string | null;
      progress: {
        step: "waiting" | "copying" | "checking" | "replaying";
        percent: number;
      } | null;
      fault: string | null;
    };
  };
  "PUT /backup-places/{id}": {
    request: {
      id: string;
      body: {
        name: string;
        target: {
          kind: "folder";
          path: string;
        } | {
          kind: "s3";
          endpoint: string;
          bucket: string;
          accessKeyId: string;
          region?: string | undefined;
          prefix?: string | undefined;
          isPathStyle?: boolean | undefined;
        };
        secretAccessKey?: string | undefined;
        retention?: {
          latest: number;
          days: number;
          months: number;
        } | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      target: {
        kind: "folder";
        path: string;
      } | {
        kind: "s3";
        endpoint: string;
        region: string;
        bucket: string;
        prefix: string;
        isPathStyle: boolean;
        accessKeyId: string;
      };
      retention: {
        latest: number;
        days: number;
        months: number;
      };
      isOffBox: boolean;
      lastCopiedAt: string | null;
      progress: {
        step: "waiting" | "copying" | "checking" | "replaying";
        percent: number;
      } | null;
      fault: string | null;
    };
  };
  "DELETE /backup-places/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      name: string;
      target: {
        kind: "folder";
        path: string;
      } | {
        kind: "s3";
        endpoint: string;
        region: string;
        bucket: string;
        prefix: string;
        isPathStyle: boolean;
        accessKeyId: string;
      };
      retention: {
        latest: number;
        days: number;
        months: number;
      };
      isOffBox: boolean;
      lastCopiedAt: string | null;
      progress: {
        step: "waiting" | "copying" | "checking" | "replaying";
        percent: number;
      } | null;
      fault: string | null;
    };
  };
  "POST /backup-places/trials": {
    request: {
      body: {
        target: {
          kind: "folder";
          path: string;
        } | {
          kind: "s3";
          endpoint: string;
          bucket: string;
          accessKeyId: string;
          region?: string | undefined;
          prefix?: string | undefined;
          isPathStyle?: boolean | undefined;
        };
        secretAccessKey?: string | undefined;
        placeId?: string | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      isWorking: boolean;
      detail: string;
    };
  };
  "POST /restores": {
    request: {
      body: {
        name: string;
        placeId?: string | undefined;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      status: "checking" | "ready" | "refused" | "applying";
      progress: {
        step: "waiting" | "copying" | "checking" | "replaying";
        percent: number;
      } | null;
      fault: string | null;
      preview: {
        venueName: string;
        isThisVenue: boolean;
        madeAt: string | null;
        version: string | null;
        players: number;
        tournaments: number;
        underWay: Array<string>;
        admins: Array<string>;
        doubts: Array<string>;
        lost: {
          changes: number;
          receipts: number;
          players: number;
          tournaments: Array<string>;
        };
      } | null;
    };
  };
  "POST /restores/uploads": {
    request: {
      file: Blob;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      status: "checking" | "ready" | "refused" | "applying";
      progress: {
        step: "waiting" | "copying" | "checking" | "replaying";
        percent: number;
      } | null;
      fault: string | null;
      preview: {
        venueName: string;
        isThisVenue: boolean;
        madeAt: string | null;
        version: string | null;
        players: number;
        tournaments: number;
        underWay: Array<string>;
        admins: Array<string>;
        doubts: Array<string>;
        lost: {
          changes: number;
          receipts: number;
          players: number;
          tournaments: Array<string>;
        };
      } | null;
    };
  };
  "GET /restores/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      status: "checking" | "ready" | "refused" | "applying";
      progress: {
        step: "waiting" | "copying" | "checking" | "replaying";
        percent: number;
      } | null;
      fault: string | null;
      preview: {
        venueName: string;
        isThisVenue: boolean;
        madeAt: string | null;
        version: string | null;
        players: number;
        tournaments: number;
        underWay: Array<string>;
        admins: Array<string>;
        doubts: Array<string>;
        lost: {
          changes: number;
          receipts: number;
          players: number;
          tournaments: Array<string>;
        };
      } | null;
    };
  };
  "DELETE /restores/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "POST /restores/{id}/apply": {
    request: {
      id: string;
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      id: string;
      status: "checking" | "ready" | "refused" | "applying";
      progress: {
        step: "waiting" | "copying" | "checking" | "replaying";
        percent: number;
      } | null;
      fault: string | null;
      preview: {
        venueName: string;
        isThisVenue: boolean;
        madeAt: string | null;
        version: string | null;
        players: number;
        tournaments: number;
        underWay: Array<string>;
        admins: Array<string>;
        doubts: Array<string>;
        lost: {
          changes: number;
          receipts: number;
          players: number;
          tournaments: Array<string>;
        };
      } | null;
    };
  };
  "GET /network": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      url: string;
      otherUrls: Array<string>;
      nameUrl: string | null;
      takenName: string | null;
      playersUrl: string;
      httpsMode: "own" | "off" | "supplied";
      httpsUrls: Array<string>;
      faults: Array<string>;
    };
  };
  "GET /https": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      mode: "own" | "off" | "supplied";
      isFromFiles: boolean;
      urls: Array<string>;
      certificate: {
        names: Array<string>;
        issuer: string;
        startsAt: string;
        expiresAt: string;
        fingerprint: string;
        isTrusted: boolean;
      } | null;
      hasSupplied: boolean;
      playersHost: string | null;
      faults: Array<string>;
    };
  };
  "PATCH /https": {
    request: {
      body?: {
        mode?: "own" | "off" | "supplied" | undefined;
        playersHost?: string | undefined | null;
        deviceTime?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "PUT /https/certificate": {
    request: {
      body?: {
        text?: string | undefined;
        files?: Array<string> | undefined;
        passphrase?: string | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "DELETE /https/certificate": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "GET /https/authority": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      name: string;
      fingerprint: string;
      urls: Array<string>;
    };
  };
  "GET /https/authority/felt.crt": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: string;
  };
  "POST /https/authority/replace": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "GET /core": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      core: {
        venueId: string;
        name: string | null;
        url: string | null;
        state: "revoked" | "offline" | "connecting" | "online" | "fenced" | "forked";
        check: {
          state: "ok" | "fault" | "warning" | "off";
          headline: string;
          advice: Array<string>;
        };
        problem: string | null;
        heardAt: string | null;
        behind: {
          events: number;
          since: string | null;
        };
        hasRecordsToSend: boolean;
        superseded: number;
        hasUnreviewed: boolean;
        parked: number;
        waiting: Array<{
          kind: string;
          why: string;
        }>;
        refused: Array<string>;
        keys: {
          ending: string;
          issuedAt: string;
          expiresAt: string;
        };
      } | null;
    };
  };
  "POST /core/enrol": {
    request: {
      body: {
        code: string;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "POST /core/keys/rotate": {
    request: {
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "POST /core/take-over": {
    request: {
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "POST /core/leave": {
    request: {
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "GET /core/superseded": {
    request: {
      query?: {
        limit?: unknown;
        cursor?: string | undefined;
        only?: "money" | undefined;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      items: Array<{
        id: string;
        at: string;
        type: string;
        about: string | null;
        summary: string;
        operatorName: string | null;
        movesMoney: boolean;
      }>;
      nextCursor: string | null;
    };
  };
  "POST /core/superseded/review": {
    request: {
      body: {
        count: number;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "GET /mesh": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      mesh: {
        state: "ready" | "preparing" | "joined";
        detail: string | null;
        managementUrl: string;
        boxName: string;
        coreName: string;
        url: string | null;
        isPublished: boolean;
        ownDomain: {
          name: string;
          cnameTarget: string;
          records: Array<{
            name: string;
            target: string;
            isFound: boolean;
          }>;
          state: "waiting" | "verified" | "live";
          detail: string;
          checkedAt: string | null;
        } | null;
        box: {
          port: number;
          isConnected: boolean;
          address: string | null;
          lastSeenAt: string | null;
          isJoined: boolean;
        };
        displays: Array<{
          isConnected: boolean;
          address: string | null;
          lastSeenAt: string | null;
          id: string;
          name: string;
        }>;
        isHere: boolean;
        isListening: boolean;
        isSyncOverMesh: boolean;
      } | null;
    };
  };
  "POST /mesh/codes": {
    request: {
      body: {
        kind: "display" | "box";
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      expiresAt: string;
      code: string | null;
    };
  };
  "POST /mesh/check": {
    request: {
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      mesh: {
        state: "ready" | "preparing" | "joined";
        detail: string | null;
        managementUrl: string;
        boxName: string;
        coreName: string;
        url: string | null;
        isPublished: boolean;
        ownDomain: {
          name: string;
          cnameTarget: string;
          records: Array<{
            name: string;
            target: string;
            isFound: boolean;
          }>;
          state: "waiting" | "verified" | "live";
          detail: string;
          checkedAt: string | null;
        } | null;
        box: {
          port: number;
          isConnected: boolean;
          address: string | null;
          lastSeenAt: string | null;
          isJoined: boolean;
        };
        displays: Array<{
          isConnected: boolean;
          address: string | null;
          lastSeenAt: string | null;
          id: string;
          name: string;
        }>;
        isHere: boolean;
        isListening: boolean;
        isSyncOverMesh: boolean;
      } | null;
    };
  };
  "PUT /mesh/domain": {
    request: {
      body: {
        name: string | null;
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      mesh: {
        state: "ready" | "preparing" | "joined";
        detail: string | null;
        managementUrl: string;
        boxName: string;
        coreName: string;
        url: string | null;
        isPublished: boolean;
        ownDomain: {
          name: string;
          cnameTarget: string;
          records: Array<{
            name: string;
            target: string;
            isFound: boolean;
          }>;
          state: "waiting" | "verified" | "live";
          detail: string;
          checkedAt: string | null;
        } | null;
        box: {
          port: number;
          isConnected: boolean;
          address: string | null;
          lastSeenAt: string | null;
          isJoined: boolean;
        };
        displays: Array<{
          isConnected: boolean;
          address: string | null;
          lastSeenAt: string | null;
          id: string;
          name: string;
        }>;
        isHere: boolean;
        isListening: boolean;
        isSyncOverMesh: boolean;
      } | null;
    };
  };
  "DELETE /mesh/box": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      mesh: {
        state: "ready" | "preparing" | "joined";
        detail: string | null;
        managementUrl: string;
        boxName: string;
        coreName: string;
        url: string | null;
        isPublished: boolean;
        ownDomain: {
          name: string;
          cnameTarget: string;
          records: Array<{
            name: string;
            target: string;
            isFound: boolean;
          }>;
          state: "waiting" | "verified" | "live";
          detail: string;
          checkedAt: string | null;
        } | null;
        box: {
          port: number;
          isConnected: boolean;
          address: string | null;
          lastSeenAt: string | null;
          isJoined: boolean;
        };
        displays: Array<{
          isConnected: boolean;
          address: string | null;
          lastSeenAt: string | null;
          id: string;
          name: string;
        }>;
        isHere: boolean;
        isListening: boolean;
        isSyncOverMesh: boolean;
      } | null;
    };
  };
  "DELETE /mesh/displays/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      mesh: {
        state: "ready" | "preparing" | "joined";
        detail: string | null;
        managementUrl: string;
        boxName: string;
        coreName: string;
        url: string | null;
        isPublished: boolean;
        ownDomain: {
          name: string;
          cnameTarget: string;
          records: Array<{
            name: string;
            target: string;
            isFound: boolean;
          }>;
          state: "waiting" | "verified" | "live";
          detail: string;
          checkedAt: string | null;
        } | null;
        box: {
          port: number;
          isConnected: boolean;
          address: string | null;
          lastSeenAt: string | null;
          isJoined: boolean;
        };
        displays: Array<{
          isConnected: boolean;
          address: string | null;
          lastSeenAt: string | null;
          id: string;
          name: string;
        }>;
        isHere: boolean;
        isListening: boolean;
        isSyncOverMesh: boolean;
      } | null;
    };
  };
  "GET /sharing": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      offered: Array<{
        kind: "league" | "template" | "sponsor" | "theme";
        id: string;
      }>;
      received: Array<{
        kind: "league" | "template" | "sponsor" | "theme";
        id: string | null;
        name: string;
        from: string;
        version: string;
        partIds: Array<string>;
        problem: string | null;
      }>;
    };
  };
  "PUT /sharing/offers/{id}": {
    request: {
      id: string;
      body: {
        kind: "league" | "template" | "sponsor" | "theme";
      };
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "DELETE /sharing/offers/{id}": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "POST /play/me/felt-profile/offer": {
    request: {
      body?: {
        [key: string]: never;
      } | undefined;
      idempotencyKey?: string | undefined;
    };
    reply: {
      url: string;
      expiresAt: string;
    };
  };
  "DELETE /play/me/felt-profile": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "DELETE /players/{id}/felt-profile": {
    request: {
      id: string;
      idempotencyKey?: string | undefined;
    };
    reply: {
      [key: string]: never;
    };
  };
  "GET /health/report": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: {
      at: string;
      startedAt: string;
      version: string;
      build: string;
      dataFormat: number;
      checks: Array<{
        id: "backups" | "screens" | "faults" | "network" | "disk" | "sync";
        state: "ok" | "fault" | "warning" | "off";
        headline: string;
        advice: Array<string>;
      }>;
      lastGoodBackupAt: string | null;
      disk: {
        state: "ok" | "full" | "low" | "spare";
        freeBytes: number;
        totalBytes: number;
        dataBytes: number;
      };
      screens: {
        paired: number;
        online: number;
      };
    };
  };
  "GET /health/support-bundle": {
    request: {
      idempotencyKey?: string | undefined;
    };
    reply: string;
  };
};

export type Topics = {
  health: {
    params: unknown;
    view: {
      disk: "ok" | "full" | "low" | "spare";
      hasFault: boolean;
    };
  };
  venue: {
    params: unknown;
    view: {
      id: string;
      name: string;
      currency: {
        code: string;
        exponent: number;
      };
      timeZone: string;
      locale: string;
      cashUnit: number;
      countsBlind: boolean;
      isSetUp: boolean;
      isHosted: boolean;
    };
  };
  tournaments: {
    params: unknown;
    view: {
      items: Array<{
        id: string;
        name: string;
        finishedAt: string | null;
        stage: "registration" | "playing" | "completed" | "cancelled";
        startsAt: string | null;
      }>;
    };
  };
  standings: {
    params: unknown;
    view: {
      items: Array<{
        id: string;
        name: string;
        seasonId: string;
        minNights: number;
        rows: Array<{
          rank: number;
          name: string | null;
          points: number;
          played: number;
          movement: number | null;
        }>;
      }>;
    };
  };
  erasures: {
    params: unknown;
    view: {
      requests: Array<{
        playerId: string;
        name: string;
        at: string;
      }>;
      sweep: "done" | "waiting" | "database" | "backups";
      fault: string | null;
    };
  };
  backups: {
    params: unknown;
    view: {
      revision: number;
      settings: {
        dailyTime: string;
        retention: {
          latest: number;
          days: number;
          months: number;
        };
      };
      lastGood: {
        name: string;
        at: string;
        reason: "tournament" | "daily" | "manual" | "upgrade" | "replaced" | "restored" | "erasure";
        bytes: number;
        isVerified: boolean;
        otherVenue: string | null;
      } | null;
      nextDailyAt: string;
      progress: {
        step: "waiting" | "copying" | "checking" | "replaying";
        percent: number;
      } | null;
      fault: string | null;
      places: Array<{
        id: string;
        name: string;
        target: {
          kind: "folder";
          path: string;
        } | {
          kind: "s3";
          endpoint: string;
          region: string;
          bucket: string;
          prefix: string;
          isPathStyle: boolean;
          accessKeyId: string;
        };
        retention: {
          latest: number;
          days: number;
          months: number;
        };
        isOffBox: boolean;
        lastCopiedAt: string | null;
        progress: {
          step: "waiting" | "copying" | "checking" | "replaying";
          percent: number;
        } | null;
        fault: string | null;
      }>;
      hasFolders: boolean;
      canRestore: boolean;
      lastRestore: {
        id: string;
        fault: string | null;
      } | null;
    };
  };
  "tournaments/{id}": {
    params: {
      id: string;
    };
    view: PublicTournament;
  };
  "lobby/house-rules": {
    params: unknown;
    view: {
      text: string;
    };
  };
  "room/tables": {
    params: unknown;
    view: {
      items: Array<{
        id: string;
        name: string;
        seats: number;
        heldBy: {
          id: string | null;
          name: string;
        } | null;
      }>;
    };
  };
  leagues: {
    params: unknown;
    view: {
      revision: string;
    };
  };
  series: {
    params: unknown;
    view: {
      revision: string;
      toAnswer: number;
    };
  };
  screens: {
    params: unknown;
    view: {
      items: Array<{
        id: string;
        name: string;
        group: string;
        settings: {
          tournamentId: string | null;
          slides: Array<{
            view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
            seconds: number;
            when: "break" | "inTheMoney" | "finished" | "playing" | "finalTable" | "always" | "noTournament" | "beforeStart" | "entriesOpen" | "movesPending";
          }>;
          lock: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage" | null;
          layout: "board" | "bar";
          hiddenFields: Array<"payouts" | "prizePool" | "players" | "timeOfDay" | "rebuys" | "addOns" | "bounties" | "averageStack" | "totalChips" | "nextBreak" | "nextLevel" | "elapsed" | "qr">;
          themeId: string | null;
          language: "en" | "da" | "de" | "es" | "fr" | null;
          playsSound: boolean;
          welcome: {
            headline: string;
            message: string;
          };
          takeover: {
            isOn: boolean;
            leadMinutes: number;
            lingerMinutes: number;
          };
        };
        override: {
          view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
          until: string | null;
        } | null;
        link: "socket" | "polling" | "offline";
        offlineSince: string | null;
        health: {
          width: number;
          height: number;
          view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
          clockOffsetMs: number;
          roundTripMs: number | null;
          isSoundBlocked: boolean;
          maySleep: boolean;
          isKiosk: boolean;
          tournamentId?: string | undefined;
        } | null;
      }>;
      waiting: Array<{
        code: string;
        health: {
          width: number;
          height: number;
          view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
          clockOffsetMs: number;
          roundTripMs: number | null;
          isSoundBlocked: boolean;
          maySleep: boolean;
          isKiosk: boolean;
          tournamentId?: string | undefined;
        };
      }>;
    };
  };
  lobby: {
    params: unknown;
    view: {
      items: Array<{
        id: string;
        name: string;
        guarantee: number;
        startsAt: string | null;
        clock: {
          state: "running" | "idle" | "paused";
          level: number;
          position: number;
          remainingMs: number;
          extraBreakMs: number;
          elapsedMs: number;
          serverTimeMs: number;
        };
        buyIn: {
          amount: number;
          chips: number;
        };
        entries: number;
        currency: {
          code: string;
          exponent: number;
        };
        prizePool: number;
        registration: {
          isOpen: boolean;
          closesAtElapsedMs: number | null;
        };
        phase: "break" | "registration" | "completed" | "cancelled" | "late-registration" | "running" | "final-table";
        isOnBreak: boolean;
        remaining: number;
        alternates: number;
        eventId: string;
        planId: string | null;
        nextDay: string | null;
        level: Level;
        gameType: string;
        format: "regular" | "sitAndGo" | "headsUp" | "shootout" | "satellite" | "multiFlight";
        bountyKind: "none" | "fixed" | "progressive" | "mystery";
        seats: {
          max: number | null;
          left: number | null;
          reserved: number;
          waiting: number;
        };
      }>;
    };
  };
  signs: {
    params: unknown;
    view: {
      items: Array<{
        id: string;
        name: string;
        type: "media" | "info_card" | "event_promo" | "sponsor_ad" | "menu_board" | "league_table" | "custom_html";
        orientation: "landscape" | "portrait" | null;
        durationSeconds: number | null;
        revision: number;
        changedAt: string;
        bundle: string;
        faults: Array<string>;
      }>;
    };
  };
  "automation/rules": {
    params: unknown;
    view: {
      items: Array<{
        tournamentName: string | null;
        faults: Array<string>;
        name: string;
        isOn: boolean;
        tournamentId: string | null;
        trigger: "tournament.started" | "tournament.ended" | "level.started" | "level.ended" | "break.started" | "break.ended" | "player.busted" | "player.bought_in" | "player.rebought" | "tables.consolidated" | "final_table.reached" | "bubble.reached" | "timer.warning" | "timer.N_remaining";
        seconds: number | null;
        conditions: Array<{
          fact: "bigBlind" | "place" | "level" | "playersLeft" | "tables" | "entries" | "secondsLeft";
          comparison: "is" | "isNot" | "atLeast" | "atMost" | "multipleOf";
          value: number;
        } | {
          fact: "format";
          comparison: "is" | "isNot";
          value: "regular" | "sitAndGo" | "headsUp" | "shootout" | "satellite" | "multiFlight";
        } | {
          fact: "isBreak" | "isLateRegistration" | "isInTheMoney" | "isReentry";
          comparison: "is";
          value: boolean;
        }>;
        actions: Array<{
          type: "show_message";
          text: string;
          style: "full" | "banner";
          seconds: number;
          target: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          };
        } | {
          type: "play_sound";
          sound: "chime" | "bell" | "gong" | "fanfare" | "alert" | "coins" | "knockout";
          target: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          };
        } | {
          type: "announce";
          text: string;
          target: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          };
        } | {
          type: "flash_screen";
          color: "text" | "warning" | "accent";
          target: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          };
        } | {
          type: "change_view";
          view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
          seconds: number;
          target: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          };
        } | {
          type: "change_theme";
          themeId: string;
          seconds: number;
          target: {
            kind: "tournament";
          } | {
            kind: "all";
          } | {
            kind: "groups";
            groups: Array<string>;
          } | {
            kind: "screens";
            screenIds: Array<string>;
          };
        } | {
          type: "webhook";
          webhookId: string;
        } | {
          type: "run_command";
          program: string;
        }>;
        id: string;
      }>;
    };
  };
  "automation/log": {
    params: unknown;
    view: {
      items: Array<{
        id: string;
        at: string;
        ruleId: string | null;
        ruleName: string;
        trigger: "tournament.started" | "tournament.ended" | "level.started" | "level.ended" | "break.started" | "break.ended" | "player.busted" | "player.bought_in" | "player.rebought" | "tables.consolidated" | "final_table.reached" | "bubble.reached" | "timer.warning" | "timer.N_remaining";
        tournamentId: string | null;
        tournamentName: string;
        isTrial: boolean;
        summary: string;
        outcomes: Array<{
          type: "show_message" | "play_sound" | "announce" | "flash_screen" | "change_view" | "change_theme" | "webhook" | "run_command";
          status: "done" | "failed" | "pending" | "skipped";
          detail: string;
        }>;
      }>;
    };
  };
  webhooks: {
    params: unknown;
    view: {
      revision: number;
    };
  };
  core: {
    params: unknown;
    view: {
      core: {
        venueId: string;
        name: string | null;
        url: string | null;
        state: "revoked" | "offline" | "connecting" | "online" | "fenced" | "forked";
        check: {
          state: "ok" | "fault" | "warning" | "off";
          headline: string;
          advice: Array<string>;
        };
        problem: string | null;
        heardAt: string | null;
        behind: {
          events: number;
          since: string | null;
        };
        hasRecordsToSend: boolean;
        superseded: number;
        hasUnreviewed: boolean;
        parked: number;
        waiting: Array<{
          kind: string;
          why: string;
        }>;
        refused: Array<string>;
        keys: {
          ending: string;
          issuedAt: string;
          expiresAt: string;
        };
      } | null;
    };
  };
  mesh: {
    params: unknown;
    view: {
      mesh: {
        state: "ready" | "preparing" | "joined";
        detail: string | null;
        managementUrl: string;
        boxName: string;
        coreName: string;
        url: string | null;
        isPublished: boolean;
        ownDomain: {
          name: string;
          cnameTarget: string;
          records: Array<{
            name: string;
            target: string;
            isFound: boolean;
          }>;
          state: "waiting" | "verified" | "live";
          detail: string;
          checkedAt: string | null;
        } | null;
        box: {
          port: number;
          isConnected: boolean;
          address: string | null;
          lastSeenAt: string | null;
          isJoined: boolean;
        };
        displays: Array<{
          isConnected: boolean;
          address: string | null;
          lastSeenAt: string | null;
          id: string;
          name: string;
        }>;
        isHere: boolean;
        isListening: boolean;
        isSyncOverMesh: boolean;
      } | null;
    };
  };
  sharing: {
    params: unknown;
    view: {
      offered: Array<{
        kind: "league" | "template" | "sponsor" | "theme";
        id: string;
      }>;
      received: Array<{
        kind: "league" | "template" | "sponsor" | "theme";
        id: string | null;
        name: string;
        from: string;
        version: string;
        partIds: Array<string>;
        problem: string | null;
      }>;
    };
  };
  "play/nudges/{key}": {
    params: {
      key: string;
    };
    view: {
      revision: string | null;
    };
  };
  "room/tournaments": {
    params: unknown;
    view: {
      items: Array<{
        id: string;
        name: string;
        clock: {
          state: "running" | "idle" | "paused";
          level: number;
          position: number;
          remainingMs: number;
          extraBreakMs: number;
          elapsedMs: number;
          serverTimeMs: number;
        };
        entries: number;
        phase: "break" | "registration" | "completed" | "cancelled" | "late-registration" | "running" | "final-table";
        isOnBreak: boolean;
        remaining: number;
        handForHand: {
          hand: number;
        } | null;
        need: "clock" | "start" | "alternate" | "drawRound" | "stopDay" | "bag" | "openFlight" | "drawDay" | "colorUp" | "redraw" | "tableBreak" | "move" | null;
      }>;
    };
  };
  "tournaments/{id}/schedule": {
    params: {
      id: string;
    };
    view: {
      gameType: string;
      levels: Array<Level>;
      denominations: Array<{
        value: number;
        colorHex: string;
        label: string;
      }>;
    };
  };
  "tournaments/{id}/settings": {
    params: {
      id: string;
    };
    view: Settings;
  };
  "tournaments/{id}/floor": {
    params: {
      id: string;
    };
    view: {
      colorUpDue: number | null;
      money: {
        salesByKind: Array<{
          kind: "rebuy" | "addOn" | "buyIn" | "reentry";
          count: number;
          amount: number;
        }>;
        owedToPlayers: number;
        owedByPlayers: number;
        envelopesDue: number;
        sales: number;
        refunds: number;
        houseMoney: number;
        overlay: number;
        prizePool: number;
        sidePrizes: number;
        bounties: number;
        rake: Array<{
          category: string;
          amount: number;
        }>;
      };
      handForHand: {
        hand: number;
        busts: Array<{
          actionId: string;
          entryId: string;
          tableId: string;
          by: Array<string>;
          stack: number | null;
          didRebuy: boolean;
        }>;
        tables: Array<{
          isDone: boolean;
          tableId: string;
          name: string;
          players: number;
        }>;
      } | null;
      headCount: Array<{
        heads: number | null;
        difference: number;
        isEarly: boolean;
        tableId: string;
        name: string;
        players: number;
      }> | null;
      pendingMoves: number;
      penaltiesRunning: number;
      revision: number;
      stage: "registration" | "playing" | "completed" | "cancelled" | "imported";
      isReopened: boolean;
      interruption: {
        cause: "restart" | "sleep";
        stoppedAt: string;
        wasRestored?: boolean | undefined;
      } | null;
      balance: {
        moves: Array<{
          entryId: string;
          name: string;
          fromTableId: string;
          fromTableName: string;
          fromSeat: number;
          toTableId: string;
          toTableName: string;
          toSeat: number;
          id: string;
          handledBy: string | null;
        }>;
        rule: "nextBigBlind" | "afterButton" | "parkedButton" | "sameSeat";
        halts: Array<{
          tableId: string;
          name: string;
          behind: number;
        }>;
        redraw: {
          at: number;
          isFinalTable: boolean;
        } | null;
        tableToBreak: {
          id: string;
          name: string;
        } | null;
        nextAlternate: {
          entryId: string;
          name: string;
          number: number;
        } | null;
      };
    };
  };
  "screens/{key}": {
    params: {
      key: string;
    };
    view: {
      name: string | null;
      code: string | null;
      settings: {
        tournamentId: string | null;
        slides: Array<{
          view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
          seconds: number;
          when: "break" | "inTheMoney" | "finished" | "playing" | "finalTable" | "always" | "noTournament" | "beforeStart" | "entriesOpen" | "movesPending";
        }>;
        lock: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage" | null;
        layout: "board" | "bar";
        hiddenFields: Array<"payouts" | "prizePool" | "players" | "timeOfDay" | "rebuys" | "addOns" | "bounties" | "averageStack" | "totalChips" | "nextBreak" | "nextLevel" | "elapsed" | "qr">;
        themeId: string | null;
        language: "en" | "da" | "de" | "es" | "fr" | null;
        playsSound: boolean;
        welcome: {
          headline: string;
          message: string;
        };
        takeover: {
          isOn: boolean;
          leadMinutes: number;
          lingerMinutes: number;
        };
      };
      override: {
        view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
        until: string | null;
      } | null;
      theme: {
        name: string;
        colors: {
          background: string;
          breakBackground: string;
          text: string;
          quiet: string;
          accent: string;
          warning: string;
        };
        font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono";
        logoId: string | null;
        backgroundId: string | null;
        backgroundStrength: number;
        id: string;
        isBuiltin: boolean;
        isDefault: boolean;
      };
      order: {
        id: string;
        kind: "identify" | "reload" | "reboot" | "testSound";
      } | null;
      effects: Array<{
        kind: "message";
        text: string;
        style: "full" | "banner";
        isTrial: boolean;
        id: string;
        atMs: number;
        endsAtMs: number;
      } | {
        kind: "sound";
        sound: "chime" | "bell" | "gong" | "fanfare" | "alert" | "coins" | "knockout";
        id: string;
        atMs: number;
        endsAtMs: number;
      } | {
        kind: "speech";
        text: string;
        locale: string;
        id: string;
        atMs: number;
        endsAtMs: number;
      } | {
        kind: "flash";
        color: "text" | "warning" | "accent";
        id: string;
        atMs: number;
        endsAtMs: number;
      } | {
        kind: "view";
        view: "seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome" | "signage";
        until: string;
        id: string;
        atMs: number;
        endsAtMs: number;
      } | {
        kind: "theme";
        theme: {
          name: string;
          colors: {
            background: string;
            breakBackground: string;
            text: string;
            quiet: string;
            accent: string;
            warning: string;
          };
          font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono";
          logoId: string | null;
          backgroundId: string | null;
          backgroundStrength: number;
          id: string;
          isBuiltin: boolean;
          isDefault: boolean;
        };
        id: string;
        atMs: number;
        endsAtMs: number;
      }>;
      expectsEffects: boolean;
      venueId: string;
      isOnline: boolean;
    };
  };
  branding: {
    params: unknown;
    view: {
      theme: {
        name: string;
        colors: {
          background: string;
          breakBackground: string;
          text: string;
          quiet: string;
          accent: string;
          warning: string;
        };
        font: "inter" | "barlow" | "robotoSlab" | "jetBrainsMono";
        logoId: string | null;
        backgroundId: string | null;
        backgroundStrength: number;
        id: string;
        isBuiltin: boolean;
        isDefault: boolean;
      };
      sponsors: Array<{
        name: string;
        imageId: string | null;
        views: Array<"seating" | "clock" | "standings" | "prizes" | "movement" | "upcoming" | "rankings" | "schedule" | "finalTable" | "bracket" | "lobby" | "welcome">;
        showsAtBreaks: boolean;
        id: string;
      }>;
    };
  };
  "tournaments/{id}/players": {
    params: {
      id: string;
    };
    view: {
      revision: string;
      moves: Array<{
        name: string | null;
        fromTableName: string;
        fromSeat: number;
        toTableName: string;
        toSeat: number;
      }>;
      moveCount: number;
      finalTable: {
        name: string;
        seats: number;
        button: number | null;
        players: Array<{
          name: string | null;
          tableName: string;
          seat: number;
          count: {
            stack: number;
            at: string;
          } | null;
        }>;
      } | null;
    };
  };
  "lobby/dates": {
    params: unknown;
    view: {
      items: Array<{
        takesReservations: boolean;
        gameType: string;
        format: "regular" | "sitAndGo" | "headsUp" | "shootout" | "satellite" | "multiFlight";
        bountyKind: "none" | "fixed" | "progressive" | "mystery";
        seats: {
          max: number | null;
          left: number | null;
          reserved: number;
          waiting: number;
        };
        id: string;
        planId: string | null;
        tournamentId: string | null;
        name: string;
        phase: "break" | "registration" | "completed" | "cancelled" | "late-registration" | "running" | "final-table" | "scheduled";
        startsAt: string | null;
        currency: {
          code: string;
          exponent: number;
        };
        buyIn: {
          amount: number;
          chips: number;
        };
        prizePool: number;
        guarantee: number;
      }>;
    };
  };
  "lobby/revision": {
    params: unknown;
    view: {
      revision: string;
    };
  };
  "signage/calendar": {
    params: unknown;
    view: {
      playlists: Array<{
        id: string;
        name: string;
        items: Array<{
          signId: string;
          seconds: number;
        }>;
      }>;
      slots: Array<{
        priority: number;
        target: {
          kind: "all";
        } | {
          kind: "groups";
          groups: Array<string>;
        } | {
          kind: "screens";
          screenIds: Array<string>;
        };
        weekdays: Array<number>;
        start: string;
        end: string;
        firstDate: string | null;
        lastDate: string | null;
        playlistId: string;
        id: string;
        number: number;
      }>;
      fallbacks: Array<{
        scope: "venue" | "group" | "screen";
        key: string;
        playlistId: string;
      }>;
    };
  };
  "screens/{key}/programme": {
    params: {
      key: string;
    };
    view: {
      spans: Array<{
        from: string;
        until: string;
        playlistIds: Array<string>;
      }>;
      playlists: Array<{
        id: string;
        items: Array<{
          signId: string;
          seconds: number;
        }>;
      }>;
      signs: Array<{
        id: string;
        bundle: string;
      }>;
    };
  };
  "core/membership": {
    params: unknown;
    view: {
      core: {
        name: string | null;
        url: string | null;
        venueId: string;
      } | null;
    };
  };
};

export type FileRoute = "GET /media/{id}" | "GET /lobby/calendar.ics" | "GET /events/{id}/calendar.ics" | "GET /history-files/{digest}" | "GET /tournaments/{id}/export" | "GET /seasons/{id}/export" | "GET /venue/export" | "GET /archive" | "GET /signs/{id}/bundle/{digest}" | "GET /automation/speech/{id}" | "GET /backups/{name}" | "GET /https/authority/felt.crt" | "GET /health/support-bundle";

export type ListRoute = "GET /auth/operators" | "GET /operators" | "GET /api-tokens" | "GET /players" | "GET /players/similar" | "GET /players/duplicates" | "GET /players/merges" | "GET /players/{id}/history" | "GET /play/me/receipts" | "GET /play/me/history" | "GET /play/me/standings" | "GET /tournament-templates" | "GET /chip-sets" | "GET /blind-structures" | "GET /payout-structures" | "GET /buyin-configs" | "GET /points-formulas" | "GET /tournaments" | "GET /tournaments/{id}/results" | "GET /event-plans" | "GET /events" | "GET /events/{id}/reservations" | "GET /tournaments/{id}/matches" | "GET /tournaments/{id}/public/matches" | "GET /tournaments/{id}/days/{day}/bags" | "GET /tickets" | "GET /room/tables" | "GET /blueprints" | "GET /tournaments/{id}/entries" | "GET /tournaments/{id}/sales" | "GET /tournaments/{id}/tabs" | "GET /tournaments/{id}/busts" | "GET /tournaments/{id}/side-prizes" | "GET /drawers" | "GET /season-fund/withdrawals" | "GET /tournaments/{id}/tables" | "GET /tournaments/{id}/breaking-order" | "GET /tournaments/{id}/moves" | "GET /tournaments/{id}/alternates" | "GET /tournaments/{id}/penalties" | "GET /tournaments/{id}/activity" | "GET /receipts" | "GET /printers" | "GET /leagues" | "GET /leagues/{id}/players" | "GET /seasons/{id}/nights" | "GET /tournaments/{id}/seasons" | "GET /seasons/{id}/adjustments" | "GET /seasons/{id}/standings" | "GET /seasons/{id}/grid" | "GET /players/{id}/standings" | "GET /series" | "GET /series/{id}/nights" | "GET /tournaments/{id}/series" | "GET /tournaments/{id}/log" | "GET /history-imports" | "GET /screens" | "GET /themes" | "GET /sponsors" | "GET /signs" | "GET /playlists" | "GET /signage/slots" | "GET /signage/fallbacks" | "GET /automation/rules" | "GET /automation/log" | "GET /webhooks" | "GET /webhook-deliveries" | "GET /tournaments/{id}/public/seats" | "GET /tournaments/{id}/public/rankings" | "GET /tournaments/{id}/public/moves" | "GET /audit" | "GET /tournaments/{id}/actions/{actionId}/differences" | "GET /backups" | "GET /backup-drives" | "GET /core/superseded";
