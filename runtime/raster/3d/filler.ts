/**
 * Generates the function that fills a triangle, for one combination of state, so that its inner loop tests none. Only
 * this folder's own text goes into the source. Its arithmetic is exactly specified, so every engine gives the same pixels.
 */

import { atMost255, COLOURS, channel, mix, samplerKey, samplerStage, times } from "./sampler-source.ts";
import { Blend, FogKind, type Style } from "./style.ts";
import { FARTHEST, type Target } from "./target.ts";
import { ALPHA, DEPTH, FOG, INVERSE_W, RED, S0, SCREEN_X, SCREEN_Y } from "./vertex.ts";

/**
 * `top`, `middle` and `bottom` are the offsets of the corners from the top down, and `flat` is that of the vertex whose
 * colour a flat triangle takes. It gives the number of pixels that were covered.
 */
export type Filler = (
  vertices: Float64Array,
  top: number,
  middle: number,
  bottom: number,
  flat: number,
  style: Style,
  target: Target,
) => number;

/** A game that runs through more combinations than this starts the cache afresh. */
const MOST_FILLERS = 512;
const fillers = new Map<number, Filler>();

export function fillerFor(style: Style, target: Target): Filler {
  const depth = target.depths ? +style.depthTest | (+style.depthWrite << 1) : 0;
  const writes = +style.colourWrite | (+style.alphaWrite << 1) | (+target.opaque << 2);
  const flags = +style.smooth | (+(style.alphaThreshold > 0) << 1) | (depth << 2) | (writes << 4);
  const units = samplerKey(style.units[0]) | (samplerKey(style.units[1]) << 11);
  const key = units * 4096 + (flags | (style.fog << 7) | (style.blend << 9));
  let filler = fillers.get(key);
  if (!filler) {
    if (fillers.size >= MOST_FILLERS) fillers.clear();
    filler = new Function("fading", `return ${source(style, target)}`)(fading) as Filler;
    fillers.set(key, filler);
  }
  return filler;
}

/** 255 exp(-i / 128), until that rounds to nothing. */
const fading = new Uint8Array(800);
for (let i = 0, level = 255; i < fading.length; i++, level *= 0.9922179382602435) fading[i] = level + 0.5;

function blended(blend: number, name: string, index: number): string {
  const under = channel("under", index);
  if (blend === Blend.ALPHA) return `${name}=${mix(under, name, "a")};`;
  if (blend === Blend.ALPHA_ADD) return atMost255(name, `${under}+${times(name, "a")}`);
  if (blend === Blend.MODULATE) return `${name}=${times(name, under)};`;
  if (blend === Blend.MODULATE_X2) return atMost255(name, times(`2*${name}`, under));
  if (blend === Blend.ADD) return atMost255(name, `${under}+${name}`);
  if (blend === Blend.SUBTRACT) return `${name}=${under}-${name};if(${name}<0)${name}=0;`;
  return blend === Blend.HALF ? `${name}=${under}+${name}>>1;` : "";
}

function written({ blend, colourWrite, alphaWrite }: Style, { opaque }: Target): string {
  const writesAlpha = alphaWrite && !opaque;
  if (!colourWrite && !writesAlpha) return "";
  const reads = blend !== Blend.REPLACE || !colourWrite || !(opaque || alphaWrite);
  const channels = writesAlpha ? [...COLOURS, "a"] : COLOURS;
  const alpha = writesAlpha ? "a<<24" : opaque ? "-16777216" : "under&-16777216";
  return `${reads ? "const under=pixels[at];" : ""}${channels.map((name, i) => blended(blend, name, i)).join("")}
    pixels[at]=${colourWrite ? "r|g<<8|b<<16" : "under&16777215"}|${alpha};`;
}

function fogged(kind: number): string {
  const kept = kind === FogKind.LINEAR ? "f<=0?0:f>=1?255:f*255+.5|0" : "f<=0?255:f<6.2?fading[f*128+.5|0]:0";
  const colours = COLOURS.map((name, i) => `${name}=${mix(channel("fogColour", i), name, "kept")};`);
  return `{const f=fog*w,kept=${kept};${colours.join("")}}`;
}

