/**
 * Finds the streams that may lead to another phone, since only a call on one of those can wait. A game without Bluetooth
 * has none. In one with it, a stream may unless all that flows to it is from a resource, an array or a file.
 */
import type { Expression, Node, NodeOf, Program } from "../model/tree.ts";
import { type ClassType, isClass, isGame, isStatic, supertypes, type Type } from "../model/types.ts";
import { nodesOf } from "../model/walk.ts";
import type { Flows, Slot } from "./flows.ts";

const BLOCKS =
  /^((DataInput|(Data)?InputStream)\.(read|skip)\w*|\w*Reader\.read|(DataOutput|(Data)?OutputStream)\.(write\w*|flush))$/;
const POLLS = /^((Data)?InputStream\.available|\w*Reader\.ready)$/;
/** The classes whose streams are never a connection's. */
const LOCAL = /^(ByteArray\w+|Class|FileConnection|HttpConnection|HttpsConnection|SocketConnection)$/;
const WRAPPERS = /^java\.io\.(Data\w+Stream|InputStreamReader)$/;
const BLUETOOTH = "javax.bluetooth";

export class Streams {
  readonly #hasBluetooth: boolean;
  readonly #flows: Flows;
  readonly #remote = new Set<Slot>();

  constructor(program: Program, flows: Flows) {
    this.#flows = flows;
    this.#hasBluetooth = program.routines.flatMap(nodesOf).some(leadsToBluetooth);
    for (let size = -1; this.#hasBluetooth && size !== this.#remote.size; ) {
      size = this.#remote.size;
      for (const { to, value } of flows.all) {
        if (to && to.kind !== "elementOf" && this.#mayBeRemote(value)) this.#remote.add(to);
      }
    }
  }

  /** Whether a call may wait for the other phone, and so has to go through `blocking`. */
  blocks(call: NodeOf<"call">): boolean {
    return !call.isSuper && this.#needsOtherPhone(call);
  }

  /** Whether it should wait, but is a call on `super`, which nothing can be put round. */
  cannotWait(call: NodeOf<"call">): boolean {
    return call.isSuper && this.#needsOtherPhone(call);
  }

  /** Whether a node asks if the other phone has sent something. */
  polls(node: Node): boolean {
    if (!this.#hasBluetooth || node.kind !== "call") return false;
    return nameOf(node) === "L2CAPConnection.ready" || (POLLS.test(nameOf(node)) && this.#isOnRemote(node));
  }

  #needsOtherPhone(call: NodeOf<"call">): boolean {
    if (!this.#hasBluetooth) return false;
    const name = nameOf(call);
    return name === "StreamConnectionNotifier.acceptAndOpen" || (BLOCKS.test(name) && this.#isOnRemote(call));
  }

  #isOnRemote({ method, target, args }: NodeOf<"call">): boolean {
    const stream = isStatic(method) ? args[0] : target;
    return !stream || this.#mayBeRemote(stream);
  }

  #mayBeRemote(node: Expression): boolean {
    if (!isClass(node.type) || isLocal(node.type)) return false;
    // What was kept as an Object may have been anywhere.
    if (node.kind === "cast") return !isStream(node.operand.type) || this.#mayBeRemote(node.operand);
    if (!isStream(node.type)) return false;
    if (node.kind === "conditional") return this.#mayBeRemote(node.whenTrue) || this.#mayBeRemote(node.whenFalse);
    if (node.kind === "assign") return this.#mayBeRemote(node.value);
    if (node.kind === "new") return isGame(node.type) || node.args.some((each) => this.#mayBeRemote(each));
    if (node.kind === "call" && !isGame(node.method.owner)) return !isLocal(node.target?.type);
    const slot = this.#flows.readBy(node);
    return !slot || this.#remote.has(slot);
  }
}

function nameOf({ method: { owner, name } }: NodeOf<"call">): string {
  return isGame(owner) ? "" : `${owner.name}.${name}`;
}

function isLocal(type: Type | undefined): boolean {
  if (!type || !isClass(type)) return false;
  if (!isGame(type)) return LOCAL.test(type.name);
  // A stream that is all the game's own does its waiting in its own methods.
  return !type.isInterface && !supertypes(type).some(({ fullName }) => WRAPPERS.test(fullName));
}

function isStream(type: Type): boolean {
  const isRoot = ({ fullName }: ClassType): boolean =>
    /^java\.io\.((In|Out)putStream|Data(In|Out)put|Reader)$/.test(fullName);
  return isClass(type) && supertypes(type).some(isRoot);
}

/** As for a `.jar`: it uses one of the API's classes, or has an address of a stream. */
function leadsToBluetooth(node: Node): boolean {
  if ("method" in node) return node.method.owner.packageName === BLUETOOTH;
  return "constant" in node && typeof node.constant === "string" && /^btspp:/i.test(node.constant);
}
