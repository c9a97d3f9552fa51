export { default as RemoteAccessPage } from "./RemoteAccessPage.svelte";