function source(style: Style, target: Target): string {
  const { smooth, blend } = style;
  const tests = style.depthTest && target.depths;
  const keepsDepth = style.depthWrite && target.depths;
  const usesAlpha = style.alphaThreshold > 0 || blend <= Blend.ALPHA_ADD || (style.alphaWrite && !target.opaque);

  /** What varies over the triangle, with its value at a vertex `@`. Divided by w, each is linear on the screen. */
  const varying = new Map<string, string>();
  const overW = (value: string): string => `(${value})*p[@+${INVERSE_W}]`;
  let setup = "";
  let fragment = "";
  for (const [i, name] of [...COLOURS, "a"].entries()) {
    if (RED + i === ALPHA && !usesAlpha) break;
    // Half a level rounds to the nearest, and keeps rounding errors from leaving the range.
    if (smooth) varying.set(`${name}0`, overW(`p[@+${RED + i}]+.5`));
    else setup += `const ${name}0=p[flat+${RED + i}]+.5&255;`;
    fragment += `let ${name}=${smooth ? `${name}0*w&255` : `${name}0`};`;
  }
  for (const [n, unit] of style.units.entries()) {
    if (!unit.texture) continue;
    const stage = samplerStage(unit, unit.texture, n, usesAlpha);
    varying.set(`s${n}`, overW(`p[@+${S0 + 2 * n}]*width${n}*256`));
    varying.set(`t${n}`, overW(`p[@+${S0 + 2 * n + 1}]*height${n}*256`));
    setup += stage.setup;
    fragment += stage.fragment;
  }
  if (style.alphaThreshold > 0) {
    setup += "const threshold=style.alphaThreshold|0;";
    fragment += "if(a<threshold)continue;";
  }
  if (style.fog) {
    varying.set("fog", overW(`p[@+${FOG}]`));
    setup += "const fogColour=style.fogColour|0;";
    fragment += fogged(style.fog);
  }
  if (varying.size > 0) {
    varying.set("q", `p[@+${INVERSE_W}]`);
    fragment = `const w=1/q;${fragment}`;
  }
  let offset = "";
  if (tests || keepsDepth) {
    varying.set("z", `p[@+${DEPTH}]`);
    offset = `zA+=Math.max(Math.abs(zX),Math.abs(zY))*style.offsetFactor+style.offsetUnits*${FARTHEST >> 16};`;
    fragment = `const depth=z|0;${tests ? "if(depth>depths[at])continue;" : ""}${fragment}`;
    if (keepsDepth) fragment += "depths[at]=depth;";
  }

  const each = (write: (name: string, at: (vertex: string) => string) => string): string =>
    [...varying].map(([name, value]) => write(name, (vertex) => value.replace(/@/g, vertex))).join("");
  const planes = each(
    (name, at) => `let ${name}A=${at("A")};const ${name}B=${at("B")}-${name}A,${name}C=${at("C")}-${name}A,
      ${name}X=(${name}B*yC-${name}C*yB)*scale,${name}Y=(${name}C*xB-${name}B*xC)*scale;`,
  );
  // A pixel is covered if its centre is inside, or on a left or top edge. An edge is always followed from its upper
  // end, so two triangles that share it agree on every pixel.
  return `function(p,A,B,C,flat,style,target){
    const {pixels,depths,clip}=target,stride=target.width|0,left=clip.left|0,right=clip.right|0,
      x0=p[A+${SCREEN_X}]-.5,y0=p[A+${SCREEN_Y}]-.5,x1=p[B+${SCREEN_X}]-.5,y1=p[B+${SCREEN_Y}]-.5,
      x2=p[C+${SCREEN_X}]-.5,y2=p[C+${SCREEN_Y}]-.5,
      first=Math.max(clip.top,Math.ceil(y0)),last=Math.min(clip.bottom,Math.ceil(y2));
    if(!(first<last))return 0;
    const xB=x1-x0,yB=y1-y0,xC=x2-x0,yC=y2-y0,scale=1/(xB*yC-xC*yB),
      longSlope=xC/yC,upperSlope=xB/yB,lowerSlope=(x2-x1)/(y2-y1),bottom=last|0;
    ${setup}${planes}${offset}
    let covered=0;
    for(let y=first|0;y<bottom;y++){
      const dy=y-y0,long=x0+dy*longSlope,short=y<y1?x0+dy*upperSlope:x1+(y-y1)*lowerSlope;
      let from=Math.ceil(scale>0?long:short),to=Math.ceil(scale>0?short:long);
      if(from<left)from=left;
      if(to>right)to=right;
      if(!(from<to))continue;
      const dx=from-x0,row=y*stride|0,end=row+(to|0)|0;
      let at=row+(from|0)|0;
      covered=covered+end-at|0;
      ${each((name) => `let ${name}=${name}A+dx*${name}X+dy*${name}Y;`)}
      for(;at<end;at++${each((name) => `,${name}+=${name}X`)}){${fragment}${written(style, target)}}
    }
    return covered}`;
}
