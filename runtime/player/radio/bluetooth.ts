/** The page's side of one run's Bluetooth. It loads when a game first looks for a phone, and dials once the player agrees. */
import { pageNetwork, showInAddressBar } from "../../hosts/browser/link/page.ts";
import type { RadioCommand } from "../../kernel/radio.ts";
import type { RadioPlatform } from "../../link/radio/platform.ts";
import { type Entry, RadioSession, type RoomStatus } from "../../link/radio/session.ts";
import { titleOf } from "../game.ts";
import type { GameRun } from "../game-run.ts";
import { type Page, refreshMenu, showMenu } from "../menus/panel.ts";
import { type NoticeOptions, notify, notifyError, withdraw } from "../notices.ts";
import type { Shell } from "../shell.ts";
import { hasStates } from "../states/serve.ts";
import { describeRoom, offerPage, roomPage } from "./pages.ts";

type Needs = Pick<Shell, "launcher" | "pace" | "preferences" | "states">;

const TOPIC = "bluetooth";
/** The slowest retry of a socket, and time to connect. */
const REDIAL_MS = 4000;
/** The radio's number among a run's links, which count from 1. */
const LINK_ID = -1;

const served = new WeakMap<GameRun, Bluetooth>();

/** The running game wants other phones. `address` is its own. */
export function seekPhones(needs: Needs, run: GameRun, address: string): void {
  if (needs.launcher.run !== run) return;
  const known = served.get(run);
  if (known) known.remind();
  else served.set(run, new Bluetooth(needs, run, address));
}

class Bluetooth {
  readonly #needs: Needs;
  readonly #run: GameRun;
  #address: string;
  #session: RadioSession | undefined;
  #invitation: (status: RoomStatus) => string | null = () => null;
  /** Whether the player is looking at our page, and whether that should end when another phone comes. */
  #isShown = false;
  #isWaiting = false;

  constructor(needs: Needs, run: GameRun, address: string) {
    this.#needs = needs;
    this.#run = run;
    this.#address = address;
    const leavePage = ({ persisted }: PageTransitionEvent): unknown => persisted || this.#session?.close();
    addEventListener("pagehide", leavePage);
    const unwatch = needs.launcher.watch({
      device: (request, from) => from === run && request.type === "radio" && this.#obey(request),
      closing: () => {
        unwatch();
        removeEventListener("pagehide", leavePage);
        withdraw(TOPIC);
        this.#session?.leave();
      },
    });
    this.#show();
  }

  /** Some games look again and again, so only the first time stops the game to ask. */
  remind(): void {
    const status = this.#status;
    if (this.#isShown || status?.inRange) return;
    this.#say(status ? this.#summary(status) : "No phone is in range.", "alert");
  }

  /** Undefined unless it is in a room, or on its way into one. */
  get #status(): RoomStatus | undefined {
    const status = this.#session?.status;
    return status?.state === "closed" ? undefined : status;
  }

  #obey(command: RadioCommand): void {
    this.#session?.command(command);
    if (command.action !== "connected" || !hasStates(this.#run.game)) return;
    const link = command.active ? ({ type: "open", mode: "meet", code: "" } as const) : ({ type: "close" } as const);
    this.#needs.states().then((states) => states.hearLink({ ...link, id: LINK_ID }, this.#run), notifyError);
  }

  #show(): void {
    if (this.#isShown) return;
    withdraw(TOPIC);
    this.#isShown = true;
    this.#isWaiting = !this.#status?.inRange;
    showMenu(
      this.#needs.pace,
      () => this.#page(),
      () => {
        this.#isShown = false;
        const status = this.#status;
        if (status) this.#announce(status);
      },
    );
  }

  #page(): Page {
    const { pace } = this.#needs;
    const status = this.#status;
    if (status) return roomPage(pace, status, this.#invitation(status), () => this.#session?.close());
    const invited = new URLSearchParams(location.search).get("link");
    const trouble = this.#session?.status.trouble ?? "";
    return offerPage(pace, titleOf(this.#run.game), invited, trouble, (choice) => this.#enter(choice));
  }

  #enter(choice: Omit<Entry, "address">): void {
    const run = this.#run;
    const network = pageNetwork(run.game.id, this.#needs.preferences.settings.relay);
    const platform: RadioPlatform = {
      ...network,
      redialMs: REDIAL_MS,
      now: () => performance.now(),
      after(ms, action) {
        const timer = setTimeout(action, ms);
        return () => clearTimeout(timer);
      },
      emit: (event) => {
        if (event.action === "renamed") this.#address = event.address;
        run.running?.send(event);
      },
    };
    this.#isWaiting = true;
    this.#invitation = ({ code, origin }) => network.invitation(code, origin);
    this.#session = new RadioSession(platform, { ...choice, address: this.#address }, (status) =>
      this.#changed(status),
    );
  }

  #changed(status: RoomStatus): void {
    const { launcher, pace } = this.#needs;
    if (launcher.run !== this.#run) return;
    if (status.state !== "connecting") showInAddressBar(this.#run.game.id, status);
    if (!this.#isShown) this.#announce(status);
    else if (this.#isWaiting && status.inRange > 0) pace.overlay?.close();
    else refreshMenu(pace);
  }

  #announce(status: RoomStatus): void {
    const isWell = status.state === "inside" && status.inRange > 0 && status.away === 0;
    if (status.state !== "closed") this.#say(this.#summary(status), isWell ? "status" : "warning");
    else if (status.trouble) this.#say(status.trouble, "warning");
  }

  #summary(status: RoomStatus): string {
    return `${describeRoom(status)}${status.state === "inside" ? `. The code is ${status.code}.` : ""}`;
  }

  #say(text: string, kind: NoticeOptions["kind"]): void {
    notify(`Bluetooth: ${text}`, {
      topic: TOPIC,
      kind,
      action: [this.#status ? "Show" : "Connect", () => this.#show()],
    });
  }
}
