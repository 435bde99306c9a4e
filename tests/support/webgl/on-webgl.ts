/** Draws a scene with WebGL. The shaders are OpenGL 1.3's fixed pipeline, and share no code with the runtime. */
import { BACKGROUND, CAMERA, HEIGHT, UNIT, WIDTH } from "./scenes.ts";

const float = (value) => value.toFixed(9);
const channels = (rgb) => [16, 8, 0].map((shift) => ((rgb >> shift) & 255) / 255);
const vec3 = (values) => `vec3(${values.map(float)})`;
const rgb = (colour) => vec3(channels(colour));

function turned({ turn = [0, 0] }) {
  const matrix = new DOMMatrix().rotateAxisAngle(0, 1, 0, turn[1]).rotateAxisAngle(1, 0, 0, turn[0]);
  return `mat3(mat4(${[...matrix.toFloat64Array()].map(float)}))`;
}

function lighting(light, { material, localCamera }) {
  const { mode, colour, place = [0, 0, 0], attenuation = [1, 0, 0], angle, exponent } = light;
  if (mode === "AMBIENT") return `colour.rgb += ${rgb(material.ambient)} * ${rgb(colour)};`;
  const cone = () =>
    `strength *= dot(l, axis) < cos(radians(${float(angle)})) ? 0. : pow(dot(l, axis), ${float(exponent)});`;
  return `{
    vec3 axis = ${turned(light)}[2], l = ${mode === "DIRECTIONAL" ? "axis" : `${vec3(place)} - eye`};
    float strength = 1. / dot(${vec3(attenuation)}, vec3(1., length(l), dot(l, l)));
    l = normalize(l);
    ${mode === "SPOT" ? cone() : ""}
    vec3 h = normalize(l + ${localCamera ? "normalize(-eye)" : "vec3(0., 0., 1.)"});
    if (dot(n, l) > 0.) colour.rgb += strength * ${rgb(colour)} * (dot(n, l) * ${rgb(material.diffuse)}
      + pow(max(dot(n, h), 1e-9), ${float(material.shininess)}) * ${rgb(material.specular)});
  }`;
}

function vertexShader(mesh, lights) {
  const [degrees, aspect, near, far] = CAMERA;
  const h = Math.tan((degrees * Math.PI) / 360);
  const lit = () => `vec3 n = normalize(${turned(mesh)} * normals);
    colour = vec4(${rgb(mesh.material.emissive)}, 1.);
    ${lights.map((light) => lighting(light, mesh)).join("")}
    colour = clamp(colour, 0., 1.);`;
  return `attribute vec3 positions, normals; attribute vec4 colours; attribute vec2 coordinates;
  void main() {
    vec3 eye = ${turned(mesh)} * positions * ${UNIT} + ${vec3(mesh.place)};
    ${mesh.material ? lit() : "colour = colours / 255.;"}
    st = coordinates * ${UNIT};
    away = -eye.z;
    vec3 scale = ${vec3([1 / (aspect * h), 1 / h, (near + far) / (near - far)])};
    gl_Position = vec4(eye * scale + ${vec3([0, 0, (2 * near * far) / (near - far)])}, -eye.z);
  }`;
}

function fragmentShader({ textures = [], fog, threshold }) {
  const combine = ({ func, colour = 0 }) =>
    ({
      ADD: "vec4(min(c.rgb + t.rgb, 1.), c.a * t.a)",
      BLEND: `vec4(mix(c.rgb, ${rgb(colour)}, t.rgb), c.a * t.a)`,
      DECAL: "vec4(mix(c.rgb, t.rgb, t.a), c.a)",
      MODULATE: "c * t",
      REPLACE: "t",
    })[func];
  const kept = ({ linear: [near, far] = [], density }) =>
    density ? `exp(-${float(density)} * away)` : `clamp((${float(far)} - away) / ${float(far - near)}, 0., 1.)`;
  return `uniform sampler2D unit0, unit1;
  void main() {
    vec4 c = colour, t;
    ${textures.map((texture, i) => `t = texture2D(unit${i}, st); c = ${combine(texture)};`).join("")}
    ${fog ? `c.rgb = mix(${rgb(fog.colour)}, c.rgb, ${kept(fog)});` : ""}
    ${threshold ? `if (c.a < ${float(threshold)}) discard;` : ""}
    gl_FragColor = c;
  }`;
}

