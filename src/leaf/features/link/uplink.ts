import {
  MAX_BATCH_BYTES,
  type Batch,
  type Nudge,
  type Report,
  type Welcome,
} from "#contract/core/journal.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import { connectBroker, type Broker } from "./broker.ts";
import type { Ask } from "./caller.ts";
import type { Outbox } from "./outbox.ts";
import type { Cursors, Keys } from "./tables.ts";
import type { Ways } from "./ways.ts";

const HELLO_EVERY_MS = 60_000;

export interface UplinkScope {
  keys: Keys;
  ask: Ask;
  ways: Ways;
  outbox: Outbox;
  cursors: Pick<Cursors, "name" | "coreUrl" | "committed">;
  signal: AbortSignal;
  epoch: () => string;
  report: () => Omit<Report, "position">;
  /** Called as a hello leaves. What it returns is called with the answer. */
  onHello: () => (welcome: Welcome) => void;
  onHeard: () => void;
  onNudge: (about: Nudge) => void;
}

/** The journal's way up. Hellos and batches take turns, so no answer is ever overtaken by a later one. */
export interface Uplink {
  isDue: () => boolean;
  /** A hello, a connection and one batch, as far as each is needed. */
  step: () => Promise<void>;
  greet: () => Promise<void>;
  greetSoon: () => void;
  /** For a new epoch, of which Core's last answer says nothing. */
  forget: () => void;
  /** Null until Core has answered. */
  welcome: () => Welcome | null;
  /** Core counts events of this very epoch that this journal lacks: the data is a plain copy. */
  isForked: () => boolean;
  isWriter: () => boolean;
  isOnBroker: () => boolean;
  isOverMesh: () => boolean;
}

const notTaken = (): Problem =>
  new Problem(
    424,
    "batch_refused",
    "Core could not take in this venue's latest changes, and its log says why. They are safe here, and are sent again.",
  );

export function createUplink(scope: UplinkScope): Uplink {
  const { keys, ask, ways, outbox, cursors, signal } = scope;
  let welcome: Welcome | null = null;
  let broker: Broker | undefined;
  let [helloAtMs, switchAtMs, isForked] = [0, 0, false];
  let turn: Promise<unknown> = Promise.resolve();

  const isOnBroker = (): boolean => broker?.isOpen() ?? false;
  const isOverMesh = (): boolean => isOnBroker() && broker?.isOverMesh === true;
  const mustSwitch = (): boolean => isOverMesh() !== ways.prefersMesh() && performance.now() >= switchAtMs;
  const mustConnect = (): boolean => !isOnBroker() || mustSwitch();
  const isWriter = (): boolean => welcome?.isFenced === false && !isForked;
  const mustGreet = (): boolean => performance.now() >= helloAtMs;
  const isBehind = (): boolean => cursors.committed < outbox.length();
  const greetSoon = (): void => void (helloAtMs = 0);

  function inTurn(work: () => Promise<void>): Promise<void> {
    const done = turn.then(work);
    // Whatever went wrong, a hello finds out why and where to go on from.
    turn = done.catch(greetSoon);
    return done;
  }

  async function hello(): Promise<void> {
    helloAtMs = performance.now() + HELLO_EVERY_MS * (0.75 + Math.random() / 4);
    const [epoch, onWelcome] = [scope.epoch(), scope.onHello()];
    const body = {
      earlierEpochs: outbox.epochs().filter((each) => each !== epoch),
      marks: outbox.marks(cursors.committed),
      report: { ...scope.report(), position: outbox.length() },
      isOnBroker: isOnBroker(),
    };
    const answer = await ask("POST /link/hello", { body }).catch((error: unknown) => {
      welcome = null;
      throw error;
    });
    if (epoch !== scope.epoch()) return;
    const { head, name, coreUrl } = answer;
    isForked = head !== null && outbox.at(head.position)?.eventId !== head.eventId;
    welcome = answer;
    Object.assign(cursors, {
      name,
      coreUrl,
      committed: head && !isForked ? head.position : answer.committed,
    });
    onWelcome(answer);
    scope.onHeard();
  }

  async function sendBatch(hasJustGreeted: boolean): Promise<void> {
    if (!broker || !welcome || mustGreet() || !isBehind()) return;
    const [standing, batch] = [welcome, outbox.batchAfter(cursors.committed, scope.epoch())];
    const { outcome, tally } = await (Buffer.byteLength(batch.json) > MAX_BATCH_BYTES
      ? ask("POST /link/journal", { body: JSON.parse(batch.json) as Batch })
      : broker.send(batch));
    scope.onHeard();
    Object.assign(standing, tally);
    if (outcome === "counted" || outcome === "superseded") cursors.committed = batch.last;
    else if (outcome !== "gap" || hasJustGreeted) throw notTaken();
    if (outcome !== "counted" && (outcome === "gap" || isWriter())) greetSoon();
  }

  async function connect(where: Welcome["broker"]): Promise<void> {
    const former = broker;
    broker = await connectBroker(keys, where, ways, signal, scope.onNudge).catch((error: unknown) => {
      // It has Core tell NATS of this venue, which NATS may have forgotten.
      greetSoon();
      throw error;
    });
    // The link may answer only one way, and the broker only the other.
    if (former?.isOpen() && former.isOverMesh === broker.isOverMesh)
      switchAtMs = performance.now() + HELLO_EVERY_MS;
    // Only now, so that trying the other way never costs the one that works.
    former?.close();
    // A nudge may have been missed.
    scope.onNudge("deliveries");
  }

  return {
    ...{ isOnBroker, isOverMesh, isWriter, greetSoon },
    welcome: () => welcome,
    isForked: () => welcome !== null && isForked,
    isDue: () => mustGreet() || mustConnect() || isBehind(),
    greet: () => inTurn(hello),
    forget: () => ([welcome, helloAtMs] = [null, 0]),
    async step() {
      const isGreeting = mustGreet() || !isOnBroker();
      if (isGreeting) await inTurn(hello);
      if (welcome && mustConnect()) await connect(welcome.broker);
      await inTurn(() => sendBatch(isGreeting));
    },
  };
}
