declare module '*.md' {
  /** The page as HTML, rendered at build time. */
  const html: string;
  export default html;
}
