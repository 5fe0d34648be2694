import { property } from 'lit/decorators.js';
import type { LessonEditor } from '../lessons/lesson-editor.js';
import type { Workspace } from '../lessons/workspace.js';
import { ModelController } from '../observable.js';
import { StudioElement } from '../studio-element.js';

/** The base class of the Write tab's elements. Each renders again when the workspace changes. */
export abstract class EditorElement extends StudioElement {
  @property({ attribute: false }) workspace!: Workspace;

  constructor() {
    super();
    new ModelController(this, () => [this.workspace]);
  }

  protected get editor(): LessonEditor {
    return this.workspace.editor;
  }
}
