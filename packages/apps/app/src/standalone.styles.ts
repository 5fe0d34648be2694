import { css } from 'lit';

/** An app that has the window to itself. Every size is in ems, so a larger font makes it grow. */
export const standaloneStyles = css`
  :host(:is([standalone], :fullscreen)) {
    --_largest-cell: 3em;
    --_widest-left: 12em;
    font-size: max(1em, min(2.1svh, 1.6vw));
  }

  /* A replay's bar has grown with the font, so its field must leave it more room. */
  @media (height >= 48em) {
    :host(:is([standalone], :fullscreen)) tetris-replay::part(stage) {
      --_around: 46svh;
    }
  }

  :host(:fullscreen) {
    overflow-y: auto;
  }

  :host(:fullscreen) .base {
    --tetris-page-bar: 0px;
  }

  :host(:is([standalone], :fullscreen)) .base {
    position: relative;
    display: flex;
    min-height: 100dvh;
    background:
      radial-gradient(60% 70% at 0 0, #009fe355, #0000),
      radial-gradient(60% 70% at 100% 100%, #e6007e4d, #0000),
      linear-gradient(90deg, #8881 2px, #0000 0) 50% / 3em 3em,
      linear-gradient(#8881 2px, #0000 0) 50% / 3em 3em,
      var(--_field);
    overflow: clip;
  }

  /* Two pieces decorate the background. The box is one block, and its shadows are the other three. */
  :host(:is([standalone], :fullscreen)) .base::before,
  :host(:is([standalone], :fullscreen)) .base::after {
    position: absolute;
    width: 1em;
    height: 1em;
    border-radius: 18%;
    background: currentColor;
    font-size: 3.8vw;
    opacity: 0.9;
    content: '';
  }

  .base::before {
    top: 68%;
    left: 7%;
    box-shadow:
      -1.08em 0,
      1.08em 0,
      0 -1.08em;
    color: #f49600;
    rotate: -18deg;
  }

  .base::after {
    top: 20%;
    right: 7%;
    box-shadow:
      0 -1.08em,
      0 1.08em,
      1.08em 1.08em;
    color: #afca0b;
    rotate: 14deg;
  }

  /* They fade during play, so that they don't distract. */
  :host(:is([standalone], :fullscreen)) .base:has(.playing)::before,
  :host(:is([standalone], :fullscreen)) .base:has(.playing)::after {
    opacity: 0.2;
  }

  :host(:is([standalone], :fullscreen)) :is(tetris-layout, .launcher) {
    z-index: 1;
    margin: auto;
  }

  :host(:is([standalone], :fullscreen)) .launcher {
    border-color: var(--_on-field);
  }

  :host(:is([standalone], :fullscreen)) .base[data-theme='contrast'] {
    background: var(--_field);
  }

  [data-theme='contrast']::before,
  [data-theme='contrast']::after {
    display: none;
  }
`;
