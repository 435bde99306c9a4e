/** Primitives, projections, effects and command lists, against pictures worked by hand from the API's documents. */
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  AffineTrans,
  MascotGraphics3D as G,
  MascotLight,
  Texture,
  Vector3D,
} from "../../../runtime/apis/mascot/index.ts";
import { IllegalArgumentException, IllegalStateException } from "../../../runtime/java/lang/throwable.ts";
import { argbOf } from "../../support/sketch.ts";
import { bmpFile, moved, rendered, sketch3d } from "./support.ts";

const QUAD = G.PRIMITVE_QUADS | G.PDATA_COLOR_PER_FACE;
const LIT = QUAD | G.PATTR_LIGHTING;
const SPRITE = G.PRIMITVE_POINT_SPRITES | G.PDATA_POINT_SPRITE_PARAMS_PER_CMD;
const box = (left, top, right, bottom, z = 0) => [left, top, z, right, top, z, right, bottom, z, left, bottom, z];
const digit = (n) => ({ colours: [n * 0x010203] });
const colours = (width, draw) => argbOf(rendered(width, 1, draw)).map((argb) => argb & 0xffffff);

test("polygons are painted from the farthest, and marks over them all", () => {
  const picture = sketch3d(4, 1, ({ put }) => {
    put(G.PRIMITVE_POINTS | G.PDATA_COLOR_PER_COMMAND, [0, 0, 900], digit(3));
    put(QUAD, box(0, 0, 2, 1, -5), digit(1));
    put(QUAD, box(0, 0, 3, 1, 9), digit(2));
  });
  expect(picture).toEqual(["312."]);
});

test("a line has both of its ends", () => {
  const picture = sketch3d(5, 3, ({ put }) =>
    put(G.PRIMITVE_LINES | G.PDATA_COLOR_PER_COMMAND, [0, 0, 0, 2, 2, 0, 4, 2, 0, 4, 1, 0], { count: 2 }),
  );
  expect(picture).toEqual(["#....", ".#..#", "..#.#"]);
});

test("the clip and the translation of the Graphics apply", () => {
  const picture = sketch3d(5, 1, ({ g, put }) => {
    g.setClip(0, 0, 3, 1);
    g.translate(1, 0);
    put(QUAD, box(0, 0, 9, 1));
  });
  expect(picture).toEqual([".##.."]);
});

test.for([
  ["setScale", [2048, 4096], "....##.."],
  ["setParallelSize", [32, 1], "....#..."],
  ["setPerspective", [1, 100, 1024], "....##.."],
  ["setPerspective", [2, 100, 8 * 4096, 4096], "....#..."],
  ["setPerspective", [9, 100, 1024], "........"],
  ["setPerspective", [1, 7, 1024], "........"],
])("%s%j projects a width of 4 at a distance of 8", ([method, values, row]) => {
  const picture = sketch3d(8, 1, ({ layout, put }) => {
    layout.setCenter(4, 0);
    layout[method](...values);
    put(QUAD, box(0, 0, 4, 9, 8));
  });
  expect(picture).toEqual([row]);
});

test("a floor that passes behind the eye is cut at the near plane", () => {
  const picture = sketch3d(8, 5, ({ layout, put }) => {
    layout.setPerspective(4, 100, 1024);
    put(QUAD, [-99, 3, -50, 99, 3, -50, 99, 3, 12, -99, 3, 12]);
  });
  expect(picture.map((row) => row[3]).join("")).toBe(".##..");
});

test.for([
  [G.PATTR_BLEND_HALF, true, 0x506070],
  [G.PATTR_BLEND_ADD, true, 0xa0c0e0],
  [G.PATTR_BLEND_SUB, true, 0x604020],
  [G.PATTR_BLEND_ADD, false, 0x204060],
])("blend %i with transparency %s", ([blend, enabled, expected]) => {
  const row = colours(1, ({ effect, put }) => {
    effect.setTransparency(enabled);
    put(QUAD, box(0, 0, 1, 1, 5), { colours: [0x808080] });
    put(QUAD | blend, box(0, 0, 1, 1), { colours: [0x204060] });
  });
  expect(row).toEqual([expected]);
});

