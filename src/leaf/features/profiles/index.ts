import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Media } from "../media/index.ts";
import type { Players } from "../players/index.ts";
import { historyOf } from "./history.ts";
import { statisticsOf } from "./statistics.ts";

export { historyOf, statisticsOf };

export function addProfileRoutes(router: Router, { db }: Platform, players: Players, media: Media): void {
  /** Deletes the photo that is shown, which may be a merged duplicate's. False if there was none. */
  function dropPhoto(change: Change, id: string): boolean {
    const { photoId } = players.get(id);
    if (photoId === null) return false;
    players.edit(change, id, { photoId: null });
    media.remove(change, photoId);
    return true;
  }

  router.answer("GET /players/{id}/history", ({ params, query }) =>
    pageOfList(historyOf(db, players.idsOf(params.id)), query, (played) => played),
  );
  router.answer("GET /players/{id}/statistics", ({ params }) =>
    statisticsOf(historyOf(db, players.idsOf(params.id))),
  );

  router.command("PUT /players/{id}/photo", ({ params: { id }, body: { mediaId } }, change) => {
    if (players.get(id).photoId !== mediaId) {
      media.take(mediaId, { field: "mediaId", isPublic: false });
      dropPhoto(change, id);
      players.edit(change, id, { photoId: mediaId });
    }
    return { photoId: mediaId };
  });
  router.command("DELETE /players/{id}/photo", ({ params }, change) => {
    // Or a duplicate's photo would take its place.
    while (dropPhoto(change, params.id));
    return { photoId: null };
  });

  router.answer("GET /players/{id}/card", ({ params }) => ({ code: players.cardCodeOf(params.id) }));
  router.command("POST /players/{id}/card/replace", ({ params }, change) => {
    const code = players.newCardCode();
    players.edit(change, params.id, { cardCode: code });
    return { code };
  });
}
