/**
 * The table of handsets. Its figures come from J2ME Polish's device database, KEmulator's presets, the J2ME phone quirks
 * table and games' own sources; none was measured on a phone. sources.tsv gives the source of each.
 */
import { DEFAULT_HANDSET, type Handset } from "../kernel/handset.ts";

export interface Model {
  readonly handset: Handset;
  /** The first word of its id, such as "sonyericsson". */
  readonly maker: string;
  /** The latest MIDP that it had. It runs suites of either here. */
  readonly midp: 1 | 2;
  /** The fields of `handset` for which no source was found, and which are the nearest model's. */
  readonly assumed: readonly (keyof Handset)[];
}

/** A figure that no source gives. */
class Assumed<Value> {
  readonly value: Value;

  constructor(value: Value) {
    this.value = value;
  }
}

const assume = <Value>(value: Value): Assumed<Value> => new Assumed(value);
type Figure<Value> = Value | Assumed<Value>;
type Keys = Handset["keys"];

type Row = [
  model: string,
  midp: 1 | 2,
  width: number,
  height: number,
  plainHeight: Figure<number>,
  fullHeight: Figure<number>,
  fontHeights: Figure<readonly number[]>,
  bitsPerPixel: Figure<number>,
  keys?: Figure<Keys>,
];

interface Maker {
  readonly name: string;
  readonly keys: Keys;
  /** Whether the phone's bars stay around a plain canvas that has no commands. */
  readonly keepsBars: boolean;
  readonly platform: (model: string) => string;
  readonly properties?: Handset["properties"];
  readonly rows: readonly Row[];
}

const SMALL_FONTS = [9, 12, 16];
const MIDDLE_FONTS = [12, 16, 21];
const LARGE_FONTS = [18, 22, 26];
const SIEMENS_FONTS = [12, 15, 23];
const MOTOROLA_KEYS: Keys = { up: -1, down: -6, left: -2, right: -5, fire: -20, soft1: -21, soft2: -22 };
const T720_KEYS: Keys = { ...MOTOROLA_KEYS, soft1: -20, soft2: -21, fire: -22 };
const ONE_BIT_IN_COLUMNS = -1;

const MAKERS: readonly Maker[] = [
  {
    name: "Nokia",
    keys: {},
    keepsBars: true,
    platform: (model) => `Nokia${model}/03.00`,
    rows: [
      ["3410", 1, 96, 65, assume(0), 65, assume(SMALL_FONTS), 1],
      ["3510i", 1, 96, 65, assume(0), 65, SMALL_FONTS, 12],
      ["6100", 1, 128, 128, 96, 128, SMALL_FONTS, 12],
      ["7210", 1, 128, 128, 96, 128, SMALL_FONTS, 12],
      ["7650", 1, 176, 208, 144, 208, [14, 15, 19], 12],
      ["6101", 2, 128, 160, assume(128), 160, SMALL_FONTS, 16],
      ["6230i", 2, 208, 208, 156, 208, LARGE_FONTS, 16],
      ["N70", 2, 176, 208, 144, 208, MIDDLE_FONTS, 18],
      ["N73", 2, 240, 320, assume(266), 320, MIDDLE_FONTS, 18],
      ["6280", 2, 240, 320, assume(266), 320, LARGE_FONTS, 18],
    ],
  },
  {
    name: "Siemens",
    keys: { up: -59, down: -60, left: -61, right: -62, fire: -26, soft1: -1, soft2: -4, clear: -12 },
    keepsBars: false,
    platform: (model) => `SIE-${model}`,
    properties: { "com.siemens.OSVersion": "11" },
    rows: [
      ["S55", 1, 101, 80, assume(0), 80, assume(SMALL_FONTS), 8],
      ["M55", 1, 101, 80, assume(0), 80, assume(SMALL_FONTS), 12],
      ["M50", 1, 101, 64, assume(0), 64, assume(SMALL_FONTS), 1],
      ["CX65", 2, 132, 176, assume(176), 176, assume(SIEMENS_FONTS), 16],
      ["CX75", 2, 132, 176, assume(176), 176, assume(SIEMENS_FONTS), assume(16)],
      ["S65", 2, 132, 176, 176, 176, SIEMENS_FONTS, 16],
      ["C65", 2, 130, 130, assume(130), 130, assume(SIEMENS_FONTS), 16],
    ],
  },
  {
    name: "Samsung",
    keys: {},
    keepsBars: false,
    platform: () => "j2me",
    rows: [
      ["X100", 1, 128, 128, assume(112), 128, assume([8, 12, 16]), 16],
      ["C100", 1, 128, 128, 112, 128, assume([8, 12, 16]), 16],
      ["S300", 1, 128, 128, 112, 128, assume([8, 12, 16]), 16, assume({})],
      ["E700", 1, 128, 160, 140, 160, [8, 12, 16], 16],
      ["D900", 2, 240, 320, 284, 320, [18, 20, 24], 18, assume({})],
    ],
  },
  {
    name: "Motorola",
    keys: MOTOROLA_KEYS,
    keepsBars: true,
    platform: () => "j2me",
    rows: [
      ["T720", 1, 120, 160, assume(0), assume(160), assume(SMALL_FONTS), assume(16), assume(T720_KEYS)],
      ["E398", 2, 176, 220, 182, 204, assume(MIDDLE_FONTS), 16],
      ["V3", 2, 176, 220, assume(182), 204, assume(MIDDLE_FONTS), 18],
      ["C380", 2, 128, 128, assume(96), 116, assume(SMALL_FONTS), 16],
    ],
  },
  {
    name: "Sony Ericsson",
    keys: {},
    keepsBars: true,
    platform: (model) => `SonyEricsson${model}/R1A`,
    rows: [
      ["T610", 1, 128, 160, 127, assume(160), assume(SMALL_FONTS), 16, { soft1: 0, soft2: 0 }],
      ["K750", 2, 176, 220, 176, 220, assume(MIDDLE_FONTS), 18],
      ["K800", 2, 240, 320, 266, 320, LARGE_FONTS, 18],
    ],
  },
  {
    name: "LG",
    keys: {},
    keepsBars: false,
    platform: () => "j2me",
    rows: [
      ["G1600", 1, 128, 128, assume(112), 128, assume(SMALL_FONTS), assume(16), assume({ soft1: -202, soft2: -203 })],
    ],
  },
];

