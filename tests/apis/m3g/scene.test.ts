import { expect, test } from "vitest";
import * as m3g from "../../../runtime/apis/m3g/index.ts";
import { arrayOf, expectNear, groupOf, made, picture, read, square, squareBuffer, strip } from "./support.ts";

const { Image2D, PolygonMode } = m3g;

function hitOf(group, ...ray) {
  const hit = new m3g.RayIntersection();
  return group.pick(-1, ...ray, hit) ? hit : null;
}
const depthAt = (mesh, x, y) => 10 - hitOf(mesh.getParent() ?? groupOf(mesh), x, y, 10, 0, 0, -1).getDistance();

function skinned(...bones) {
  return new m3g.SkinnedMesh(squareBuffer(), strip(), new m3g.Appearance(), groupOf(...bones));
}

test("a strip's odd triangles are turned round", () => {
  const strips = new m3g.TriangleStripArray([2, 0, 1, 4, 9, 8, 7], [4, 3]);
  expect(read(strips, "getIndices", strips.getIndexCount())).toEqual([2, 0, 1, 1, 0, 4, 9, 8, 7]);
});

test("find and getReferences follow references down, and not to a parent", () => {
  const Fog = made(new m3g.Fog(), { UserID: 7 });
  const mesh = square(0, { Fog });
  const root = made(groupOf(mesh), { UserID: 1 });
  expect([root.find(7), root.find(1), mesh.find(1)]).toEqual([Fog, root, null]);
  const references = [null, null, null];
  expect(mesh.getReferences(references)).toBe(3);
  expect(references).toEqual([mesh.getVertexBuffer(), mesh.getIndexBuffer(0), mesh.getAppearance(0)]);
});

test("a duplicate has its own nodes, shares the rest, and is of the API's class", () => {
  class Level extends m3g.World {
    secret = 1;
  }
  const [world, camera, mesh, notes] = [new Level(), new m3g.Camera(), square(0), [1]];
  for (const child of [camera, mesh]) world.addChild(child);
  made(world, { ActiveCamera: camera }).setUserObject(notes);
  mesh.setAlignment(camera, m3g.Node.ORIGIN, null, m3g.Node.NONE);
  const copy = world.duplicate();
  copy.getChild(1).translate(1, 0, 0);
  expect([copy.constructor, copy.secret]).toEqual([m3g.World, undefined]);
  expect(copy.getUserObject()).toBe(notes);
  expect(copy.getActiveCamera()).toBe(copy.getChild(0));
  expect(copy.getChild(1).getAlignmentReference(m3g.Node.Z_AXIS)).toBe(copy.getChild(0));
  expect(copy.getChild(1).getVertexBuffer()).toBe(mesh.getVertexBuffer());
  expect(read(mesh, "getTranslation", 3)).toEqual([0, 0, 0]);
  expect(mesh.duplicate().getParent()).toBeNull();
});

test("a morph is the base plus each weighted difference", () => {
  const targetAt = (z) =>
    made(new m3g.VertexBuffer(), { Positions: [arrayOf(3, [-1, -1, z, 1, -1, z, -1, 1, z, 1, 1, z]), 9, null] });
  const mesh = new m3g.MorphingMesh(squareBuffer(), [targetAt(4), targetAt(-8)], strip(), new m3g.Appearance());
  mesh.setWeights([0.5, -0.25]);
  expect(depthAt(mesh, 0, 0)).toBeCloseTo(4);
});

test("a skinned vertex follows its bones from their rest by their weights, in a duplicate too", () => {
  const [light, heavy] = [made(new m3g.Group(), { Translation: [5, 5, 5] }), new m3g.Group()];
  const mesh = skinned(light, heavy);
  mesh.addTransform(light, 1, 0, 2);
  mesh.addTransform(heavy, 3, 1, 1);
  light.translate(0, 0, 4);
  const copy = mesh.duplicate();
  heavy.translate(0, 0, 4);
  expectNear([depthAt(copy, -1, -1), depthAt(copy, 1, -1), depthAt(copy, 1, 1), depthAt(mesh, 1, -1)], [4, 1, 0, 4]);
  const [indices, weights] = [new Int32Array(2), new Float32Array(2)];
  expect([mesh.getBoneVertices(light, indices, weights), ...indices, ...weights]).toEqual([2, 0, 1, 1, 0.25]);
});

test("a vertex follows only its four heaviest bones", () => {
  const bones = [3, 1, 2, 4, 11].map((weight) => made(new m3g.Group(), { UserID: weight }));
  const mesh = skinned(...bones);
  for (const bone of bones) mesh.addTransform(bone, bone.getUserID(), 0, 1);
  const shares = bones.map((bone) => {
    const weights = [0];
    mesh.getBoneVertices(bone, [0], weights);
    return weights[0];
  });
  expectNear(shares, [0.15, 0, 0.1, 0.2, 0.55]);
});

test("a pick finds the nearest front, in lengths of the ray, with its normal and texture coordinates", () => {
  const [far, near] = [square(0), made(square(0), { Translation: [0, 0, 2], Scale: [2, 2, 2] })];
  const group = groupOf(far, near);
  const hit = hitOf(group, 1, 0, 10, 0, 0, -2);
  expect(hit.getIntersected()).toBe(near);
  expectNear([hit.getDistance(), hit.getNormalZ(), hit.getTextureS(0), hit.getTextureT(0)], [4, 1, 0.75, 0.5]);
  expect(hitOf(group, 0, 0, -10, 0, 0, 1)).toBeNull();
  far.getAppearance(0).setPolygonMode(made(new PolygonMode(), { Winding: PolygonMode.WINDING_CW }));
  expect(hitOf(group, 0, 0, -10, 0, 0, 1).getIntersected()).toBe(far);
  near.setPickingEnable(false);
  expect(hitOf(group, 0, 0, 10, 0, 0, -1)).toBeNull();
});

