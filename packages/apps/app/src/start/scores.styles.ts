import { css } from 'lit';
import { fittedFont } from '@tetris-elements/ui/widgets';

export const scoresStyles = css`
  /* The field alone decides the height, and the list scrolls. */
  .records {
    --_font-size: ${fittedFont('var(--_largest-text, 3.1svh)')};
    display: flex;
    flex-direction: column;
    container-type: size;
  }

  /* With large text in a narrow window, the list stands under the field. */
  @container scaled (width < 13.3em) or (360px <= width < 15em) {
    .records {
      height: 12em;
    }

    .of-matches {
      height: 16em;
    }
  }

  /* In a sidebar the list needs small text, and all the height. */
  @container page (260px <= width < 310px) {
    .records {
      --_font-size: calc(13px * max(1, var(--_scale) - 0.5));
    }

    [view='history'] {
      display: none;
    }
  }

  @container page (width < 260px) {
    .records {
      --_font-size: calc(14px * var(--_scale));
      height: 12em;
    }

    .of-matches {
      height: 16em;
    }
  }

  /* It is a container itself, because from inside a slotted element Safari does not find the one above. */
  ::slotted(*) {
    margin-bottom: var(--_gap);
    font-size: var(--_font-size);
    container-type: inline-size;
  }

  [view='list'] {
    flex: 1;
    min-height: 0;
    container-type: size;
  }

  [view='history']::part(history) {
    height: min(9em, 28cqb);
    min-height: min-content;
    margin-top: var(--_gap);
  }

  @container (height < 17em) {
    [view='history'] {
      display: none;
    }
  }

  /* These two queries measure the list itself, whatever stands above or below it. */
  @container (height < 13em) {
    [view='list']::part(empty) {
      font-size: clamp(11px, 4.6vw, 0.85em);
      line-height: 1.2;
    }

    [view='list']::part(empty)::before {
      display: none;
    }
  }

  /* The chooser beside the list names it too. */
  @container (height < 8em) {
    [view='list']::part(list-name) {
      display: none;
    }

    [view='list']::part(empty) {
      font-size: clamp(11px, 4.6vw, 0.75em);
    }
  }
`;
