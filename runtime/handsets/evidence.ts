/** The facts about a suite from which its handset is chosen. They are plain JSON, for a library to remember. */
import type { ScreenSize } from "../formats/screen-size.ts";
import type { Suite } from "../formats/suite.ts";
import { unpack } from "../formats/unpack.ts";
import { type CodeEvidence, CodeReader } from "./evidence/code.ts";
import { type PictureEvidence, PictureReader } from "./evidence/pictures.ts";
import { couldBeScreen } from "./evidence/sizes.ts";
import { EVIDENCE_VERSION } from "./evidence/version.ts";

export interface Evidence extends CodeEvidence, PictureEvidence {
  /** Evidence of any other version than `EVIDENCE_VERSION` is found again from the file. */
  readonly version: number;
  /** The suite's own name. */
  readonly name: string;
  /** Whether the manifest asks for no more than MIDP 1.0. */
  readonly midp1: boolean;
  /** The screen that the manifest names. */
  readonly stated: ScreenSize | null;
}

const SIZE_ATTRIBUTES = [
  "Nokia-MIDlet-Original-Display-Size",
  "Nokia-MIDlet-Target-Display-Size",
  "MIDlet-Display-Size",
  "MIDlet-ScreenSize",
  "MIDxlet-ScreenSize",
  "SEMC-Screen-Size",
  "LGE-MIDlet-TargetLCD",
];

/** Reads every file of a `.jar` once. */
export function findEvidence(suite: Suite): Evidence {
  const code = new CodeReader();
  const pictures = new PictureReader();
  for (const [path, bytes] of unpack(suite)) {
    if (path.endsWith(".class")) code.add(bytes);
    else if (!/^META-INF\//i.test(path)) pictures.add(bytes, path === suite.icon);
  }
  return {
    version: EVIDENCE_VERSION,
    name: suite.property("MIDlet-Name") ?? "",
    midp1: !/MIDP-[2-9]/.test(suite.property("MicroEdition-Profile") ?? "MIDP-2"),
    stated: statedSize(suite),
    ...code.result(suite.midlets.map(({ className }) => className.replace(/\./g, "/"))),
    ...pictures.result(),
  };
}

function statedSize(suite: Suite): ScreenSize | null {
  const sizes = SIZE_ATTRIBUTES.map((name) => {
    const [, width, height] = /^\W*(\d+)\s*[,x*]\s*(\d+)/i.exec(suite.property(name) ?? "") ?? [];
    return { width: Number(width), height: Number(height) };
  });
  return sizes.find(couldBeScreen) ?? null;
}
