/** Short ways to make objects, which also run in a page. */
import * as m3g from "../../../runtime/apis/m3g/index.ts";

/** Calls setters by name, as `made(new Fog(), { Linear: [1, 2], Color: 0xff })`. */
export function made(object, settings) {
  for (const [name, value] of Object.entries(settings)) object[`set${name}`](...[value].flat());
  return object;
}

export function arrayOf(components, values, Type = Int16Array) {
  const array = new m3g.VertexArray(values.length / components, components, Type.BYTES_PER_ELEMENT);
  array.set(0, values.length / components, Type.from(values));
  return array;
}
