import type { CSSResult, LitElement } from 'lit';

/**
 * A module that an element loads when it first needs it, which keeps the first download small.
 * If the module exports `styles`, they join the element's own.
 */
export class Lazy<Module extends object> {
  /** Undefined until the module has arrived. */
  module?: Module;
  private loading?: Promise<Module | undefined>;

  constructor(
    private readonly host: LitElement,
    private readonly importer: () => Promise<Module>,
  ) {}

  /** For `render`: the module if it is here. If not, it is fetched and the element renders again. */
  get(): Module | undefined {
    void this.load();
    return this.module;
  }

  /** Undefined if the download failed; the next call tries again. */
  load(): Promise<Module | undefined> {
    return (this.loading ??= this.importer().then(
      (module) => {
        for (const style of (module as { styles?: CSSResult[] }).styles ?? []) {
          this.host.shadowRoot?.adoptedStyleSheets.push(style.styleSheet!);
        }
        this.host.requestUpdate();
        return (this.module = module);
      },
      (error: unknown) => {
        console.warn(`<${this.host.localName}> could not load a part of itself.`, error);
        return (this.loading = undefined);
      },
    ));
  }
}
