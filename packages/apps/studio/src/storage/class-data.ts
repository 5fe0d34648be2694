import type { ReactiveElement } from 'lit';
import { whileConnected } from '@tetris-elements/ui/page';
import { ModelController } from '../observable.js';
import { ClassStore, type Changes } from './class-store.js';
import type { Area } from './tab-secret.js';

/** A `ClassStore` that connects itself and renders its host. */
export class ClassData extends ClassStore {
  constructor(host: ReactiveElement, area: Area, receive: (changes: Changes) => void) {
    super(area, receive);
    whileConnected(host, (signal) => this.connect(signal));
    new ModelController(host, () => [this]);
  }
}
