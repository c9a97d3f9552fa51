export { default as RoomPage } from "./RoomPage.svelte";
export { followRoom } from "./tables.ts";
export { default as TableTile } from "./TableTile.svelte";
