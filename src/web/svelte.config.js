import adapter from "@sveltejs/adapter-static";

export default {
  compilerOptions: {
    runes: true,
    warningFilter: ({ filename }) => !filename?.includes(".svelte-kit"),
  },
  kit: {
    adapter: adapter({ pages: ".svelte-kit/site", fallback: "index.html", precompress: true }),
    files: { src: "." },
    paths: { relative: false },
    // The server tells pages when there is a new build.
    version: { name: "felt" },
  },
};
