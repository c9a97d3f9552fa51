import { vi } from "vitest";
import { offerMesh, peer } from "../../support/stand-in-mesh.ts";

async function useMesh({ api, core }) {
  const offer = offerMesh(core);
  offer.joinBox("100.90.0.2");
  const id = offer.joinDisplay("the-anchor-display", peer("100.90.0.3"));
  offer.joinDisplay("the-anchor-terrace", peer("100.90.0.4"));
  // New keys bring a hello.
  await api.call("POST /core/keys/rotate");
  await vi.waitUntil(async () => (await api.call("GET /mesh")).mesh, { timeout: 30_000 });
  await api.call("POST /mesh/codes", { body: { kind: "display" } });
  await api.call("PUT /mesh/domain", { body: { name: "poker.example.com" } });
  await api.call("DELETE /mesh/displays/{id}", { id });
  await api.call("DELETE /mesh/box");
}

export const mesh = [useMesh];
