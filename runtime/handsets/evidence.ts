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

/** No game for these handsets had a tenth as many, and reading more would only hold up a launch. */
const MAX_CLASSES = 2000;

const isClass = (path: string): boolean => path.endsWith(".class");

/** Reads the files of a `.jar` once. */
export function findEvidence(suite: Suite): Evidence {
  const code = new CodeReader();
  const pictures = new PictureReader();
  const classes = suite.entries.filter(isClass).slice(0, MAX_CLASSES);
  const entries = [...classes, ...suite.entries.filter((path) => !isClass(path))];
  for (const [path, bytes] of unpack({ ...suite, entries })) {
    if (isClass(path)) code.add(bytes);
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
