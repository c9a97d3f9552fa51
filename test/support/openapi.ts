/** Every operation of an OpenAPI document, with a `route` such as `GET /players/{id}`. */
export function operationsIn({ paths }) {
  return Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([name, operation]) => {
      const method = name.toUpperCase();
      return { ...operation, method, path, route: `${method} ${path}` };
    }),
  );
}
