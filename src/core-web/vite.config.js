import { sveltekit } from "@sveltejs/kit/vite";

export default {
  plugins: [sveltekit()],
  cacheDir: ".svelte-kit/vite",
  build: {
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
};
