/** What the player can do with the states of a .jar: resume it, save, load, undo a load, and rewind. */
import { type Doubt, doubtAbout } from "../../hosts/browser/storage/states/resume-rule.ts";
import { type Contents, type Place, placeOf } from "../../hosts/browser/storage/states/slots.ts";
import { INVITATION_PROPERTY, type LinkCommand } from "../../kernel/link.ts";
import type { Setup } from "../../kernel/setup.ts";
import { isDownloadFailure } from "../failures.ts";
import { type Game, titleOf } from "../game.ts";
import type { GameRun, Restored } from "../game-run.ts";
import type { StateControl } from "../input/controls.ts";
import { notify, notifyError } from "../notices.ts";
import type { Shell } from "../shell.ts";
import { giveWay } from "./give-way.ts";
import { hearLink, refuseIfLinked } from "./links.ts";
import { adoptStores, RecordGuard } from "./record-guard.ts";
import { continuing, withStores } from "./restored.ts";
import { Rewinder } from "./rewinder.ts";
import type { TrackedRun } from "./tracked-run.ts";
import { Tracker } from "./tracker.ts";
import { explain, nameOf, say } from "./words.ts";

type Needs = Pick<Shell, "catalogue" | "launcher" | "pace" | "preferences" | "screen" | "storage" | "volume">;

const DOUBTS: Readonly<Record<Doubt, string>> = {
  saves: "its saves have changed since you left it",
  options: "its options have changed",
  fault: "it ran into trouble where you left it",
};
const QUICK = placeOf("quick");
const UNDO = placeOf("undo");
/** A load that follows the same load this soon was a key pressed twice. Its Undo still leads to before the first. */
const REPEAT_MS = 3000;

