// The published types would bring Node's globals into every file.
declare module 'papaparse' {
  interface UnparseConfig {
    delimiter?: string;
    quotes?: (value: unknown) => boolean;
    escapeFormulae?: RegExp;
  }

  const Papa: {
    parse(text: string, config: { skipEmptyLines?: 'greedy' }): { data: string[][] };
    unparse(rows: readonly (readonly unknown[])[], config?: UnparseConfig): string;
  };
  export default Papa;
}
