import { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import type { Lesson } from '@tetris-elements/formats';
import type { Presentation } from '@tetris-elements/page';

/** @internal */
export class StudioResults extends LitElement {
  @property({ attribute: false }) lesson!: Lesson;
  @property({ attribute: false }) context!: Presentation;
}
