import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { formatDuration } from '@tetris-elements/i18n';
import { blockStyles } from '@tetris-elements/tetris-ui/blocks';
import { KeyLabels, pausedText } from '@tetris-elements/tetris-ui/names';
import { InternalElement } from '@tetris-elements/ui/element';
import { isShortcut } from '@tetris-elements/ui/input';
import { define, focusedElement, whileConnected } from '@tetris-elements/ui/page';
import { visuallyHiddenStyles } from '@tetris-elements/ui/theme';
import { bracketView } from './bracket-view.js';
import { bracketStyles } from './bracket.styles.js';
import { commandFor, controls, help, type Command } from './controls.js';
import { controlStyles } from './controls.styles.js';
import { DuelScene } from './duel-scene.js';
import { duelStyles } from './duel.styles.js';
import { playerStyles } from './player.styles.js';
import { podiumView } from './podium-view.js';
import { RaceScene } from './race-scene.js';
import { raceStyles } from './race.styles.js';
import { resultStyles } from './results.styles.js';
import { SceneClock } from './scene-clock.js';
import type { PlayedScene, SceneContext, View } from './scene.js';
import { sceneStyles } from './scene.styles.js';
import type { Show } from './show.js';
import { stepsOf, type Step } from './steps.js';
import { standingsView, tableView } from './table-view.js';
import { titleView } from './title-view.js';
import { titleStyles } from './title.styles.js';

/** For how many milliseconds each step of the podium stays at least, so that a double press reveals only one. */
const PODIUM_WAIT = 900;

/**
 * Plays a show over the whole screen for as long as it is in the page. It fires `close`.
 *
 * @internal
 */
export class ShowPlayer extends InternalElement {
  static override styles = [
    InternalElement.styles,
    blockStyles,
    visuallyHiddenStyles,
    playerStyles,
    sceneStyles,
    controlStyles,
    titleStyles,
    raceStyles,
    duelStyles,
    bracketStyles,
    resultStyles,
  ];

  @property({ attribute: false }) show!: Show;

  @state() private index = 0;
  @state() private playsAll = false;
  @state() private showsHelp = false;
  @state() private size: SceneContext['size'] = { width: 0, height: 0 };

  @query('dialog') private readonly dialog!: HTMLDialogElement;
  @query('.stage') private readonly stage!: HTMLElement;
  @query('.content') private readonly content!: HTMLElement;

  private readonly keyLabels = new KeyLabels(this);
  private steps: readonly Step[] = [];
  private playing: { readonly scene: PlayedScene; readonly clock: SceneClock } | undefined;
  private enteredAt = 0;

