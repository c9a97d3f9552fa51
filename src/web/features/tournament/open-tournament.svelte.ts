import { untrack } from "svelte";
import type { EntryView } from "#contract/entries.ts";
import type { TableView } from "#contract/seating.ts";
import type { FloorView, PublicTournament, SettingsView } from "#contract/tournaments.ts";
import { clockAt, type Anchor } from "#domain/tournament/clock/arithmetic.ts";
import {
  api,
  can,
  fieldByField,
  formatMoney,
  formatTime,
  keepSame,
  live,
  resource,
  type Resource,
} from "#web/platform/index.ts";
import { afterPaint } from "#web/ui/index.ts";

/** The tournament on this device's screen, kept current. Screens get one only once it `isReady`. */
export class OpenTournament {
  readonly id: string;
  readonly close: () => void;
  /** Always the same object: copy a field to keep what it was. */
  view = $state.raw() as PublicTournament;
  floor = $state.raw() as FloorView;
  settings = $state.raw() as SettingsView;
  entries!: Resource<EntryView[]>;
  tables!: Resource<TableView[]>;
  /** Steady server time, stepped each time the clock's second changes. */
  nowMs = $state(0);
  /** The time of day at that step. Read once, or a time that falls on the minute would flicker. */
  wallMs = $state(0);
  /** Read this in a `resource` to load it again after every change. It moves once the change itself is on the screen. */
  revision = $state<FloorView["revision"]>();

  readonly isReady = $derived([this.view, this.floor, this.settings].every(Boolean));
  readonly clock: Anchor = $derived(clockAt(this.view.clock, this.settings.levels, this.nowMs));
  readonly isOver = $derived(this.floor.stage === "completed" || this.floor.stage === "cancelled");
  readonly isPlaying = $derived(this.floor.stage === "playing");
  /** Reopened by an admin after the finish: nobody is playing, unless the clock is started again. */
  readonly isBeingCorrected = $derived(
    this.isPlaying && this.floor.isReopened && this.view.clock.state !== "running",
  );
  /** Whether to offer the floor's actions. */
  readonly canRun = $derived(can("floor") && !this.isOver);

  /** Whether to offer sales, which a cashier makes too. */
  readonly canSell = $derived(can("cashier") && !this.isOver);

  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is read once, as a page opens.
  readonly #lastShown = new Map<string, unknown>();

  constructor(id: string) {
    this.id = id;
    const nextView = fieldByField<PublicTournament>();
    this.close = $effect.root(() => {
      $effect(() =>
        live.view("tournaments/{id}", { id }).subscribe((view) => view && (this.view = nextView(view))),
      );
      $effect(() =>
        live.view("tournaments/{id}/floor", { id }).subscribe(
          (view) =>
            view &&
            (this.floor = keepSame(
              untrack(() => this.floor),
              view,
            )),
        ),
      );
      $effect(() =>
        live.view("tournaments/{id}/settings", { id }).subscribe((view) => view && (this.settings = view)),
      );
      $effect(() => {
        const revision = (this.floor as FloorView | undefined)?.revision;
        if (untrack(() => this.revision) !== undefined) return afterPaint(() => (this.revision = revision));
        this.revision = revision;
      });
      $effect.pre(() => (this.isReady ? this.#keepTime(this.view.clock, this.settings.levels) : undefined));
      this.entries = this.follow(() => api.all("GET /tournaments/{id}/entries", { id }));
      this.tables = this.follow(() => api.all("GET /tournaments/{id}/tables", { id }));
    });
  }

  /** A resource that loads again whenever the tournament changes. */
  follow<Value>(load: () => Promise<Value>, first?: Value): Resource<Value> {
    let last = first;
    const next = async (): Promise<Value> => load().then((value) => (last = keepSame(last, value)));
    return resource(
      () => (this.revision === undefined ? new Promise<Value>(() => undefined) : next()),
      first,
    );
  }

  /** The same, for a page that is left and opened again all night: it starts from what it last showed. */
  resume<Value>(name: string, load: () => Promise<Value>): Resource<Value> {
    const followed = this.follow(load, this.#lastShown.get(name) as Value | undefined);
    $effect(() => void this.#lastShown.set(name, followed.data));
    return followed;
  }

  money(minorUnits: number): string {
    return formatMoney(minorUnits, this.view.currency);
  }

  /** The time of day, in the tournament's zone, after a span from now. */
  timeIn(ms: number): string {
    return formatTime(Math.round(this.wallMs + ms), this.view.timeZone);
  }

  #keepTime(anchor: Anchor, levels: SettingsView["levels"]): () => void {
    let timer: ReturnType<typeof setTimeout>;
    const step = (): void => {
      const nowMs = live.serverNowMs();
      const { state, remainingMs, extraBreakMs } = clockAt(anchor, levels, nowMs);
      this.nowMs = nowMs;
      this.wallMs = live.wallNowMs();
      timer = setTimeout(step, state === "running" ? ((extraBreakMs || remainingMs) % 1000) + 2 : 250);
    };
    step();
    return () => clearTimeout(timer);
  }
}
