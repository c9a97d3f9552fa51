export { default as VenueForm } from "./VenueForm.svelte";
