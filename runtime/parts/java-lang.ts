/** The part that holds java.lang beyond the core: strings, whole numbers as objects, and the remaining exceptions. */
export { JavaBoolean } from "../java/lang/boolean.ts";
export { Character } from "../java/lang/character.ts";
export * from "../java/lang/exceptions.ts";
export { Byte, Integer, Short } from "../java/lang/integer.ts";
export { Long } from "../java/lang/long.ts";
export { Objects } from "../java/lang/objects.ts";
export { Reference, WeakReference } from "../java/lang/reference.ts";
export { Runtime } from "../java/lang/runtime.ts";
export { StringBuffer } from "../java/lang/string-buffer.ts";
export { Strings } from "../java/lang/strings.ts";
export { JavaError, VirtualMachineError } from "../java/lang/throwable.ts";