test("light is the ambient part and the cosine's share of the parallel part", () => {
  const row = colours(3, ({ effect, put }) => {
    effect.setLight(new MascotLight(new Vector3D(0, 0, 9), 2048, 1024));
    const normals = [0, 0, -4096, 4, 0, -3, 0, 0, 4096];
    const boxes = [0, 1, 2].flatMap((x) => box(x, 0, x + 1, 1));
    put(LIT | G.PDATA_NORMAL_PER_FACE, boxes, { count: 3, normals, colours: [255, 255, 255] });
  });
  expect(row).toEqual([0.75, 0.55, 0.25].map((share) => Math.round(share * 255)));
});

test("toon shading has two levels, which meet inside a polygon", () => {
  const row = colours(4, ({ effect, put }) => {
    effect.setLight(new MascotLight());
    effect.setShadingType(1);
    effect.setToonParams(64, 200, 50);
    const normals = [1, 0, 0, 0, 0, -1, 0, 0, -1, 1, 0, 0];
    put(LIT | G.PDATA_NORMAL_PER_VERTEX, box(0, 0, 4, 1), { normals, colours: [255] });
  });
  expect(row).toEqual([50, 200, 200, 200]);
});

test("a sphere map is added, at the place that the normal points to", () => {
  const picture = sketch3d(1, 1, ({ effect, put }) => {
    effect.setLight(new MascotLight());
    effect.setSphereTexture(new Texture(bmpFile(["12", "34"]), false));
    put(QUAD | G.PATTR_SPHERE_MAP | G.PDATA_NORMAL_PER_FACE, box(0, 0, 1, 1), { normals: [-1, 1, -1], ...digit(5) });
  });
  expect(picture).toEqual(["8"]);
});

test.for([
  [G.PATTR_COLORKEY, ".#"],
  [0, "##"],
])("the key is an entry of the palette, not a colour: %i", ([key, row]) => {
  const texture = new Texture(bmpFile(["01"], [0, 0]), true);
  const command = G.PRIMITVE_QUADS | G.PDATA_TEXURE_COORD | key;
  const picture = sketch3d(2, 1, ({ put }) =>
    put(command, box(0, 0, 2, 1), { texture, texels: [0, 0, 2, 0, 2, 1, 0, 1] }),
  );
  expect(picture).toEqual([row]);
});

test.for([
  [4, 0, G.POINT_SPRITE_LOCAL_SIZE, [".12.", ".34."]],
  [4, 1024, G.POINT_SPRITE_LOCAL_SIZE, [".31.", ".42."]],
  [4, 0, G.POINT_SPRITE_PIXEL_SIZE | G.POINT_SPRITE_NO_PERS, ["1122", "3344"]],
  [8, 0, G.POINT_SPRITE_PIXEL_SIZE, [".12.", ".34."]],
  [1, 0, G.POINT_SPRITE_NO_PERS, [".12.", ".34."]],
])("a sprite of size %i and angle %i, with flags %i", ([size, angle, flags, rows]) => {
  const picture = sketch3d(4, 2, ({ layout, put }) => {
    layout.setCenter(2, 1);
    layout.setPerspective(1, 100, 1024);
    const texture = new Texture(bmpFile(["12", "34"]), true);
    put(SPRITE, [0, 0, 4], { texture, texels: [size, size, angle, 0, 0, 2, 2, flags] });
  });
  expect(picture).toEqual(rows);
});

