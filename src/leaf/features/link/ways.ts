/** After the mesh has failed, Core's public address comes first for this long. */
const REST_MS = 5 * 60_000;

/** For a connection through the tunnel. A lazy one takes a moment to wake. */
export const MESH_PATIENCE_MS = 5000;

export interface Way {
  url: string;
  isMesh: boolean;
}

/** The two ways to Core, with the same ports and the same certificates. Either is enough. */
export interface Ways {
  prefersMesh: () => boolean;
  /** Opens the first that answers. `open` must send nothing that could take effect twice. */
  reach: <Opened>(url: string, open: (way: Way) => Promise<Opened>, isMeshLast?: boolean) => Promise<Opened>;
  /** For a connection that opened and then went silent. */
  failed: (way: Way) => void;
}

const withHost = (url: string, host: string): string =>
  url.replace(/^(\w+:\/\/)?(?:\[.*\]|[^:/]*)/, (_, scheme?: string) => (scheme ?? "") + host);

/** `meshName` is Core's, or null while this box is not on the mesh. */
export function createWays(meshName: () => string | null, nowMs: () => number): Ways {
  let restUntilMs = -Infinity;
  const prefersMesh = (): boolean => meshName() !== null && nowMs() >= restUntilMs;

  // When the public address fails too, the mesh is no worse, and comes first again.
  const failed = ({ isMesh }: Way): void => void (restUntilMs = isMesh ? nowMs() + REST_MS : -Infinity);

  return {
    prefersMesh,
    failed,
    async reach(url, open, isMeshLast = false) {
      const attempt = (way: Way): ReturnType<typeof open> =>
        open(way).catch((error: unknown) => {
          failed(way);
          throw error;
        });
      const [name, direct] = [meshName(), { url, isMesh: false }];
      if (name === null) return open(direct);
      const mesh = { url: withHost(url, name), isMesh: true };
      const [first, second] = prefersMesh() && !isMeshLast ? [mesh, direct] : [direct, mesh];
      return attempt(first).catch(() => attempt(second));
    },
  };
}

export const directly: Ways = createWays(
  () => null,
  () => 0,
);
