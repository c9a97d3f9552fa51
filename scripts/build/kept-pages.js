const LOADER = /\(\) => import\('\.\/nodes\/\d+'\)/g;

/**
 * The router imports a page and its layouts at every visit. Even for a module that is loaded, the browser answers
 * only after drawing a frame. Asked once, the next visit is drawn in the tap's own frame.
 */
export const keptPages = {
  name: "kept-pages",
  apply: "build",
  transform: {
    filter: { id: /\/generated\/client-optimized\/app\.js$/ },
    handler(source, id) {
      if (!source.match(LOADER)) this.error(`${id} loads its pages in another way`);
      const kept = "const kept = (load, page) => async () => (page ??= await load());";
      return { code: `${kept}\n${source.replace(LOADER, "kept($&)")}`, map: null };
    },
  },
};
