import { expect, test } from "vitest";
import * as m3g from "../../../runtime/apis/m3g/index.ts";
import { arrayOf, groupOf, made, picture, square, squareBuffer, strip } from "./support.ts";

const { Background, CompositingMode, Image2D, Light, Material, PolygonMode, Texture2D } = m3g;
const [WHITE, RED, GREEN, BLUE] = [0xffffff, 0xff0000, 0xff00, 0xff];
const opaque = (rgb) => rgb | (0xff << 24);
const RED_AND_BLUE = () => new Image2D(Image2D.RGB, 2, 1, Int8Array.of(255, 0, 0, 0, 0, 255));
const pixelOf = (node) => picture(1, 1, (g3d) => g3d.render(node, null))[0];

/** The blue of the middle of a tiny square, under one light. */
function lit(
  settings,
  { at = [0, 0, 0], turn = 0, colours = { DIFFUSE: 200 }, shininess = 0, looks = {}, facing = 0 },
) {
  const material = made(new Material(), { Color: [Material.AMBIENT | Material.DIFFUSE, 0], Shininess: shininess });
  for (const [name, blue] of Object.entries(colours)) material.setColor(Material[name], blue);
  const mesh = made(square(0, { Material: material, ...looks }), {
    Scale: [1e-3, 1e-3, 1e-3],
    Orientation: [facing, 0, 1, 0],
  });
  const place = new m3g.Transform();
  place.postTranslate(...at);
  place.postRotate(turn, 0, 1, 0);
  return picture(1, 1, (g3d) => {
    g3d.setCamera(made(new m3g.Camera(), { Parallel: [1e-3, 1, -1, 1] }), null);
    g3d.addLight(made(new Light(), settings), place);
    g3d.render(groupOf(mesh), null);
  })[0];
}

test("each kind of light follows OpenGL's equation", () => {
  expect(lit({ Mode: Light.AMBIENT, Intensity: 0.5 }, { colours: { AMBIENT: 100, DIFFUSE: 9, EMISSIVE: 7 } })).toBe(57);
  expect(lit({}, { turn: 60 })).toBe(100);
  expect(lit({ Intensity: 2 }, {})).toBe(255);
  expect(lit({ Scope: 0 }, {})).toBe(0);
  // 200 * 0.8 / (1 + 0.2 * 5 + 0.08 * 25)
  expect(lit({ Mode: Light.OMNI, Attenuation: [1, 0.2, 0.08] }, { at: [3, 0, 4] })).toBe(40);
  // The square is 36.9 degrees off the cone's axis: 200 * 0.8 * 0.8 ** 2.
  expect(lit({ Mode: Light.SPOT, SpotAngle: 37, SpotExponent: 2 }, { at: [3, 0, 4] })).toBe(102);
  expect(lit({ Mode: Light.SPOT, SpotAngle: 36 }, { at: [3, 0, 4] })).toBe(0);
  // The halfway vector is 30 degrees off the normal: 200 * cos(30) ** 4.5.
  expect(lit({}, { turn: 60, colours: { SPECULAR: 200 }, shininess: 4.5 })).toBe(105);
});

test("a back is culled, dark or lit, as the polygon mode says", () => {
  const back = (mode) => lit({}, { facing: 180, looks: { PolygonMode: made(new PolygonMode(), mode) } });
  const both = { Culling: PolygonMode.CULL_NONE };
  expect([back({}), back(both), back({ ...both, TwoSidedLightingEnable: true })]).toEqual([WHITE, 0, 200]);
});

test("flat shading takes each triangle's third colour", () => {
  const mesh = square(0, { PolygonMode: made(new PolygonMode(), { Shading: PolygonMode.SHADE_FLAT }) });
  mesh.getVertexBuffer().setColors(arrayOf(3, [0, 0, 1, 0, 0, 2, 0, 0, 3, 0, 0, 200], Int8Array));
  expect(picture(2, 1, (g3d) => g3d.render(mesh, null))).toEqual([3, 200]);
});

test("layers come in order, and in a layer what is blended comes last, with its inherited alpha", () => {
  const mode = (Blending) => made(new CompositingMode(), { Blending, DepthTestEnable: false });
  const over = square(opaque(RED), { Layer: 1, CompositingMode: mode(CompositingMode.REPLACE) });
  expect(pixelOf(groupOf(over, square(opaque(BLUE))))).toBe(RED);
  const veil = made(square(opaque(RED), { CompositingMode: mode(CompositingMode.ALPHA) }), { AlphaFactor: 0.4 });
  expect(pixelOf(groupOf(made(groupOf(veil), { AlphaFactor: 0.5 }), square(opaque(BLUE))))).toBe(0x3300cc);
});

test("what is disabled, out of scope or without an appearance is not drawn", () => {
  const hidden = made(groupOf(square(0)), { RenderingEnable: false });
  expect(pixelOf(groupOf(hidden, made(square(0), { Scope: 0 }), made(square(0), { Appearance: [0, null] })))).toBe(
    WHITE,
  );
});

