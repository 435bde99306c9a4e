/** The controls of a run under `candybar dev`: pause, step, start again, and return to the same place after a save. */
import type { DebugQuestions, Moment, Stamped } from "../../hosts/browser/debugging.ts";
import type { DeviceRequest } from "../../kernel/host.ts";
import { KEYS, type KeyName } from "../../kernel/keys.ts";
import type { Setup } from "../../kernel/setup.ts";
import { element } from "../dom.ts";
import type { GameRun } from "../game-run.ts";
import type { Observer } from "../observer.ts";
import type { Shell } from "../shell.ts";
import { makeTrail, type Trail } from "./trail.ts";

/** No key of the phone or of the page has this one. */
const STEP_KEY = "Period";
const STAYS_KEY = "candybar-dev-starts-afresh";

export class Transport implements Observer {
  readonly element: HTMLElement;
  /** Called once the same keys have been pressed again. */
  onRetraced: () => void = () => {};
  readonly #shell: Pick<Shell, "pace" | "launcher">;
  readonly #pause = element("button", {}, "Pause");
  readonly #moment = element("p", { id: "moment" });
  readonly #returns = element("input", { type: "checkbox" });
  readonly #holding = element("select", {});
  #held: number | undefined;
  /** The trail that the first run is to follow. */
  #pending: Trail | null;
  /** The trail that is being followed. A save meanwhile, or after a hang on the way, keeps all of it. */
  #following: Trail | null = null;
  #setup: Setup | undefined;
  #heard: Stamped[] = [];
  #pausedAt: number | null = null;

  constructor(shell: Pick<Shell, "pace" | "launcher">, trail: Trail | null) {
    const { pace, launcher } = shell;
    this.#shell = shell;
    this.#pending = trail;
    const step = element("button", { title: "Or press the full stop" }, "Step");
    const restart = element("button", {}, "Start again");
    const keys = Object.keys(KEYS).filter((name) => name !== "end");
    this.#holding.append(element("option", {}, "no key"), ...keys.map((name) => element("option", {}, name)));
    this.#returns.checked = !sessionStorage.getItem(STAYS_KEY);
    this.element = element(
      "div",
      { id: "transport" },
      element("p", {}, this.#pause, step, element("label", {}, "holding ", this.#holding), restart),
      element("label", {}, this.#returns, " After a save, press the same keys again"),
      this.#moment,
    );

    this.#pause.onclick = () => pace.setPaused(!pace.paused);
    step.onclick = () => this.#step();
    restart.onclick = () => launcher.goHome();
    this.#returns.onchange = () => sessionStorage.setItem(STAYS_KEY, this.#returns.checked ? "" : "yes");
    // A control that kept the focus would take Enter and the arrows from the game. One reached by Tab keeps it.
    this.element.onclick = ({ target, detail }) =>
      detail > 0 && target !== this.#holding && (target as HTMLElement).blur();
    this.#holding.onchange = () => this.#holding.blur();
    addEventListener("keydown", ({ code }) => code === STEP_KEY && !launcher.run?.typing && this.#step());
    pace.watch(() => this.#followPace());
  }

  /** What the next build is to follow. */
  get trail(): Trail | null {
    if (!this.#returns.checked) return null;
    return (
      this.#pending ?? this.#following ?? (this.#setup ? makeTrail(this.#setup, this.#heard, this.#pausedAt) : null)
    );
  }

  opening(_run: GameRun, setup: Setup): void {
    const trail = this.#pending;
    this.#pending = this.#pausedAt = null;
    this.#following = trail;
    this.#setup = setup;
    this.#heard = [];
    this.#moment.textContent = "";
    // The game is in its sandbox once its observers have been told.
    if (trail) queueMicrotask(() => this.#retrace(trail));
  }

  device(request: DeviceRequest): void {
    if (request.type === "heard") this.#heard.push([request.at, request.event]);
  }

  async #retrace(trail: Trail): Promise<void> {
    this.#moment.textContent = "Pressing the same keys again…";
    if (trail.paused) this.#shell.pace.setPaused(true);
    const moment = await this.#ask("retrace", { events: trail.events, ms: trail.ms });
    if (!moment) return;
    this.onRetraced();
    this.#following = null;
    if (trail.paused) this.#showPause(moment);
    else this.#moment.textContent = `The same keys have led back to ${describe(moment)}.`;
  }

  async #step(): Promise<void> {
    const { pace } = this.#shell;
    if (!pace.paused) return pace.setPaused(true);
    this.#hold(KEYS[this.#holding.value as KeyName]);
    this.#showPause(await this.#ask("step", 1));
  }

  async #followPace(): Promise<void> {
    const { paused } = this.#shell.pace;
    this.#pause.textContent = paused ? "Play" : "Pause";
    if (paused) return this.#following ? undefined : this.#showPause(await this.#ask("step", 0));
    this.#hold(undefined);
    if (this.#pausedAt !== null) this.#moment.textContent = "";
    this.#pausedAt = null;
  }

  #showPause(moment: Moment | undefined): void {
    if (!moment || !this.#shell.pace.paused) return;
    this.#pausedAt = moment.ms;
    this.#moment.textContent = `Paused at ${describe(moment)}.`;
  }

  /** The page sends a frozen game no keys, so these go to it directly. */
  #hold(code: number | undefined): void {
    const game = this.#shell.launcher.run?.running;
    if (code === this.#held) return;
    if (this.#held !== undefined) game?.send({ type: "key", code: this.#held, down: false });
    if (code !== undefined) game?.send({ type: "key", code, down: true });
    this.#held = code;
  }

  /** Resolves to nothing if the game has ended or does not answer. */
  async #ask<Name extends keyof DebugQuestions>(
    question: Name,
    argument: Parameters<DebugQuestions[Name]>[0],
  ): Promise<Moment | undefined> {
    const answer = this.#shell.launcher.run?.running?.ask(question, argument);
    return (await answer?.catch(() => undefined)) as Moment | undefined;
  }
}

function describe({ frames, ms }: Moment): string {
  return `frame ${frames}, ${(ms / 1000).toFixed(3)} s in`;
}
