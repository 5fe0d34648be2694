import { css } from 'lit';
import { baseStyles } from '@tetris-elements/ui/theme';

export const labStyles = [
  baseStyles,
  css`
    .base {
      container-type: inline-size;
    }

    .card {
      --_workspace-height: calc(var(--tetris-lab-height, clamp(420px, 100svh - 32px, 680px)) - 2em - 2px);
      border: 1px solid var(--_line);
      border-radius: var(--_radius);
      padding: min(1em, 3cqi);
      background: var(--_surface);
    }
  `,
];
