declare module "*.sql?raw" {
  const text: string;
  export default text;
}

declare module "*.conf?raw" {
  const text: string;
  export default text;
}
