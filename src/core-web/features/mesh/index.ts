export { default as MeshPage } from "./MeshPage.svelte";
export { default as MeshCard } from "./venue/MeshCard.svelte";
