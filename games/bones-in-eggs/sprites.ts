/** The pixel art of Bones in Eggs. */
import type { Image } from "candybar";
import { art, mix, type Palette, shade } from "../kit/paint.ts";

/** The colours of the eggs. They are only for show, and say nothing of what is inside. */
export const SHELLS = [0xfff0d8, 0xf8a0b0, 0x88d0f0, 0xa8e080, 0xf0b878, 0xc8a8f0];

const PALETTE: Palette = {
  k: 0x28140c,
  w: 0xffffff,
  b: 0xf4ecd4,
  B: 0xb8a888,
  y: 0xffdc20,
  Y: 0xe09810,
  r: 0xe02818,
  l: 0xdce4f0,
  m: 0x94a0b8,
  d: 0x58607c,
  h: 0xf05830,
  H: 0xa02814,
};

const EGG = `
  ....oooo....
  ...olllmo...
  ..olwwlmmo..
  .olwwlmmmdo.
  .olwlmmsmdo.
  olllmmmmmmdo
  ollmsmmmmmdo
  omlmmmmmsmdo
  ommmmmmmmddo
  .ommmsmmddo.
  .odmmmddddo.
  ..ooddddoo..
  ....oooo....`;

/** What is left of an egg. */
const HALF_SHELL = `
  o..o...o...o
  oloolooloodo
  olllmmmmmddo
  .ommmmmdddo.
  ..oooooooo..`;

export const BONE = `
  .......kk...
  ......kwbk..
  ......kwbbk.
  ......kbbbbk
  .....kwbbbBk
  ....kwbBkkk.
  .kkkwbBk....
  kwwbbBk.....
  kbbbBk......
  .kbbBk......
  ..kBBk......
  ...kk.......`;

export const SIGN = `
  .....kk.....
  ....kyyk....
  ....kyyk....
  ...kykkyk...
  ...kykkyk...
  ..kyykkyYk..
  ..kyykkyYk..
  .kyyyyyyyYk.
  .kyyykkyyYk.
  kyyyyyyyYYYk
  kkkkkkkkkkkk`;

export const CROSS = `
  kk.......kk krk.....krk krrk...krrk .krrk.krrk. ..krrkrrk.. ...krrrk...
  ..krrkrrk.. .krrk.krrk. krrk...krrk krk.....krk kk.......kk`;

export const HAMMER_UP = `
  kkkk.kkkkkkk....
  kwwlkwwwwwllkk..
  kwlmllllllllmmk.
  klmmmmmmmmmmmmdk
  kmddkddddddkkddk
  kkkk.kkkkkk..kdk
  ......kyYk....k.
  ......kyYk......
  ......kyYk......
  ......kyYk......
  ......kyYk......
  ......kyYk......
  ......kyYk......
  ......kyYk......
  ......kyYk......
  .....kkkkkk.....
  .....khhhHk.....
  .....khhhHk.....
  .....khhhHk.....
  .....khhHHk.....
  ......kkkk......`;

export const HAMMER_DOWN = `
  ...kkk................
  ..kmmdk...............
  .klmdk................
  .klmk.................
  kwlmk.................
  kwlmdk.........kkkkkk.
  kwlmdkkkkkkkkkkkhhhhhk
  kwlmdkyyyyyyyyykhhhhhk
  kwlmdkYYYYYYYYYkhhhhHk
  kwlmdkkkkkkkkkkkHHHHHk
  kwlmdk.........kkkkkk.
  .klmk.................
  kwlmdk................
  kwlmdk................
  kwlmdk................
  kkkkkk................`;

export const AGAIN = `
  ....kkkk..k.
  ..kkkkkkkkk.
  .kkk...kkkk.
  .kk...kkkkk.
  kk..........
  kk..........
  kk........kk
  kk........kk
  .kk......kk.
  .kkk....kkk.
  ..kkkkkkkk..
  ....kkkk....`;

export const HOURGLASS = `
  kkkkkkkkk kYYYYYYYk .klllllk. .kyyyyyk. ..kyyyk.. ...kyk... ...kyk...
  ..klylk.. .kllyllk. .kyyyyyk. kYYYYYYYk kkkkkkkkk`;

export function sprite(rows: string, scale = 1): Image {
  return art(rows, PALETTE, scale);
}

/** A shell's colours, from its outline to its highlight. */
export function shellRamp(colour: number): number[] {
  return [mix(colour, 0x301018, 0.78), mix(colour, 0x603040, 0.3), colour, shade(colour, 0.45), 0xffffff];
}

export function egg(colour: number, isWhole = true): Image {
  const [o, d, m, l, w] = shellRamp(colour);
  return art(isWhole ? EGG : HALF_SHELL, { o, d, m, l, w, s: mix(m, d, 0.7) });
}
