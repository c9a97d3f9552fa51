/** A tournament from a built-in template, by that template's name. */
export async function fromTemplate(api, templateName, body = {}) {
  const templates = await api.all("GET /tournament-templates");
  const templateId = templates.find(({ name }) => name === templateName).id;
  return api.call("POST /tournaments", { body: { name: templateName, templateId, ...body } });
}

/** Calls routes under one tournament: `post("days/stop")`, `list("entries")`. */
export function under(api, id) {
  const route = (method, path) => `${method} /tournaments/{id}/${path}`;
  return {
    view: () => api.call("GET /tournaments/{id}", { id }),
    list: (path, request = {}) => api.all(route("GET", path), { id, ...request }),
    get: (path, request = {}) => api.call(route("GET", path), { id, ...request }),
    post: (path, body = {}, request = {}) => api.call(route("POST", path), { id, body, ...request }),
    put: (path, body, request = {}) => api.call(route("PUT", path), { id, body, ...request }),
  };
}
