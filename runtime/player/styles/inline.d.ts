/** Vite gives a stylesheet that is imported with `?inline` as its text. */
declare module "*.css?inline" {
  const text: string;
  export default text;
}
