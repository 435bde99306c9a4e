/** javax.wireless.messaging.MessageConnection, on a phone that sends nothing and to which nothing comes. */
import { InterruptedIOException } from "../../java/io/exceptions.ts";
import { checkArgument, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { IllegalArgumentException, IOException, SecurityException } from "../../java/lang/throwable.ts";
import { WaitQueue } from "../../kernel/fiber.ts";
import { Phone, perPhone } from "../../kernel/phone.ts";
import { andThen, call, inOrder } from "../../kernel/routine.ts";
import type { Callback, Task } from "../../kernel/task.ts";
import { BinaryMessage, Message, TextMessage } from "./messages.ts";
import { outbox, REFUSED } from "./outbox/outbox.ts";
import { countSegments } from "./segments.ts";

const ADDRESS = /^(sms|cbs):\/\/(\+?[\d*#]{1,40})?(?::(\d{1,5}))?$/i;
const MAX_PORT = 65535;
const MAX_SEGMENTS = 10;

/** The ports that connections are listening on, each as "sms:5000". */
export const takenPorts = perPhone(() => new Set<string>());

/** Would hear that a message has come. None does. */
export interface MessageListener {
  /** The connection has a message to `receive`. */
  notifyIncomingMessage(connection: MessageConnection): Callback;
}

/** Opened on "sms://number", it only sends. Opened on "sms://:port" or "cbs://:port", it listens. */
export class MessageConnection extends JavaObject {
  /** For `newMessage`: a TextMessage. */
  static readonly TEXT_MESSAGE = "text";
  /** A BinaryMessage. */
  static readonly BINARY_MESSAGE = "binary";

  /** Where a new message goes, if the address had a number. */
  private readonly $destination: string | null;
  /** What it has taken of `takenPorts`, if it listens. */
  private readonly $port: string | null;
  private readonly $receivers = new WaitQueue();
  private $isOpen = true;

  /** @internal */
  constructor(url: string) {
    super();
    const { scheme, number, port } = parseAddress(url);
    checkArgument(scheme === "sms" || (!number && port !== null), `${url} is not a channel`);
    this.$destination = number ? url : null;
    this.$port = number || port === null ? null : `${scheme}:${port}`;
    if (this.$port === null) return;
    if (takenPorts().has(this.$port)) throw new IOException(`${url} is already open`);
    takenPorts().add(this.$port);
  }

  /** An empty message, to the connection's own number unless another address is given. */
  newMessage(type: string | null, address: string | null = this.$destination): Message {
    checkArgument(type === "text" || type === "binary", `${type} is not a type of message`);
    const message = type === "text" ? new TextMessage() : new BinaryMessage();
    message.setAddress(address);
    return message;
  }

  /** 0 for a message that no connection made. */
  numberOfSegments(message: Message | null): number {
    if (!(message instanceof Message)) return 0;
    return countSegments(message._payload ?? "", /:\d+$/.test(message.getAddress() ?? ""));
  }

  /** Waits for the player, so call it with `yield*`. A refusal is a SecurityException, as it was when the owner of a phone said no. */
  send(message: Message | null): Task {
    this.$checkOpen();
    if (!(notNull(message, "message") instanceof Message)) throw new IllegalArgumentException("That is no message");
    if (this.$port?.startsWith("cbs")) throw new IOException("Broadcasts can only be received");
    const letter = message as Message;
    const { scheme, number, port } = parseAddress(letter.getAddress());
    checkArgument(scheme === "sms" && number !== "", "The message has no number to go to");
    checkArgument(this.numberOfSegments(letter) <= MAX_SEGMENTS, "The message is too long");
    const answer = outbox().send(port === null ? number : `${number}:${port}`, letter._payload ?? "");
    return Phone.current.blocking("connection.send", andThen(answer, call(this, this.$answered)));
  }

  /** Waits until the connection is closed. */
  receive(): Task<Message> {
    this.$checkListens();
    return Phone.current.blocking("connection.receive", call(this, this.$awaitClose));
  }

  /** The listener is never called. */
  setMessageListener(_listener: MessageListener | null): void {
    this.$checkListens();
  }

  /** Frees its port, and ends a `receive` with an InterruptedIOException. */
  close(): void {
    if (this.$isOpen && this.$port !== null) takenPorts().delete(this.$port);
    this.$isOpen = false;
    this.$receivers.wakeAll();
  }

  private $answered(sent: boolean): void {
    if (sent) return;
    throw this.$isOpen ? new SecurityException(REFUSED) : new InterruptedIOException("The connection was closed");
  }

  private $awaitClose(): Task {
    if (!this.$isOpen) throw new InterruptedIOException("The connection was closed");
    return inOrder(this.$receivers.wait(Phone.current.running), call(this, this.$awaitClose));
  }

  private $checkOpen(): void {
    if (!this.$isOpen) throw new IOException("The connection is closed");
  }

  private $checkListens(): void {
    this.$checkOpen();
    if (this.$port === null) throw new IOException("The connection only sends");
  }
}

function parseAddress(url: string | null): { scheme: string; number: string; port: number | null } {
  const [, scheme, number = "", port] = ADDRESS.exec(url?.trim() ?? "") ?? [];
  checkArgument(scheme !== undefined && !(Number(port) > MAX_PORT), `${url} is not an address for a message`);
  return { scheme: scheme.toLowerCase(), number, port: port === undefined ? null : Number(port) };
}
