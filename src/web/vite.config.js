import { sveltekit } from "@sveltejs/kit/vite";
import { plainIcons } from "../../scripts/build/icons.js";
import { keptPages } from "../../scripts/build/kept-pages.js";

function isOnPhones(id, graph, seen = new Set()) {
  if (id.includes("/routes/play/")) return true;
  if (seen.has(id)) return false;
  seen.add(id);
  return graph.getModuleInfo(id).importers.some((importer) => isOnPhones(importer, graph, seen));
}

/** Otherwise each icon that /play shares with a page of the console is a file of its own. */
const phoneIcons = {
  test: /@lucide\/svelte\/dist\/icons\//,
  name: (id, graph) => (isOnPhones(id, graph) ? "phone-icons" : null),
};

export default {
  plugins: [plainIcons, keptPages, sveltekit()],
  cacheDir: ".svelte-kit/vite",
  build: {
    assetsInlineLimit: 0,
    // The list of what each console page imports would be in the router, which every player's phone fetches.
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: { codeSplitting: { groups: [phoneIcons] } },
    },
  },
  server: {
    fs: { allow: ["../.."] },
    proxy: { "^/(api/|tv|display/)": { target: "http://127.0.0.1:8080", ws: true } },
  },
};
