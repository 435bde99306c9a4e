/** What a file's name and a suite's name tell of a phone: publishers named a build after its screen or its model. */
import { SCREEN_SIZES, type ScreenSize } from "../formats/screen-size.ts";
import { couldBeScreen } from "./evidence/sizes.ts";
import { MODELS, type Model } from "./models.ts";

/** Other names of the models in the table, and phones that were much like them. */
const KIN: Readonly<Record<string, string>> = {
  "nokia-6630": "6600|6680|7610",
  "nokia-3410": "6310i",
  "nokia-3510i": "3510|3530",
  "nokia-6100": "3100|3200|3220|5140|6020|6230|6610|7250|s40v1",
  "nokia-7650": "3650|3660|n-?gage",
  "nokia-6101": "6070|6111|5200|k500|k510",
  "nokia-6230i": "8800",
  "nokia-n70": "n72",
  "nokia-n73": "n95",
  "nokia-6280": "5300|6131|6233|6300|s40v3",
  "siemens-m50": "mt50|sl45|c55",
  "siemens-m55": "c60|mc60|sl55",
  "siemens-cx65": "m65|cx70|sk65",
  "samsung-x100": "x600|e100",
  "samsung-e700": "e800",
  "motorola-c380": "c650|v180|v220",
  "motorola-e398": "v300|v500|v600",
  "sonyericsson-t610": "se610|t630|z600",
  "sonyericsson-k750": "k700|w800|w810",
  "sonyericsson-k800": "k790",
};

/** Screens that are known by a phone's name, and that no model in the table has with the usual keys. */
const OTHER_SCREENS: readonly [names: string, width: number, height: number][] = [
  ["d500", 176, 220],
  ["qvga", 240, 320],
  ["e61|e63|e71|e72", 320, 240],
  ["5800|5230|n97|s60v5", 360, 640],
];

const MAKER_WORDS = "nokia|siemens|samsung|sgh|motorola|moto|sonyericsson|se|lg|n";

function mentions(text: string, words: string): boolean {
  return new RegExp(`(^|[^a-z\\d]|${MAKER_WORDS})(${words})i?($|[^a-z\\d])`, "i").test(text);
}

/** The models that a text names: by their own names first, and then by those of their kin. */
export function modelsNamed(text: string): Model[] {
  // "V3" is far more often a version than a phone.
  const own = ({ handset: { id } }: Model): string => id.replace(/^\w+-/, "").replace("v3", "moto(rola)?\\W?_?v3|razr");
  return [
    ...MODELS.filter((model) => mentions(text, own(model))),
    ...MODELS.filter(({ handset: { id } }) => id in KIN && mentions(text, KIN[id])),
  ];
}

/** The screen that a text spells out, or that a phone outside the table has. */
export function screenNamed(text: string): ScreenSize | undefined {
  const [, width, height] = /(?:^|\D)(\d{2,3})\s?[x×х*]\s?(\d{2,3})(?!\d)/i.exec(text) ?? [];
  return [
    { width: Number(width), height: Number(height) },
    ...SCREEN_SIZES.filter((size) => new RegExp(`(^|\\D)${size.width}[-_ ]?${size.height}(?!\\d)`).test(text)),
    ...OTHER_SCREENS.filter(([names]) => mentions(text, names)).map(([, width, height]) => ({ width, height })),
  ].find(couldBeScreen);
}
