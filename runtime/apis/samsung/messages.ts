/** Samsung's text messages. */
import { checkArgument, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import type { Callback } from "../../kernel/task.ts";
import { checkNumber } from "../common/network.ts";
import { outbox } from "../messaging/outbox/outbox.ts";

const MOST_CHARACTERS = 80;

/** A short message. */
export class SM extends JavaObject {
  private $destination: string | null = null;
  private $callback: string | null;
  private $text: string | null = null;

  /** A message, or with no arguments an empty one. */
  constructor(destination: string | null = null, callback: string | null = null, text: string | null = null) {
    super();
    if (destination !== null) checkNumber(destination);
    checkText(text);
    this.$destination = destination;
    this.$callback = callback;
    this.$text = text;
  }

  /** The number to send to. */
  getDestAddress(): string | null {
    return this.$destination;
  }

  /** Sets the number to send to. */
  setDestAddress(number: string): void {
    checkNumber(number);
    this.$destination = number;
  }

  /** The number to answer to. */
  getCallbackAddress(): string | null {
    return this.$callback;
  }

  /** Sets the number to answer to. */
  setCallbackAddress(number: string | null): void {
    this.$callback = number;
  }

  /** The text. */
  getData(): string | null {
    return this.$text;
  }

  /** Sets the text, of up to 80 characters. */
  setData(text: string | null): void {
    checkText(text);
    this.$text = text;
  }
}

/** Sends messages. */
export class SMS extends JavaObject {
  /** True. */
  static isSupported(): boolean {
    return true;
  }

  /** Sends nothing, and shows the message to the player. As the manual says, the game never learns how it came out. */
  static send(message: SM): void {
    outbox().post(notNull(message, "message").getDestAddress() ?? "nobody", message.getData() ?? "");
  }
}

/** Hears of messages. Samsung's classes have no way to register one. */
export interface SMSListener {
  /** A message has come. */
  onNewMessage(message: SM): Callback;
  /** A report on a message that was sent. */
  onStatusMessage(status: string): Callback;
}

/** How sending came out. */
export const SMSListener = { SMS_SENT_OK: 1, SMS_SENT_FAIL: 2 } as const;

function checkText(text: string | null): void {
  checkArgument((text?.length ?? 0) <= MOST_CHARACTERS, "A message has up to 80 characters");
}
