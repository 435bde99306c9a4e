/** M3G's `Loader`. */

import { unsigned } from "../../formats/bytes.ts";
import { FormatError } from "../../formats/format-error.ts";
import { imageFormat, MissingDecoderError } from "../../formats/image/decode.ts";
import { checkIndex, notNull } from "../../java/lang/check.ts";
import { MAX_BYTES } from "../../java/lang/client.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { IOException, OutOfMemoryError, RuntimeException } from "../../java/lang/throwable.ts";
import { Phone } from "../../kernel/phone.ts";
import { allowance, claim } from "./checks.ts";
import { readImageFile } from "./file/image.ts";
import { expect } from "./file/reader.ts";
import { isM3g, readFile } from "./file/sections.ts";
import type { Object3D } from "./object-3d.ts";

/** How many files deep external references may go. */
const DEEPEST = 32;

/** Reads scenes and images. */
export class Loader extends JavaObject {
  /** The root objects of one of the game's M3G files, or the `Image2D` of an image file. Throws IOException. */
  static load(name: string): Object3D[];
  /** The same for a file that starts at `offset` in an array. */
  static load(data: Int8Array, offset: number): Object3D[];
  static load(source: string | Int8Array, offset = 0): Object3D[] {
    notNull(source, "the source");
    if (typeof source !== "string") checkIndex(offset, source.length);
    allowance.bytes = MAX_BYTES;
    try {
      return typeof source === "string" ? loadNamed(source, []) : loadBytes(unsigned(source).subarray(offset), []);
    } finally {
      allowance.bytes = Infinity;
    }
  }
}

/** `trail` has the paths of the files that led here. */
function loadNamed(uri: string, trail: readonly string[]): Object3D[] {
  const path = resolve(uri.replace(/^resource:/, ""), trail[trail.length - 1] ?? "/");
  if (/^\w+:\/\//.test(uri))
    throw new IOException(`${uri} is not one of the game's files, and this phone has no network`);
  if (trail.includes(path) || trail.length > DEEPEST)
    throw new IOException(`${path} leads back to itself, or too deep`);
  const bytes = Phone.current.bundle.resource(path);
  if (!bytes) throw new IOException(`The game has no file ${path}`);
  return loadBytes(bytes, [...trail, path]);
}

function resolve(name: string, from: string): string {
  const steps = name.startsWith("/") ? [] : from.split("/").slice(1, -1);
  for (const step of name.split("/")) {
    if (step === "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return `/${steps.join("/")}`;
}

function loadBytes(bytes: Uint8Array, trail: readonly string[]): Object3D[] {
  try {
    if (trail.length > 0) claim(bytes.length);
    if (isM3g(bytes)) return readFile(bytes, (uri) => loadNamed(uri, trail)[0]);
    expect(imageFormat(bytes) !== null, "it is neither an image nor an M3G file of format 1.0");
    return [readImageFile(bytes)];
  } catch (error) {
    if (error instanceof MissingDecoderError) Phone.current.logOnce("part", error.part);
    // What the API would refuse is an error in the file, and so is asking for more memory than there is.
    const isTheFiles =
      error instanceof FormatError || error instanceof RuntimeException || error instanceof OutOfMemoryError;
    if (!isTheFiles) throw error;
    throw new IOException(`${trail[trail.length - 1] ?? "The data"} cannot be loaded: ${error.message}`);
  }
}
