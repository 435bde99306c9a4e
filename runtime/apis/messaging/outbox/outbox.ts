/** Where every text message ends. None is sent: the host is shown it, and says whether the game hears "sent" or "refused". */
import { WaitQueue } from "../../../kernel/fiber.ts";
import { type Phone, perPhone } from "../../../kernel/phone.ts";
import { call, inOrder } from "../../../kernel/routine.ts";
import type { Task } from "../../../kernel/task.ts";

/** Why a message fails, in the exception that the game gets. */
export const REFUSED = "The text message was refused";
/** The least that sending takes. It leaves the player time to close a game that sends one message after another. */
const SENDING_MS = 250;

interface Letter {
  readonly number: string;
  readonly text: string;
  /** Whether the host has been shown it. */
  shown: boolean;
  /** Null until the host answers. */
  sent: boolean | null;
}

export class Outbox {
  private readonly $phone: Phone;
  private readonly $letters = new Map<number, Letter>();
  private readonly $senders = new WaitQueue();
  private $lastId = 0;

  constructor(phone: Phone) {
    this.$phone = phone;
    phone.listen("message", ({ id, sent }) => {
      const letter = this.$letters.get(id);
      if (letter) letter.sent ??= sent;
      this.$senders.wakeAll();
    });
  }

  /** Waits for the host's answer, and gives whether that is "sent". */
  send(number: string, payload: string | Int8Array): Task<boolean> {
    const id = ++this.$lastId;
    this.$letters.set(id, { number, text: textOf(payload), shown: false, sent: null });
    // A host may answer in the middle of a step, and a replay only between two. With a pause on each side, both come to
    // the same.
    return inOrder(0, call(this, this.$show, id), SENDING_MS, call(this, this.$awaitAnswer, id));
  }

  /** Shows a message of which the game will hear nothing. */
  post(number: string, text: string): void {
    this.$phone.host.device({ type: "message", number, text });
    this.$phone.logOnce("note", unsent(number));
  }

  /** For a host that has taken over from a save state, and has not seen what is still to be answered. */
  showAgain(): void {
    for (const [id, { shown, sent }] of this.$letters) if (shown && sent === null) this.$show(id);
  }

  private $show(id: number): void {
    const letter = this.$letters.get(id) as Letter;
    letter.shown = true;
    this.$phone.host.device({ type: "message", id, number: letter.number, text: letter.text });
  }

  private $awaitAnswer(id: number): boolean | Task<boolean> {
    const phone = this.$phone;
    const { number, text, sent } = this.$letters.get(id) as Letter;
    if (sent === null) return inOrder(this.$senders.wait(phone.running), call(this, this.$awaitAnswer, id));
    this.$letters.delete(id);
    phone.log(
      "note",
      `${unsent(number)} It says ${JSON.stringify(text)}. The game heard "${sent ? "sent" : "refused"}".`,
    );
    return sent;
  }
}

export const outbox = perPhone((phone) => new Outbox(phone));

function unsent(number: string): string {
  return `A text message to ${number} was not sent, since this phone sends nothing.`;
}

function textOf(payload: string | Int8Array): string {
  if (typeof payload === "string") return payload;
  const digits = Array.from(payload, (byte) => (byte & 0xff).toString(16).padStart(2, "0"));
  return `Data: ${digits.join(" ")}`;
}