function modelOf(maker: Maker, row: Row): Model {
  const [model, midp, width, height, plainHeight, fullHeight, fontHeights, bitsPerPixel, keys = maker.keys] = row;
  const id = maker.name.replace(" ", "").toLowerCase();
  // No source gives a heap, a firmware's number or a colour screen's native format.
  const assumed: (keyof Handset)[] = ["heapSize", "properties", "pixelFormat"];
  const take = <Value>(field: keyof Handset, figure: Figure<Value>): Value => {
    if (!(figure instanceof Assumed)) return figure;
    assumed.push(field);
    return figure.value;
  };
  // Sony Ericsson had no API of its own, and took Nokia's with MIDP 2.0.
  const makers = id !== "sonyericsson" ? [id] : midp === 2 ? ["nokia"] : [];
  const plain = take("plainHeight", plainHeight);
  const handset: Handset = {
    id: `${id}-${model.toLowerCase()}`,
    name: `${maker.name} ${model}`,
    width,
    height,
    fullHeight: take("fullHeight", fullHeight),
    plainHeight: plain,
    keepsBars: maker.keepsBars && plain > 0,
    keys: take("keys", keys),
    fontHeights: take("fontHeights", fontHeights),
    bitsPerPixel: take("bitsPerPixel", bitsPerPixel),
    pixelFormat: bitsPerPixel === 1 ? ONE_BIT_IN_COLUMNS : DEFAULT_HANDSET.pixelFormat,
    heapSize: (width < 176 ? 512 << 10 : 2 << 20) * midp,
    properties: {
      ...DEFAULT_HANDSET.properties,
      "microedition.platform": maker.platform(model),
      "microedition.configuration": `CLDC-1.${midp - 1}`,
      "microedition.profiles": `MIDP-${midp}.0`,
      ...maker.properties,
    },
    makers,
  };
  return { handset, maker: id, midp, assumed };
}

/** Of two models that suit a game equally, the earlier is chosen. */
export const MODELS: readonly Model[] = [
  { handset: DEFAULT_HANDSET, maker: "nokia", midp: 2, assumed: [] },
  ...MAKERS.flatMap((maker) => maker.rows.map((row) => modelOf(maker, row))),
];

/** Every handset, a maker at a time. */
export const HANDSETS: readonly Handset[] = MODELS.map(({ handset }) => handset);

/** The handset with this id, in any letter case. */
export function findHandset(id: string): Handset | undefined {
  return HANDSETS.find((handset) => handset.id === id.toLowerCase());
}