function textureOf(gl, { size, bytes, filter, levels, wrap }) {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, size, size, 0, gl.RGBA, gl.UNSIGNED_BYTE, Uint8Array.from(bytes));
  gl.generateMipmap(gl.TEXTURE_2D);
  const wrapping = wrap === "CLAMP" ? "CLAMP_TO_EDGE" : wrap;
  const shrinking = levels === "BASE_LEVEL" ? filter : `${filter}_MIPMAP_${levels}`;
  const settings = { MAG_FILTER: filter, MIN_FILTER: shrinking, WRAP_S: wrapping, WRAP_T: wrapping };
  for (const [name, value] of Object.entries(settings))
    gl.texParameteri(gl.TEXTURE_2D, gl[`TEXTURE_${name}`], gl[value]);
  return texture;
}

const FACTORS = {
  ALPHA: ["SRC_ALPHA", "ONE_MINUS_SRC_ALPHA"],
  ALPHA_ADD: ["SRC_ALPHA", "ONE"],
  MODULATE: ["DST_COLOR", "ZERO"],
  MODULATE_X2: ["DST_COLOR", "SRC_COLOR"],
};

function prepare(gl, mesh, lights) {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, vertexShader(mesh, lights)],
    [gl.FRAGMENT_SHADER, fragmentShader(mesh)],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(
      shader,
      `precision highp float; varying vec4 colour; varying vec2 st; varying float away; ${source}`,
    );
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader));
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  const activate = gl.useProgram.bind(gl, program);
  activate();
  gl.uniform1i(gl.getUniformLocation(program, "unit1"), 1);
  const arrays = gl.createVertexArray();
  gl.bindVertexArray(arrays);
  for (const [name, size] of Object.entries({ positions: 3, normals: 3, colours: 4, coordinates: 2 })) {
    const location = gl.getAttribLocation(program, name);
    if (location < 0) continue;
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, Float32Array.from(mesh.shape[name]), gl.STATIC_DRAW);
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, size, gl.FLOAT, false, 0, 0);
  }
  // The largest index starts a new strip.
  const indices = Uint16Array.from(mesh.shape.strips.flatMap((strip) => [...strip, 0xffff]));
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
  const textures = (mesh.textures ?? []).map((texture) => textureOf(gl, texture));
  return () => {
    activate();
    gl.bindVertexArray(arrays);
    for (const [unit, texture] of textures.entries()) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, texture);
    }
    gl[mesh.blending ? "enable" : "disable"](gl.BLEND);
    if (mesh.blending) gl.blendFunc(...FACTORS[mesh.blending].map((name) => gl[name]));
    gl.drawElements(gl.TRIANGLE_STRIP, indices.length, gl.UNSIGNED_SHORT, 0);
  };
}

/** Gives a function that draws a frame and gives its RGBA bytes, with the bottom row first. */
export function onWebGl({ meshes, lights = [] }) {
  const gl = new OffscreenCanvas(WIDTH, HEIGHT).getContext("webgl2", { antialias: false });
  const draws = meshes.map((mesh) => prepare(gl, mesh, lights));
  const bytes = new Uint8Array(4 * WIDTH * HEIGHT);
  gl.clearColor(...channels(BACKGROUND), 1);
  gl.enable(gl.DEPTH_TEST);
  gl.depthFunc(gl.LEQUAL);
  gl.enable(gl.CULL_FACE);
  gl.disable(gl.DITHER);
  return () => {
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    for (const draw of draws) draw();
    gl.readPixels(0, 0, WIDTH, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return bytes;
  };
}
