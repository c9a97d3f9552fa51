import shared from "../web/svelte.config.js";

export default { ...shared, kit: { ...shared.kit, files: { src: ".", assets: "../web/static" } } };