test("a command list chooses textures, matrices and clips, and flushes", () => {
  const textured = [G.PRIMITVE_QUADS | G.PDATA_TEXURE_COORD | (1 << 16), box(0, 0, 3, 1), Array(8).fill(0)];
  const list = [
    [G.COMMAND_LIST_VERSION_1_0, G.COMMAND_NOP | 2, -1, -1, G.COMMAND_CENTER, 1, 0, textured, G.COMMAND_FLUSH],
    [G.COMMAND_TEXTURE_INDEX | 1, G.COMMAND_AFFINE_INDEX | 0, G.COMMAND_CLIP, 0, 0, 5, 1, textured, G.COMMAND_END, -1],
  ];
  const picture = sketch3d(7, 1, ({ g3, layout, effect }) => {
    layout.setAffineTrans([new AffineTrans(moved(2, 0, 50))]);
    const textures = ["1", "2"].map((row) => new Texture(bmpFile([row]), true));
    g3.drawCommandList(textures, 0, 0, layout, effect, list.flat(3));
  });
  expect(picture).toEqual([".1122.."]);
});

test("a command list sets its own light", () => {
  const light = [
    G.COMMAND_ATTRIBUTE | G.ENV_ATTR_LIGHTING,
    G.COMMAND_AMBIENT_LIGHT,
    1024,
    G.COMMAND_DIRECTION_LIGHT,
    1,
    0,
    0,
    2048,
  ];
  const quad = [LIT | G.PDATA_NORMAL_PER_FACE | (1 << 16), ...box(0, 0, 1, 1), -4096, 0, 0, 255];
  const list = [G.COMMAND_LIST_VERSION_1_0, ...light, ...quad, G.COMMAND_END];
  expect(colours(1, ({ g3, layout, effect }) => g3.drawCommandList(null, 0, 0, layout, effect, list))).toEqual([191]);
});

test("any command list is run or refused, and stays inside the clip", () => {
  const command = fc.constantFrom(
    ...Object.keys(G)
      .filter((name) => /^(COMMAND|PRIMITVE)/.test(name))
      .map((name) => G[name]),
  );
  const numbers = fc.array(fc.oneof(fc.integer({ min: -9, max: 9 }), fc.integer()), { minLength: 40, maxLength: 40 });
  const step = fc.tuple(command, fc.noBias(fc.nat(0x3fff)), numbers);
  const texture = new Texture(bmpFile(["123"]), true);
  const property = fc.property(step, fc.boolean(), ([kind, flags, rest], perspective) => {
    const list = [G.COMMAND_LIST_VERSION_1_0, kind | flags | (1 << 16), ...rest];
    const picture = sketch3d(6, 3, ({ g, g3, layout, effect }) => {
      g.setClip(1, 1, 4, 1);
      if (perspective) layout.setPerspective(1, 99, 900);
      try {
        g3.drawCommandList(texture, 0, 0, layout, effect, list);
      } catch (error) {
        expect(error).toBeInstanceOf(IllegalArgumentException);
      }
    });
    expect(picture.join("")).toMatch(/^\.{7}.{4}\.{7}$/);
  });
  fc.assert(property, { numRuns: 500 });
});

test("misuse throws what the API says, and a disposed Graphics3D draws nothing", () => {
  const picture = sketch3d(1, 1, ({ g, g3, layout, effect, put }) => {
    expect(() => g3.bind(g)).toThrow(IllegalStateException);
    expect(() => new G().flush()).toThrow(IllegalStateException);
    expect(() => put(QUAD, [0, 0, 0])).toThrow("too short");
    expect(() => put(QUAD, [], { count: 256 })).toThrow("from 1 to 255");
    expect(() => put(-1, [])).toThrow("no such command");
    expect(() => g3.drawCommandList(null, 0, 0, layout, effect, [G.COMMAND_END])).toThrow("version");
    expect(() => layout.setPerspective(5, 5, 512)).toThrow(IllegalArgumentException);
    expect(() => effect.setSphereTexture(new Texture(bmpFile(["1"]), true))).toThrow(IllegalArgumentException);
    g3.dispose();
    put(QUAD, box(0, 0, 1, 1));
  });
  expect(picture).toEqual(["."]);
});
