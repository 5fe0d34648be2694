// The build gives such a module as the text of one classic script. See `scriptPlugin` in scripts/build/bundle.js.
declare module '*?script' {
  const script: string;
  export default script;
}
