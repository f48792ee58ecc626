// The published types pull in Node's, which would let Node slip unnoticed into code that must run in a browser.
declare module 'papaparse' {
  const Papa: {
    parse(
      text: string,
      config: { delimiter: string; newline: string; preview?: number },
    ): { data: string[][]; errors: { code: string; row: number }[] };
    unparse(rows: readonly (readonly unknown[])[], config: { escapeFormulae: RegExp }): string;
  };
  export default Papa;
}