  constructor() {
    super();
    whileConnected(
      this,
      (signal) => void this.updateComplete.then(() => signal.aborted || this.open(signal)),
    );
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('show') && !changed.has('playsAll')) return;
    this.steps = stepsOf(this.show, this.playsAll);
    this.goTo(0);
  }

  protected override render(): TemplateResult {
    const { t, step, index, showsHelp } = this;
    const { heading, aside, content, announcement } = this.view();
    const clock = this.playing?.clock;
    const speed = clock && !clock.isOver ? clock.speed : null;
    const isPaused = clock?.isPaused ?? false;
    const state = {
      speed,
      isPaused,
      showsHelp,
      isFirst: index === 0,
      isLast: index === this.steps.length - 1,
    };
    return html`<dialog
      aria-label=${this.show.title}
      data-scene=${step.scene}
      @close=${() => this.dispatchEvent(new Event('close'))}
    >
      <div class="stage" data-theme=${this.context.theme === 'contrast' ? 'contrast' : 'dark'}>
        <div class="top">
          <h2 class=${step.scene === 'race' && heading.length > 24 ? 'long' : ''}>${heading}</h2>
          ${aside}
          ${clock ? html`<p class="clock">${formatDuration(Math.max(0, Math.min(clock.time, clock.end)))}</p>` : nothing}
        </div>
        <div class="content" tabindex="0" role="group" aria-label=${heading}>
          ${keyed(step.scene === 'podium' || step, content)}
        </div>
        ${clock && clock.time < 0 && !isPaused ? countdown(Math.ceil(-clock.time / 1000)) : nothing}
        ${isPaused && !showsHelp ? html`<p class="paused">${pausedText(t)}</p>` : nothing}
        ${showsHelp ? help(t, this.keyLabels) : nothing}
        <div class="controls" @mousedown=${keepFocus}>
          ${guard([t, ...Object.values(state)], () => controls(t, state, (command) => this.send(command)))}
        </div>
        <p class="visually-hidden" role="status">
          ${isPaused ? pausedText(t) : `${heading}. ${announcement ?? ''}`}
        </p>
      </div>
    </dialog>`;
  }

  private get step(): Step {
    return this.steps[this.index]!;
  }

  private view(): View {
    const { t, show, size, step, playing } = this;
    const context = { t, show, size };
    if (playing) return playing.scene.view(context, playing.clock);
    if (step.scene === 'standings') return standingsView(context, step.race);
    if (step.scene === 'bracket') return bracketView(context, step.duel);
    if (step.scene === 'podium') return podiumView(context, step.from);
    if (step.scene === 'table') return tableView(context);
    return titleView(context, this.playsAll, () => {
      this.playsAll = !this.playsAll;
      this.content.focus();
    });
  }

  private open(signal: AbortSignal): void {
    const opener = focusedElement(this) as HTMLElement | null;
    this.dialog.showModal();
    this.content.focus();
    this.toggleFullScreen();
    const observer = new ResizeObserver(([entry]) => (this.size = entry!.contentRect));
    // A new size can remove the scroll bar. That changes the content box again, which the browser reports as an error.
    observer.observe(this.content, { box: 'border-box' });
    void keepAwake(signal);
    // The keys work wherever the focus is, and don't reach the studio behind the show.
    window.addEventListener('keydown', (event) => this.handleKey(event), { capture: true, signal });
    const pause = (): void => this.playing?.clock.pause(true);
    document.addEventListener('visibilitychange', () => (document.hidden ? pause() : keepAwake(signal)), {
      signal,
    });
    // In the full screen Escape doesn't reach the page, and the teacher who pressed it expects the show to stop.
    this.stage.addEventListener('fullscreenchange', () => document.fullscreenElement ?? pause(), { signal });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.goTo(0);
      this.dialog.close();
      // A dialog that closes in the full screen doesn't give the focus back.
      opener?.focus();
    });
  }

  private handleKey(event: KeyboardEvent): void {
    const command = commandFor(event);
    if (!command || isShortcut(event) || event.altKey) return;
    const pressesControl =
      /^( |Enter)$/.test(event.key) && (event.composedPath()[0] as Element).matches('button, input');
    const scrolls = /^Arrow(Up|Down)$/.test(event.key) && (this.playing?.clock.isOver ?? true);
    if (pressesControl || scrolls) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) this.send(command);
  }

  private send(command: Command): void {
    const clock = this.playing?.clock.isOver ? undefined : this.playing?.clock;
    const isPodium = this.step.scene === 'podium';
    const mustWait = isPodium && performance.now() - this.enteredAt < PODIUM_WAIT;
    if (command === 'help' || (this.showsHelp && command !== 'fullScreen')) {
      this.showsHelp = !this.showsHelp;
      if (this.showsHelp) clock?.pause(true);
      else this.content.focus();
      return;
    }
    const actions: Record<Exclude<Command, 'help'>, () => unknown> = {
      next: () =>
        clock?.isPaused ? clock.pause(false) : clock ? clock.skip() : mustWait || this.goTo(this.index + 1),
      back: () => this.goTo(this.index - 1),
      pause: () => clock?.pause(!clock.isPaused),
      faster: () => clock?.changeSpeed(2),
      slower: () => clock?.changeSpeed(0.5),
      start: () => this.goTo(0),
      end: () => {
        const podium = this.steps.findIndex(({ scene }) => scene === 'podium');
        if (!mustWait) this.goTo(podium > this.index ? podium : this.steps.length - 1);
      },
      fullScreen: () => this.toggleFullScreen(),

      close: () => this.dialog.close(),
    };
    actions[command]();
  }

  private goTo(index: number): void {
    const step = this.steps[index];
    if (!step) return;
    this.playing?.clock.stop();
    this.index = index;
    this.enteredAt = performance.now();
    const scene =
      step.scene === 'race' ? new RaceScene(step.race) : step.scene === 'duel' && new DuelScene(step);
    this.playing = scene ? { scene, clock: new SceneClock(scene, () => this.requestUpdate()) } : undefined;
    if (!this.hasUpdated) return;
    this.content.scrollTop = 0;
    // The title card's check box is about to be removed, and would take the focus with it.
    if (this.content.matches(':focus-within')) this.content.focus();
  }

  private toggleFullScreen(): void {
    if (!document.fullscreenEnabled) return;
    const change = this.stage.matches(':fullscreen')
      ? document.exitFullscreen()
      : this.stage.requestFullscreen();
    // If the browser refuses, the show fills the window.
    change.catch(() => undefined);
  }
}

/** The browser ends the lock when the tab is hidden. It has none for a page without HTTPS, and may refuse it. */
async function keepAwake(signal: AbortSignal): Promise<void> {
  const lock = await navigator.wakeLock?.request().catch(() => undefined);
  const release = (): void => void lock?.release();
  if (signal.aborted) release();
  else signal.addEventListener('abort', release);
}

/** A clicked button takes no focus, so that Space still goes on. */
function keepFocus(event: Event): void {
  event.preventDefault();
}

function countdown(seconds: number): unknown {
  return keyed(seconds, html`<p class="countdown" aria-hidden="true">${seconds}</p>`);
}

define('tetris-studio-show', ShowPlayer);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-show': ShowPlayer;
  }
}
