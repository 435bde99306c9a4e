/** com.siemens.mp.misc.NativeMem. */
import { JavaObject } from "../../java/lang/object.ts";

/** On a Siemens phone, the root of the objects that lived outside Java's heap. It has no members. */
export class NativeMem extends JavaObject {}
