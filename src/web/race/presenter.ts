import { messageOf } from '../../engine/errors.ts';
import type { GameEvent } from '../../engine/game.ts';
import { sameJson } from '../../engine/json.ts';
import type { Frame, RaceLink } from './link.ts';

export interface Shown {
  frame: Frame;
  /** Every event so far, the frame's own last. */
  story: readonly GameEvent[];
  /** The frame's prompt, until it has been answered. */
  prompt?: Frame['prompt'];
  /** The frame has the result, and has had its time on screen. */
  isOver: boolean;
  problem?: string;
}

/** Shows a link's frames one at a time, each for as long as it needs, and sends the player's answers back. */
export class Presenter {
  private readonly link: RaceLink;
  private readonly holdMs: (frame: Frame) => number;
  private readonly render: (shown: Shown) => void;
  private readonly queue: Frame[] = [];
  private shown: Shown | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private answeredPrompt = -1;
  /** The rest of a choice that was made in one go but is played in steps. */
  private planned: unknown[] = [];
  private isHurried = false;
  /** Ends the time on screen of the frame being shown. */
  private moveOn: (() => void) | undefined;
  private readonly stopWatching: () => void;

  constructor(link: RaceLink, holdMs: (frame: Frame) => number, render: (shown: Shown) => void) {
    this.link = link;
    this.holdMs = holdMs;
    this.render = render;
    this.stopWatching = link.watch((frame) => this.receive(frame));
  }

  stop(): void {
    this.stopWatching();
    clearTimeout(this.timer);
  }

  /** Answers the prompt, and with any further actions the prompts that follow from it. */
  play(actions: readonly unknown[]): void {
    const prompt = this.shown?.prompt;
    if (!prompt) return;
    this.planned = actions.slice(1);
    this.answer(prompt.id, actions[0]);
    // The player has seen enough of this frame.
    this.release();
  }

  /** Shows the moves without a pause, until a person is needed or the race is over. */
  hurry(): void {
    this.isHurried = true;
    if (this.timer !== undefined) this.moveOn?.();
  }

  /** Makes a call on the link, and shows the problem if it fails. */
  attempt(call: Promise<void> | undefined): void {
    call?.catch((error) => {
      this.answeredPrompt = -1;
      this.planned = [];
      this.update({ problem: messageOf(error), prompt: this.shown?.frame.prompt });
    });
  }

  /** Clears a problem and carries on. */
  dismiss(): void {
    this.update({ problem: undefined });
    this.attempt(this.link.advance?.());
  }

  private answer(promptId: number, action: unknown): void {
    this.answeredPrompt = promptId;
    this.update({ prompt: undefined, problem: undefined });
    this.attempt(this.link.play(promptId, action).catch((error) => this.askAgain(promptId, action, error)));
  }

  /** A partner can change the question while an answer is on its way, and that is no fault of the player's. */
  private askAgain(promptId: number, action: unknown, error: unknown): void {
    const { prompt } = this.queue.at(-1) ?? this.shown?.frame ?? {};
    if (prompt?.id !== promptId || prompt.legal.some((legal) => sameJson(legal, action))) throw error;
    this.answeredPrompt = -1;
    this.planned = [];
    if (this.queue.length === 0) this.update({ prompt });
  }

  private receive(frame: Frame): void {
    if (frame.history) {
      this.queue.length = 0;
      this.planned = [];
      this.answeredPrompt = -1;
    }
    this.queue.push(frame);
    // A change of seat is the player's own doing, and does not wait.
    const isHandedOver = this.shown?.frame.handOver !== undefined && frame.handOver === undefined;
    if (this.timer === undefined || frame.history || isHandedOver) this.release();
  }

  private release(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const frame = this.queue.shift();
    if (frame) this.show(frame);
  }

  private show(frame: Frame): void {
    if (frame.view.viewer !== this.shown?.frame.view.viewer) this.answeredPrompt = -1;
    const prompt = frame.prompt?.id === this.answeredPrompt ? undefined : frame.prompt;
    const before = frame.history ?? this.shown?.story ?? [];
    const story = frame.events.length > 0 ? [...before, ...frame.events] : before;
    this.shown = { frame, story, prompt, isOver: false, problem: this.shown?.problem };
    const next = this.nextPlanned(frame, prompt);
    if (prompt && next !== undefined) return this.answer(prompt.id, next);
    this.render(this.shown);

    // Bots think while a move is on screen, except one that could still be undone: that gets its moment first.
    const waits = frame.takeBack === 'undo' && frame.waitingOn.every((seat) => seat !== frame.view.viewer);
    if (!waits) this.askForMore();
    if (prompt || frame.handOver !== undefined || frame.result) this.isHurried = false;
    this.moveOn = () => {
      if (frame.result) this.update({ isOver: true });
      if (waits) this.askForMore();
      this.release();
    };
    this.timer = setTimeout(this.moveOn, this.isHurried ? 0 : this.holdMs(frame));
  }

  /** A planned step that is no longer offered was forced, and has been taken for the player. */
  private nextPlanned(frame: Frame, prompt: Frame['prompt']): unknown {
    if (!frame.waitingOn.some((seat) => seat === frame.view.viewer)) this.planned = [];
    while (prompt && this.planned.length > 0) {
      const action = this.planned.shift();
      if (prompt.legal.some((legal) => sameJson(legal, action))) return action;
    }
    return undefined;
  }

  private askForMore(): void {
    if (this.queue.length === 0) this.attempt(this.link.advance?.());
  }

  private update(change: Partial<Shown>): void {
    if (!this.shown) return;
    this.shown = { ...this.shown, ...change };
    this.render(this.shown);
  }
}
