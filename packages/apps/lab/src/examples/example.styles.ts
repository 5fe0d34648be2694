import { css } from 'lit';

export const exampleStyles = css`
  .example {
    --_inset: min(0.7em, 11px);
    position: relative;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.75);
    background: var(--_panel);
  }

  .heading {
    display: flex;
    gap: 0.55em;
    align-items: center;
    min-height: var(--_target);
    border-radius: inherit;
    padding: 0.35em var(--_inset);
  }

  details {
    border-radius: inherit;
  }

  summary {
    list-style: none;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  summary > .icon {
    width: 1.1em;
    color: var(--_muted);
  }

  [open] > summary > .icon {
    rotate: 180deg;
  }

  .status {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.4em;
    height: 1.4em;
    border: 2px solid;
    border-radius: 50%;
    color: var(--_muted);
  }

  .status .icon {
    width: 0.9em;
    height: 0.9em;
    stroke-width: 3.5;
  }

  .passed:not(.stale) .status {
    border-color: transparent;
    background: #23803a;
    color: #fff;
  }

  .failed:not(.stale) .status {
    color: var(--_danger);
  }

  .lines {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .call,
  .returns {
    display: flex;
    gap: 0 0.35em;
    align-items: center;
  }

  .call {
    flex-wrap: wrap;
  }

  .arrow {
    display: flex;
    color: var(--_muted);
  }

  .arrow .icon {
    width: 1em;
  }

  .string {
    color: var(--_highlight);
  }

  .caption .code {
    color: var(--_text);
    font-size: 1.05em;
  }

  .details,
  .printed {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    padding: 0 var(--_inset) var(--_inset);
  }

  .details {
    border-top: 1px solid var(--_line);
    padding-top: 0.6em;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(7.75em, 40%)), 1fr));
    gap: 0.6em 0.7em;
  }

  dl > :only-child {
    grid-column: 1 / -1;
  }

  .value {
    display: block;
  }

  .value[tabindex] {
    max-height: 16em;
    overflow: auto;
  }

  .picture ~ .value {
    margin-top: 0.3em;
  }

  mark {
    border-bottom: 2px solid var(--_danger);
    background: color-mix(in srgb, var(--_danger) 14%, transparent);
    color: inherit;
    font-weight: 700;
  }

  mark .string {
    color: inherit;
  }

  .property {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5em;
    align-items: baseline;
    padding-inline-start: 0.4em;
  }

  .property > div {
    flex: auto;
    min-width: 0;
  }

  .difference {
    overflow-wrap: anywhere;
  }

  .as-text {
    display: flex;
    gap: 0.5em;
    align-items: center;
    justify-self: start;
    min-height: var(--_target);
    margin-block: -0.5em;
    color: var(--_muted);
    font-size: 0.9em;
    cursor: pointer;
  }

  input {
    width: 1.2em;
    height: 1.2em;
    margin: 0;
    font: inherit;
    accent-color: var(--_accent);
  }
`;
