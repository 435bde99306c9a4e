/** Checks the shape of parsed JSON, and names the first fault. */
import { FormatError } from "../formats/format-error.ts";

export type Fields = Readonly<Record<string, unknown>>;

/** Checks that `json` has each of the example's fields, with a value of the same type. */
export function like<Shape extends object>(example: Shape, json: unknown, name: string): Shape {
  const fields: Fields = Object(json);
  for (const [key, value] of Object.entries(example)) {
    const found = fields[key];
    if (typeof found !== typeof value || found === null || found === Infinity) {
      throw new FormatError(`${name} has no usable "${key}"`);
    }
  }
  return fields as Shape;
}

export function list(json: unknown, name: string): unknown[] {
  if (!Array.isArray(json)) throw new FormatError(`${name} is not a list`);
  return json;
}