test.each([
  ["FUNC_REPLACE", 51],
  ["FUNC_MODULATE", 20],
  ["FUNC_ADD", 151],
  ["FUNC_DECAL", 90],
  ["FUNC_BLEND", 120],
])("%s of a texel of 51 at a fifth's alpha, on 100, with a blend colour of 200, is %i", (name, blue) => {
  const texture = new Texture2D(new Image2D(Image2D.RGBA, 1, 1, Int8Array.of(0, 0, 51, 51)));
  expect(pixelOf(square(100, { Texture: [0, made(texture, { Blending: Texture2D[name], BlendColor: 200 })] }))).toBe(
    blue,
  );
});

test("fog goes by the distance from the camera", () => {
  const foggy = (settings) =>
    pixelOf(groupOf(made(square(200, { Fog: made(new m3g.Fog(), settings) }), { Translation: [0, 0, -2] })));
  expect(foggy({ Linear: [1, 6], Color: 100 })).toBe(180);
  expect(foggy({ Mode: m3g.Fog.EXPONENTIAL, Density: 0.5 })).toBe(Math.round(200 / Math.E));
});

test("a background's crop fills the viewport, with a border or repeating", () => {
  const row = (mode) =>
    picture(4, 1, (g3d) =>
      g3d.clear(
        made(new Background(), { Color: GREEN, Image: RED_AND_BLUE(), Crop: [-1, 0, 4, 1], ImageMode: [mode, mode] }),
      ),
    );
  expect(row(Background.BORDER)).toEqual([GREEN, RED, BLUE, GREEN]);
  expect(row(Background.REPEAT)).toEqual([BLUE, RED, BLUE, RED]);
});

test("a sprite is centred, scaled by the scene or not, mirrored, and empty outside its image", () => {
  const row = (scaled, settings) => {
    const sprite = made(new m3g.Sprite3D(scaled, RED_AND_BLUE(), new m3g.Appearance()), {
      Scale: [2, 2, 2],
      ...settings,
    });
    return picture(4, 1, (g3d) => g3d.render(groupOf(sprite), null));
  };
  expect(row(false, {})).toEqual([WHITE, RED, BLUE, WHITE]);
  expect(row(true, {})).toEqual([RED, RED, BLUE, BLUE]);
  expect(row(true, { Crop: [0, 0, -4, 1] })).toEqual([WHITE, WHITE, BLUE, RED]);
});

test("3D obeys the origin and the clip of a Graphics, and keeps what 2D drew", () => {
  const pixels = picture(5, 1, (g3d, image) => {
    const g = image.getGraphics();
    g.setColor(GREEN);
    g.fillRect(0, 0, 5, 1);
    g.translate(1, 0);
    g.setClip(1, 0, 2, 1);
    g3d.releaseTarget();
    g3d.bindTarget(g);
    expect([g3d.getViewportX(), g3d.getViewportWidth()]).toEqual([1, 2]);
    g3d.setViewport(0, 0, 4, 1);
    g3d.render(square(-1, { Texture: [0, new Texture2D(RED_AND_BLUE())] }), null);
  });
  expect(pixels).toEqual([GREEN, GREEN, RED, BLUE, GREEN]);
});

test("an image that is rendered to shows at once as a texture, mipmaps and alpha included", () => {
  const image = new Image2D(Image2D.RGBA, 4, 4);
  const texture = made(new Texture2D(image), { Filtering: [Texture2D.FILTER_NEAREST, Texture2D.FILTER_NEAREST] });
  const looks = {
    Texture: [0, texture],
    CompositingMode: made(new CompositingMode(), { Blending: CompositingMode.ALPHA }),
  };
  const pixels = picture(1, 1, (g3d) => {
    const screen = g3d.getTarget();
    g3d.render(square(-1, looks), null);
    for (const [target, mesh] of [
      [image, square(0x330000ff)],
      [screen, square(-1, looks)],
    ]) {
      g3d.releaseTarget();
      g3d.bindTarget(target);
      g3d.render(mesh, null);
    }
  });
  expect(pixels).toEqual([0xccccff]);
});

test("a world clears the view, and leaves its camera and enabled lights current", () => {
  const world = made(new m3g.World(), { Background: made(new Background(), { Color: BLUE }), Translation: [9, 9, 9] });
  const [camera, light] = [made(new m3g.Camera(), { Translation: [1, 0, 0] }), new Light()];
  for (const node of [camera, light, made(new Light(), { RenderingEnable: false })]) world.addChild(node);
  world.setActiveCamera(camera);
  const pixels = picture(2, 1, (g3d) => {
    g3d.render(world);
    expect([g3d.getCamera(null), g3d.getLightCount(), g3d.getLight(0, null)]).toEqual([camera, 1, light]);
    g3d.render(squareBuffer(RED), strip(), new m3g.Appearance(), null);
  });
  expect(pixels).toEqual([RED, BLUE]);
});
