/** A scene is one screen of a game. Scenes are stacked on the app's one canvas. */
import { type Graphics, System, type Task, Thread } from "candybar";
import type { Look } from "./look.ts";
import type { Tune } from "./sound.ts";

/** `move` is a hover, `secondary` a right click or a long press, and `cancel` a press that ends with no release. */
export type Touch = "press" | "drag" | "release" | "cancel" | "move" | "secondary";

/** Something that a menu row or a soft key does. */
export interface Action {
  readonly label: string;
  act(): void;
}

export type SoftKeys = readonly [left?: Action | null, right?: Action | null];

/** What every scene may ask of the canvas that it is on. */
export interface SceneHost {
  readonly look: Look;
  /** Closes the top scene. */
  readonly back: Action;
  repaint(): void;
  close(): void;
  sound(tune: Tune): void;
  /** Paints the backdrop and the soft keys' bar, under a title or, without one, the logo. */
  paintBackdrop(g: Graphics, title?: string): void;
  /** Paints the bar behind the soft keys' labels. */
  paintFoot(g: Graphics): void;
  /** Paints the scene below one that does not fill the screen. */
  paintUnder(g: Graphics, scene: Scene): void;
}

const FRAME_MS = 33;

/**
 * The least that a job rests between two slices. A host runs as many slices as fit in the phone's time before it
 * looks at the keys again, so a slice has to cost the phone about as long as a slow device takes over it.
 */
export const SLICE_REST_MS = 4;

/** The app repaints after every key and touch. A job calls `app.repaint()` itself. */
export abstract class Scene<Host extends SceneHost = SceneHost> {
  readonly app: Host;
  /** How far the latest animation has come, from 0 to 1. */
  protected progress = 1;
  readonly #jobs = new Map<string, Task>();

  constructor(app: Host) {
    this.app = app;
  }

  abstract paint(g: Graphics): void;

  /** The app draws their labels, and calls them for the soft keys and for taps on the labels. */
  softKeys(): SoftKeys {
    return [];
  }

  /** What a screen reader is told, as phrases. After each frame it hears those that have changed. */
  abstract speech(): readonly (string | undefined)[];

  /** Whether digits stand for numbers and not for directions, so that a number pad must give its own. */
  get takesDigits(): boolean {
    return false;
  }

  /** A key went down. Only the keys that give a direction repeat. */
  key(_key: number, _repeated: boolean): void {}

  keyUp(_key: number): void {}

  touch(_touch: Touch, _x: number, _y: number): void {}

  /** The wheel has turned by some notches, right and down. */
  wheel(_dx: number, _dy: number): void {}

  /** The page has frozen the phone, slowed it, or let it run again. */
  speedChanged(): void {}

  /** The scene has come to the front: the place to start its jobs. */
  shown(): void {}

  /** The scene was covered or closed, or the game left the foreground. Its jobs end, so nothing runs unseen. */
  hidden(): void {
    this.#jobs.clear();
    this.progress = 1;
  }

  /** Runs a task on a thread until it ends, the scene is hidden, or another job takes its name. */
  protected run(name: string, task: Task): void {
    const jobs = this.#jobs;
    jobs.set(name, task);
    new Thread({
      *run(): Task {
        while (jobs.get(name) === task) {
          const { done, value } = task.next();
          if (done) return;
          yield Math.max(value || 0, SLICE_REST_MS);
        }
      },
    }).start();
  }

  protected cancel(name: string): void {
    this.#jobs.delete(name);
  }

  /** Repaints for `ms` while `progress` goes from 0 to 1. Keys work as ever meanwhile. */
  protected animate(ms: number): void {
    this.progress = 0;
    this.run(
      "animation",
      this.frames(ms, (progress) => {
        this.progress = progress;
      }),
    );
  }

  /** A job that repaints for `ms`, and before each frame tells `step` how far it has come, up to 1. */
  protected *frames(ms: number, step: (progress: number) => void): Task {
    const start = System.currentTimeMillis();
    for (let progress = 0; progress < 1; ) {
      yield* Thread.sleep(FRAME_MS);
      progress = Math.min(1, (System.currentTimeMillis() - start) / ms);
      step(progress);
      this.app.repaint();
    }
  }
}
