import { html, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import type { ClockOptions, SceneClock } from './scene-clock.js';
import type { Show } from './show.js';

/** What a scene is drawn from. */
export interface SceneContext {
  readonly t: Translator;
  readonly show: Show;
  /** The room for the scene's content, in pixels. */
  readonly size: { readonly width: number; readonly height: number };
}

export interface View {
  readonly heading: string;
  /** What stands beside the heading. */
  readonly aside?: unknown;
  readonly content: unknown;
  /** What a screen reader says after the heading, and again whenever it changes. */
  readonly announcement?: string;
}

/** A scene that plays replays. */
export interface PlayedScene extends ClockOptions {
  view(context: SceneContext, clock: SceneClock): View;
}

/** A name that a user has given. Where the styles set `--_fits`, a name with more letters gets smaller. */
export function nameOf(name: string): TemplateResult {
  return html`<bdi class="name" translate="no" .style=${`--_length:${name.length}`}>${name}</bdi>`;
}

/** Of more than three competitors on one side, two are named and the others counted. */
export function sideName({ names }: Show, side: readonly number[]): string {
  const all = [...side].sort((one, other) => one - other).map((competitor) => names[competitor]);
  return all.length > 3 ? `${all[0]}, ${all[1]} +${all.length - 2}` : all.join(', ');
}

export function drawText({ msg }: Translator): string {
  return msg('Draw', { id: 'studio.show.draw', desc: 'On both fields when neither side has won' });
}

export function noRecordingText({ msg }: Translator): string {
  return msg('No replay', {
    id: 'studio.show.no-replay',
    desc: 'On a field whose replay is missing or damaged',
  });
}

export function rowsSentText({ msg }: Translator): string {
  return msg('Rows sent', { id: 'studio.show.sent', desc: 'Caption of the garbage that a side has sent' });
}
