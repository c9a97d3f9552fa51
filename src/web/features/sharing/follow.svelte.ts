import { resource, type Resource } from "#web/platform/index.ts";
import { sharing } from "./sharing.ts";

/** Loads now, and again whenever something arrives from another venue. */
export function followShared<Value>(load: () => Promise<Value>): Resource<Value> {
  const arrived = $derived(
    sharing.current?.received.map(({ id, version }) => `${id ?? ""} ${version}`).join() ?? "",
  );
  return resource(() => {
    void arrived;
    return load();
  });
}
