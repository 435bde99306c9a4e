/** Draws a scene with M3G. */
import * as m3g from "../../../runtime/apis/m3g/index.ts";
import { Image } from "../../../runtime/midp/lcdui/image.ts";
import { arrayOf, made } from "../../apis/m3g/making.ts";
import { barePhone } from "../phone.ts";
import { BACKGROUND, CAMERA, HEIGHT, UNIT, WIDTH } from "./scenes.ts";

const { CompositingMode, Fog, Image2D, Light, Material, Texture2D } = m3g;

function placed(node, { turn = [0, 0], place = [0, 0, 0] }) {
  made(node, { Translation: place, Orientation: [turn[0], 1, 0, 0] }).preRotate(turn[1], 0, 1, 0);
  return node;
}

function textureOf({ size, bytes, func, filter, levels, wrap, colour = 0 }) {
  return made(new Texture2D(new Image2D(Image2D.RGBA, size, size, Int8Array.from(bytes))), {
    Blending: Texture2D[`FUNC_${func}`],
    BlendColor: colour,
    Filtering: [Texture2D[`FILTER_${levels}`], Texture2D[`FILTER_${filter}`]],
    Wrapping: [Texture2D[`WRAP_${wrap}`], Texture2D[`WRAP_${wrap}`]],
  });
}

function meshOf({ shape, material, textures = [], fog, blending = "REPLACE", threshold = 0, localCamera = false }) {
  const vertices = made(new m3g.VertexBuffer(), {
    Positions: [arrayOf(3, shape.positions), UNIT, null],
    Normals: arrayOf(3, shape.normals),
    Colors: arrayOf(4, shape.colours, Int8Array),
  });
  const looks = made(new m3g.Appearance(), {
    CompositingMode: made(new CompositingMode(), { Blending: CompositingMode[blending], AlphaThreshold: threshold }),
    PolygonMode: made(new m3g.PolygonMode(), { LocalCameraLightingEnable: localCamera }),
  });
  for (const [unit, texture] of textures.entries()) {
    vertices.setTexCoords(unit, arrayOf(2, shape.coordinates), UNIT, null);
    looks.setTexture(unit, textureOf(texture));
  }
  if (fog) {
    const mode = fog.linear ? { Linear: fog.linear } : { Mode: Fog.EXPONENTIAL, Density: fog.density };
    looks.setFog(made(new Fog(), { Color: fog.colour, ...mode }));
  }
  if (material) {
    looks.setMaterial(made(new Material(), { Shininess: material.shininess }));
    for (const name of ["ambient", "diffuse", "emissive", "specular"]) {
      looks.getMaterial().setColor(Material[name.toUpperCase()], material[name]);
    }
  }
  const lengths = shape.strips.map((strip) => strip.length);
  return new m3g.Mesh(vertices, new m3g.TriangleStripArray(shape.strips.flat(), lengths), looks);
}

function lightOf({ mode, colour, attenuation = [1, 0, 0], angle = 45, exponent = 0 }) {
  return made(new Light(), {
    Mode: Light[mode],
    Color: colour,
    Attenuation: attenuation,
    SpotAngle: angle,
    SpotExponent: exponent,
  });
}

/** Gives a function that draws a frame and gives its RGBA bytes. */
export function onM3g({ meshes, lights = [] }) {
  const camera = made(new m3g.Camera(), { Perspective: CAMERA });
  const world = made(new m3g.World(), {
    ActiveCamera: camera,
    Background: made(new m3g.Background(), { Color: BACKGROUND }),
  });
  world.addChild(camera);
  for (const mesh of meshes) world.addChild(placed(meshOf(mesh), mesh));
  for (const light of lights) world.addChild(placed(lightOf(light), light));
  const [g3d, g] = barePhone().phone.enter(() => [
    m3g.Graphics3D.getInstance(),
    Image.createImage(WIDTH, HEIGHT).getGraphics(),
  ]);
  const bytes = new Uint8Array(g._surface.rgba.buffer);
  return () => {
    g3d.bindTarget(g);
    g3d.render(world);
    g3d.releaseTarget();
    return bytes;
  };
}