export class States {
  readonly #needs: Needs;
  readonly #tracker: Tracker;
  readonly #guard: RecordGuard;
  readonly #rewinder: Rewinder;
  /** The last load that arrived: the time of its state, and when. */
  #loaded = { time: 0, at: 0 };
  /** Saves and loads take their turns, so a quick load finds the quick save that was pressed just before it. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#tracker = new Tracker(needs);
    this.#guard = new RecordGuard(needs);
    this.#rewinder = new Rewinder(needs, (tracked, before) => this.#rewound(tracked, before));
    needs.launcher.watch({ opening: (run) => this.#tracker.continues(run) || this.#guard.forget() });
  }

  /** What a run goes on from, unless it should start afresh. */
  async resume(run: GameRun, setup: Setup): Promise<Restored | undefined> {
    const { game, records } = run;
    const slots = await this.#tracker.slotsOf(game);
    const slot = await slots.get(placeOf("resume", run.options.midlet));
    if (!slot?.terms || !records) return undefined;
    const doubt = doubtAbout(slot, records, this.#tracker.optionsOf(game));
    if (doubt) {
      const action = ["Resume anyway", () => this.load(game, records.detached ? slot : placeOf("earlier"))] as const;
      notify(`${titleOf(game)} has started afresh, because ${DOUBTS[doubt]}.`, { topic: "state", action });
      return undefined;
    }
    try {
      const restored = await continuing((await this.#needs.storage).database, game, slot.bytes);
      const invitation = setup.properties[INVITATION_PROPERTY];
      if (invitation && invitation !== restored.setup.properties[INVITATION_PROPERTY]) return undefined;
      // Counted before the state is opened, in case that brings the whole page down.
      const terms = { ...slot.terms, tries: slot.terms.tries + 1, writers: [records.found.writer, records.writer] };
      if (!records.detached) await slots.put(slot, { ...slot, terms, time: Date.now() }).catch(() => {});
      const arrived = (): void => say("Resumed where you left off.", ["Start again", () => this.startAgain(run)]);
      this.#tracker.expect(run, { arrived, isLoad: false });
      this.#guard.forget();
      // The records may be a little newer than the state, and they stay.
      return withStores(restored, records.stores);
    } catch (error) {
      // The place waits for a better connection. A page of one game downloads nothing, so there it would wait for ever.
      if (isDownloadFailure(error) && this.#needs.catalogue.home) throw error;
      notify(`${titleOf(game)} has started afresh, because ${explain(error)}`, { topic: "state" });
      return undefined;
    }
  }

  startAgain({ game, options }: GameRun): void {
    this.#needs.launcher.play(game, { midlet: options.midlet, restore: undefined });
  }

  /** Saves the game in play to a place, or else to a new slot. */
  save(place?: Place): Promise<void> {
    return this.#inTurn("save", async () => {
      const tracked = this.#tracker.current;
      if (!tracked) throw new Error("the game has not drawn yet, or is being recorded.");
      const [contents, slots] = await Promise.all([
        tracked.capture(false, tracked.picture()),
        this.#tracker.slotsOf(tracked.run.game),
      ]);
      if (place) await slots.put(place, contents);
      this.#guard.visit(contents);
      say(`Saved as "${nameOf(place ?? (await slots.add("slot", contents)))}".`);
    });
  }

  /** Goes on from a slot, in place of whatever is in play. */
  load(game: Game, place: Place): Promise<void> {
    return this.#inTurn("load", async () => {
      const { launcher, pace, storage } = this.#needs;
      const slot = await (await this.#tracker.slotsOf(game)).get(place);
      if (!slot) return say(place.kind === "quick" ? "There is no quick save yet." : "That state is no longer there.");
      const before = launcher.run;
      const isInPlay = before?.game.id === game.id;
      if (isInPlay) refuseIfLinked(before);
      const restored = await continuing((await storage).database, game, slot.bytes);
      const verdict = await this.#guard.judge(game, slot);
      if (verdict === "cancel" || launcher.run !== before) return;

      const isRepeat = isInPlay && this.#loaded.time === slot.time && Date.now() - this.#loaded.at < REPEAT_MS;
      const left = placeOf("resume", isInPlay ? before.options.midlet : restored.setup.midlet);
      const arrived = async (tracked: TrackedRun): Promise<void> => {
        this.#loaded = { time: slot.time, at: Date.now() };
        const retired = isRepeat || tracked.retire(UNDO, left);
        tracked.keepPlace();
        this.#guard.forget();
        this.#guard.visit(slot, verdict === "keep" ? verdict : "replace");
        const wentBack = verdict === "replace" && adoptStores(tracked.run, await (await tracked.states()).stores());
        await this.#offerUndo(game, `Loaded.${wentBack ? " The game's saves went with it." : ""}`, await retired);
      };
      const restore = async (run: GameRun): Promise<Restored> => {
        this.#tracker.expect(run, { arrived, isLoad: true });
        return verdict === "replace" ? restored : withStores(restored, run.records?.stores ?? []);
      };
      const options = { midlet: restored.setup.midlet, restore };
      if (!isInPlay) return launcher.play(game, options);
      const { speed } = pace;
      this.#tracker.abandonFor(() => launcher.launch(game, options));
      pace.setSpeed(speed);
    });
  }

  /** One of the states' own controls has gone down or come up. */
  work(control: StateControl, down: boolean): void {
    const { launcher, pace } = this.#needs;
    const game = down && !pace.overlay ? launcher.run?.game : undefined;
    if (control === "rewind") this.#rewinder.hold(game && this.#tracker.current);
    else if (game && control === "quicksave") this.save(QUICK);
    else if (game) this.load(game, QUICK);
  }

  /** A run has opened, used or closed a link. */
  hearLink(command: LinkCommand, run: GameRun): void {
    hearLink(command, run);
  }

  /** Makes room for records that have found storage full. */
  giveWay(): void {
    this.#tracker.current?.yieldRoom();
    giveWay(this.#needs).catch(notifyError);
  }

  /** A rewind that has taken records back can be undone, as a load can. */
  async #rewound({ run }: TrackedRun, before: Contents): Promise<void> {
    const slots = await this.#tracker.slotsOf(run.game);
    const isKept = await slots.put(UNDO, before).then(
      () => true,
      () => false,
    );
    await this.#offerUndo(run.game, "The game's saves were rewound with it.", isKept);
  }

  async #offerUndo(game: Game, text: string, isKept: boolean): Promise<void> {
    const undo = isKept && (await (await this.#tracker.slotsOf(game)).get(UNDO));
    if (undo) this.#guard.visit(undo);
    say(text, undo ? ["Undo", () => this.load(game, UNDO)] : undefined);
  }

  #inTurn(verb: string, work: () => Promise<void>): Promise<void> {
    const done = this.#queue
      .then(work)
      .catch((error) => notify(`Could not ${verb}: ${explain(error)}`, { topic: "state" }));
    this.#queue = done;
    return done;
  }
}
