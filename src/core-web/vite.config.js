import { sveltekit } from "@sveltejs/kit/vite";
import { plainIcons } from "../../scripts/build/icons.js";

export default {
  plugins: [plainIcons, sveltekit()],
  cacheDir: ".svelte-kit/vite",
  build: {
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
};