test("a pick through a camera starts on its near plane, and goes through a sprite's holes", () => {
  const camera = made(new m3g.Camera(), { Perspective: [90, 1, 1, 11], Translation: [0, 0, 6] });
  const looks = made(new m3g.Appearance(), {
    CompositingMode: made(new m3g.CompositingMode(), { AlphaThreshold: 0.5 }),
  });
  const sprite = new m3g.Sprite3D(true, new Image2D(Image2D.ALPHA, 2, 1, Int8Array.of(0, -1)), looks);
  const wall = square(0);
  const group = groupOf(camera, wall, made(sprite, { Translation: [0, 0, 4] }));
  const [left, right] = [0.4375, 0.5625].map((x) => hitOf(group, x, 0.5, camera));
  expect(left.getIntersected()).toBe(wall);
  expect(right.getIntersected()).toBe(sprite);
  expectNear([left.getDistance(), right.getDistance(), right.getTextureS(0)], [0.5, 0.1, 0.75]);
  expectNear(read(right, "getRay", 6), [0.125, 0, 5, 1.25, 0, -10]);
});

const [NULL, ARGUMENT, STATE, INDEX] = ["NullPointer", "IllegalArgument", "IllegalState", "IndexOutOfBounds"];
const drawing = (draw) => () => picture(1, 1, draw);
const withAlpha = () => made(new m3g.Background(), { Image: new Image2D(Image2D.RGBA, 1, 1) });

test.each([
  ["a world as a child", ARGUMENT, () => groupOf(new m3g.World())],
  ["a second parent", ARGUMENT, () => groupOf(groupOf(square(0)).getChild(0))],
  ["a cycle", ARGUMENT, (root = groupOf(new m3g.Group())) => root.getChild(0).addChild(root)],
  ["a null submesh", NULL, () => new m3g.Mesh(squareBuffer(), [null], null)],
  ["too few appearances", ARGUMENT, () => new m3g.Mesh(squareBuffer(), [strip()], [])],
  ["a layer of 64", INDEX, () => new m3g.Appearance().setLayer(64)],
  ["a third texture unit", INDEX, () => new m3g.Appearance().getTexture(2)],
  ["a texture three wide", ARGUMENT, () => new m3g.Texture2D(new Image2D(Image2D.RGB, 3, 4))],
  ["null pixels", NULL, () => new Image2D(Image2D.RGB, 1, 1, null)],
  [
    "writing an immutable image",
    STATE,
    (bytes = Int8Array.of(0)) => new Image2D(96, 1, 1, bytes).set(0, 0, 1, 1, bytes),
  ],
  ["an image of 40 gigabytes", "OutOfMemory", () => new Image2D(Image2D.RGB, 1e5, 1e5)],
  ["bytes for shorts", STATE, () => arrayOf(2, [0, 0]).set(0, 1, new Int8Array(2))],
  ["vertices past the end", INDEX, () => arrayOf(2, [0, 0]).get(1, 1, new Int16Array(2))],
  ["arrays of two lengths", ARGUMENT, () => squareBuffer().setNormals(arrayOf(3, [0, 0, 1]))],
  ["an index of 65536", INDEX, () => new m3g.TriangleStripArray([0, 1, 65536], [3])],
  ["a rotation without an axis", ARGUMENT, () => new m3g.Transform().postRotate(1, 0, 0, 0)],
  ["no attenuation", ARGUMENT, () => new m3g.Light().setAttenuation(0, 0, 0)],
  ["a bone from elsewhere", ARGUMENT, () => skinned().addTransform(new m3g.Group(), 1, 0, 1)],
  ["a ray without a direction", ARGUMENT, () => hitOf(groupOf(), 0, 0, 0, 0, 0, 0)],
  ["a camera from elsewhere", STATE, () => hitOf(groupOf(), 0, 0, new m3g.Camera())],
  ["binding twice", STATE, drawing((g3d, image) => g3d.bindTarget(image.getGraphics()))],
  ["a world without a camera", STATE, drawing((g3d) => g3d.render(new m3g.World()))],
  ["rendering a light", ARGUMENT, drawing((g3d) => g3d.render(new m3g.Light(), null))],
  ["an RGBA background on the screen", ARGUMENT, drawing((g3d) => g3d.clear(withAlpha()))],
  ["no positions", STATE, drawing((g3d) => g3d.render(new m3g.VertexBuffer(), strip(), new m3g.Appearance(), null))],
  [
    "an index past the buffer",
    STATE,
    drawing((g3d) => g3d.render(squareBuffer(), new m3g.TriangleStripArray(2, [3]), new m3g.Appearance(), null)),
  ],
  [
    "removing a bone",
    ARGUMENT,
    (bone = new m3g.Group()) => {
      skinned(bone).addTransform(bone, 1, 0, 1);
      bone.getParent().removeChild(bone);
    },
  ],
])("%s is refused with %s", (_, exception, act) => {
  expect(() => act()).toThrow(expect.toSatisfy((error) => error.constructor.name.startsWith(exception)));
});
