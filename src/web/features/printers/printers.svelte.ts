import { createSubscriber } from "svelte/reactivity";
import type { PrinterView } from "#contract/receipts.ts";
import { api, can, type Resource } from "#web/platform/index.ts";

const [BUSY_MS, IDLE_MS, NO_PRINTERS_MS] = [500, 3000, 30_000];

let data = $state.raw<PrinterView[]>();
let error = $state.raw<Error>();
let timer: ReturnType<typeof setTimeout> | undefined;
let isWatched = false;
let asked = 0;

async function load(): Promise<void> {
  clearTimeout(timer);
  const turn = ++asked;
  const reply = await (can("cashier") ? api.all("GET /printers") : Promise.resolve([])).catch(
    (cause: unknown) => cause as Error,
  );
  if (turn !== asked) return;
  [data, error] = reply instanceof Error ? [data, reply] : [reply, undefined];
  const pauseMs =
    data?.length === 0 ? NO_PRINTERS_MS : data?.some(({ waiting }) => waiting > 0) ? BUSY_MS : IDLE_MS;
  if (isWatched) timer = setTimeout(() => void load(), pauseMs);
}

const watch = createSubscriber(() => {
  isWatched = true;
  void load();
  return () => {
    isWatched = false;
    clearTimeout(timer);
  };
});

/** The printers and how they are doing, kept fresh for as long as any screen reads them. */
export const printers: Resource<PrinterView[]> = {
  get data() {
    watch();
    return data;
  },
  get error() {
    return error;
  },
  isLoading: false,
  reload: () => void load(),
};

export async function tell(action: "test" | "retry" | "dismiss", { id }: PrinterView): Promise<void> {
  await api.call(`POST /printers/{id}/${action}`, { id });
  await load();
}
