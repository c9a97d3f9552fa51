import type { MeshPlace } from "#contract/mesh.ts";
import type { Tone } from "#web/ui/index.ts";

export interface Standing {
  tone: Tone;
  title: string;
  detail: string;
}

export function standingOf(mesh: MeshPlace): Standing {
  const { state, box, detail } = mesh;
  const warning = (title: string, detail: string): Standing => ({ tone: "warning", title, detail });
  if (state === "preparing")
    return {
      tone: "neutral",
      title: "Core is making this venue's place",
      detail: detail ?? "It takes a moment.",
    };
  if (!box.isJoined)
    return {
      tone: "neutral",
      title: "Ready to join the mesh",
      detail: detail ?? "It takes one command on the box.",
    };
  if (!mesh.isHere)
    return warning(
      "This box has no tunnel",
      "Netbird is stopped here, or another box holds this venue's place. Joining gives the place to this one.",
    );
  if (!mesh.isListening)
    return warning(
      "Felt does not listen on the tunnel",
      "Set ADDR to a port alone, such as :80, and restart Felt after play.",
    );
  if (!box.isConnected)
    return warning(
      "The mesh has lost sight of this box",
      "Check its internet connection. Play here goes on as ever.",
    );
  if (mesh.isPublished)
    return {
      tone: "success",
      title: "Reachable from anywhere",
      detail: detail ?? "No port is open at the venue.",
    };
  const why = mesh.url ? "Its public address is on its way." : "This mesh gives venues no public address.";
  return { tone: "info", title: "On the mesh", detail: detail ?? why };
}
