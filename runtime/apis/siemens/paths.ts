/** The names of files on a Siemens phone, which are written as in DOS. */
import { checkArgument, notNull } from "../../java/lang/check.ts";

export const DRIVE = "a:";
/** Where a name that has no drive leads. */
export const STORAGE = `${DRIVE}\\java\\storage`;
const MAX_PATH = 255;

/** The full path, with no closing backslash. Throws IllegalArgumentException for ".." and for other drives. */
export function resolvePath(name: string): string {
  const steps = notNull(name, "name").split(/[\\/]/);
  const root = steps[0].toLowerCase() === DRIVE ? [steps.shift() && DRIVE] : [STORAGE];
  const valid = name.length <= MAX_PATH && !steps.some((step) => step === ".." || /[:*?"<>|]/.test(step));
  checkArgument(valid, `${name} is not a valid path`);
  return [...root, ...steps.filter((step) => step !== "" && step !== ".")].join("\\");
}

/** Letter case does not tell files apart. */
export function samePath(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function isInside(path: string, folder: string): boolean {
  return samePath(path.slice(0, folder.length + 1), `${folder}\\`);
}
