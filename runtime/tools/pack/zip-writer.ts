/** Writes a ZIP archive that has the same bytes every time. */
import { deflateRawSync } from "node:zlib";
import { Zip, ZipPassThrough } from "fflate";
import { concat } from "../../formats/bytes.ts";

/** A ZIP's dates are local ones, so this gives the same bytes in every time zone. */
const FILE_DATE = new Date(2005, 5, 1, 12);
const DEFLATED = 8;
/** zlib's memory level sets the length of its blocks, and which is best depends on the file. */
const MEMORY_LEVELS = [5, 6, 9];

/** An entry that zlib deflates, since it packs a script about 4% smaller than fflate does. */
class Entry extends ZipPassThrough {
  override mtime = FILE_DATE;
  readonly #packed: Uint8Array<ArrayBuffer>;

  constructor(path: string, bytes: Uint8Array) {
    super(path);
    const forms = [bytes, ...MEMORY_LEVELS.map((memLevel) => deflateRawSync(bytes, { level: 9, memLevel }))];
    const smallest = forms.reduce((best, form) => (form.length < best.length ? form : best));
    if (smallest !== bytes) this.compression = DEFLATED;
    this.#packed = new Uint8Array(smallest);
  }

  protected override process(): void {
    this.ondata(null, this.#packed, true);
  }
}

export function writeZip(files: Iterable<readonly [path: string, bytes: Uint8Array]>): Uint8Array {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [path, bytes] of files) {
    const entry = new Entry(path, bytes);
    zip.add(entry);
    entry.push(bytes, true);
  }
  zip.end();
  return concat(chunks);
}
