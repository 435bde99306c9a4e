import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as m3g from "../../../runtime/apis/m3g/index.ts";
import { signed } from "../../../runtime/formats/bytes.ts";
import { encodePng } from "../../../runtime/formats/image/png-writer.ts";
import { Integer } from "../../../runtime/java/lang/integer.ts";
import { IOException, RuntimeException } from "../../../runtime/java/lang/throwable.ts";
import { onPhone } from "../../support/phone.ts";
import { EVERYTHING, fileOf, ints, node, plain, text } from "./files.ts";
import { expectNear, picture, read } from "./support.ts";

const load = (bytes) => m3g.Loader.load(signed(bytes), 0);
const loadFrom = (files, name) => onPhone(() => m3g.Loader.load(name), { files });
const png = (pixel, indexed = false) => encodePng({ width: 1, height: 1, pixels: Int32Array.of(pixel) }, { indexed });

test.each([false, true])("every type of object is read (compressed: %s)", (packs) => {
  const [world, ...others] = load(fileOf(EVERYTHING, { packs }));
  expect(others).toEqual([]);
  expect([...world.getUserObject().get(new Integer(77))]).toEqual([8, 9]);
  expect(world.find(11).getLayer()).toBe(-1);
  expect(world.find(10).getColor(m3g.Material.DIFFUSE)).toBe(0xff040506 | 0);
  expect(world.find(14).getDefaultColor()).toBe(0x04010203);
  expect(read(world.find(17), "getWeights", 1)).toEqual([0.5]);
  expect(world.find(19).getBoneVertices(world.find(18), null, null)).toBe(2);
  expect(world.find(21).getAlignmentReference(m3g.Node.Z_AXIS)).toBe(world.getActiveCamera());
  expect(world.find(22).getSpotAngle()).toBe(30);
  world.getBackground().setImage(null);
  expect(picture(2, 1, (g3d) => g3d.render(world))).toEqual([0xff0000, 0xff]);
  world.animate(200);
  expectNear(read(world.find(18), "getTranslation", 3), [2, 0, 1]);
});

test("a file may lie inside a larger array, and may overstate its size by less than a section", () => {
  const file = fileOf([[9, node(5), ints(0)]], { overstated: 3 });
  expect(m3g.Loader.load(Int8Array.of(1, 2, ...file, 3), 2)[0].getUserID()).toBe(5);
});

test("external references are relative to their file, and bring its first root", () => {
  const files = {
    "levels/a.m3g": fileOf([
      [255, text("../parts/b.m3g")],
      [3, plain(), 0, ints(0, 0, 0, 0, 1, 2)],
    ]),
    "parts/b.m3g": fileOf([
      [255, text("c.png")],
      [17, plain(), 0, 0, ints(2), [0, 0, 0], 227, 241, 241, 208, 210],
    ]),
    "parts/c.png": png(-1),
  };
  expect(loadFrom(files, "/levels/a.m3g").map((root) => root.getTexture(0).getImage().getWidth())).toEqual([1]);
});

test("a PNG's format follows its colour type and transparency", () => {
  const formats = [png(-1), png(0), png(-1, true), png(0, true)].map((bytes) => load(bytes)[0].getFormat());
  expect(formats).toEqual([m3g.Image2D.RGB, m3g.Image2D.RGBA, m3g.Image2D.RGB, m3g.Image2D.RGBA]);
  const grey = load(readFileSync(new URL("../../fixtures/m3g/grey.png", import.meta.url)))[0];
  expect([grey.getFormat(), grey.isMutable()]).toEqual([m3g.Image2D.LUMINANCE, false]);
});

test.each([
  [/format 2\.0/, fileOf(EVERYTHING, { version: 2 })],
  [/cut short/, fileOf(EVERYTHING).subarray(0, 42)],
  [/checksum/, fileOf(EVERYTHING).with(99, 0x55)],
  [/no objects/, fileOf([])],
  [/23 is not a type/, fileOf([[23]])],
  [/object 2 is missing/, fileOf([[9, node(), ints(1, 2)]])],
  [/object 2 is too long/, fileOf([[9, node(), ints(0), 0]])],
  [/not a valid culling/, fileOf([[8, plain(), 0, 165, 168, 0, 0, 0]])],
  [/more memory/, fileOf(Array(99).fill([10, plain(), 99, 1, ints(2048, 2048)]))],
  [/leads back to itself/, fileOf([[255, text("a.m3g")]])],
  [/no file \/b\.png/, fileOf([[255, text("b.png")]])],
  [/no network/, fileOf([[255, text("http://example.com/b.png")]])],
  [/neither an image nor/, Uint8Array.of(1, 2, 3)],
])("a bad file is an IOException that says %s", (message, bytes) => {
  const act = () => loadFrom({ "a.m3g": bytes }, "/a.m3g");
  expect(act).toThrow(expect.toSatisfy((error) => error instanceof IOException && message.test(error.message)));
});

const RUNS = Number(process.env.FUZZ_RUNS ?? 400);
const byte = fc.oneof(fc.constantFrom(0, 1, 127, 128, 255), fc.nat(25), fc.nat(255));
const changes = fc.array(fc.tuple(fc.nat(), fc.nat(), byte), { minLength: 1, maxLength: 3 });

test("with any bytes changed behind a right checksum, a file is refused, or can be used", () => {
  let loaded = 0;
  fc.assert(
    fc.property(changes, (list) => {
      const objects = EVERYTHING.map((object) => object.flat(9));
      for (const [which, at, value] of list) {
        const object = objects[which % objects.length];
        object[at % object.length] = value;
      }
      picture(8, 8, (g3d) => {
        let roots = [];
        try {
          roots = load(fileOf(objects));
          loaded++;
        } catch (error) {
          expect(error).toBeInstanceOf(IOException);
        }
        try {
          for (const world of roots.filter((root) => root instanceof m3g.World)) {
            world.animate(300);
            g3d.render(world.duplicate());
            world.pick(-1, 0.5, 0.5, world.getActiveCamera(), null);
            world.align(null);
          }
        } catch (error) {
          expect(error).toBeInstanceOf(RuntimeException);
        }
      });
    }),
    { numRuns: RUNS },
  );
  expect(loaded).toBeGreaterThan(RUNS / 10);
});

test("a compressed file that is cut or changed anywhere is an IOException", () => {
  const file = fileOf(EVERYTHING, { packs: true });
  for (let at = 1; at < file.length; at++) {
    expect(() => load(file.subarray(0, at))).toThrow(IOException);
    expect(() => load(file.with(at, file[at] ^ 16))).toThrow(IOException);
  }
});
