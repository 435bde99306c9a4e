/** Chooses the handset that a suite was made for. What it cannot run without counts first, and its name only next. */
import type { ScreenSize } from "../formats/screen-size.ts";
import { DEFAULT_HANDSET, type Handset } from "../kernel/handset.ts";
import type { Evidence } from "./evidence.ts";
import { keypadTest } from "./keypads.ts";
import { MODELS, type Model } from "./models.ts";
import { modelsNamed, screenNamed } from "./names.ts";
import { canvasesOf, isSame, paintedArea } from "./screens.ts";

export interface Choice {
  readonly model: Model;
  /** A screen to use in place of the model's, or the model's own without its bars, to show the whole game. */
  readonly screen?: ScreenSize;
}

/** The phones with a monochrome screen had icons of this width. */
const MONOCHROME_ICON_WIDTH = 10;

/** The one maker whose API a suite cannot run without. Games that call several makers' have a way of telling them apart. */
export function neededMaker({ makers }: Evidence): string | undefined {
  return makers.length === 1 ? makers[0] : undefined;
}

export function chooseHandset(evidence: Evidence, fileName: string): Choice {
  const names = `${fileName.replace(/^.*[/\\]/, "")} ${evidence.name}`;
  const maker = neededMaker(evidence);
  const withApi = MODELS.filter(({ handset }) => !maker || handset.makers.includes(maker));
  const possible = narrow(withApi, keypadTest(evidence));
  // Digits and game actions are the same everywhere, but a game that knows the usual codes needs them.
  const knowsUsualKeys = evidence.keyCodes.includes(-7);
  const named = modelsNamed(names).find((model) => possible.includes(model) && !(knowsUsualKeys && hasOwnKeys(model)));
  const models = named ? [named] : narrow(possible, (model) => !hasOwnKeys(model));
  const handsets = models.map(({ handset }) => handset);
  const isOpen = models.some(({ handset }) => handset === DEFAULT_HANDSET) && !named;

  const stated = evidence.stated ?? screenNamed(names);
  const found = stated ?? paintedArea(evidence, handsets, isOpen);
  // A model's name says more than a picture that is the size of another screen.
  const isOverruled = !stated && named && found && found.width !== named.handset.width;
  const area = isOverruled || !found ? undefined : { width: found.width, height: found.height };
  const model = best(models, evidence, area);
  // A game that was only sized to a model was not made for that model's bars.
  const isOnlySized = isOpen && !maker && area && isSame(area, model.handset);
  return area && (isOnlySized || !showsWhole(model.handset, evidence, area)) ? { model, screen: area } : { model };
}

function hasOwnKeys({ handset }: Model): boolean {
  return handset.keys.fire !== undefined;
}

/** The models that pass a test, or all of them if none does. */
function narrow(models: readonly Model[], test?: (model: Model) => boolean): readonly Model[] {
  return test && models.some(test) ? models.filter(test) : models;
}

function best(all: readonly Model[], evidence: Evidence, area: ScreenSize | undefined): Model {
  const { midp1, oneBit, iconWidth, fullScreen } = evidence;
  const drawnFor = ({ handset }: Model): boolean => canvasesOf(handset).some((size) => area && isSame(size, area));
  const isMonochrome = oneBit || iconWidth === MONOCHROME_ICON_WIDTH;
  const isDefault = ({ handset }: Model): boolean => handset === DEFAULT_HANDSET;
  // Nokia's class for the whole screen, in MIDP 1.0, dates a game to the first Series 60 phones.
  const isEarly = midp1 && fullScreen && neededMaker(evidence) === "nokia";
  const tests: ((model: Model) => boolean)[] = [
    (model) => (area ? drawnFor(model) : model.handset.width === DEFAULT_HANDSET.width),
    ({ handset }) => area !== undefined && isSame(area, handset),
    // Failing a canvas of the very size: a phone with letters of about the right size.
    ({ handset }) =>
      area !== undefined && handset.width <= area.width && 4 * handset.width >= 3 * Math.min(area.width, 300),
    (model) => isDefault(model) && !isEarly,
    // A phone that only a maker's API or keys point to may lack what another game needs.
    ({ maker }) => maker === "nokia",
    ({ handset }) => (handset.bitsPerPixel === 1) === isMonochrome && (area !== undefined || !isMonochrome),
    ({ midp }) => midp === (midp1 ? 1 : 2),
    // With nothing to go by, a margin is better than a game cut off.
    ({ handset }) => !area && handset.height >= 160,
  ];
  return tests.reduce(narrow, all)[0];
}

/** Whether the canvas that this game would get on a handset holds the area that it paints. */
function showsWhole(handset: Handset, { fullScreen }: Evidence, area: ScreenSize): boolean {
  const height = handset.keepsBars && !fullScreen ? handset.plainHeight : handset.fullHeight;
  const isStatusBarOnly = area.height === handset.height && height === handset.fullHeight;
  return canvasesOf(handset).some((size) => isSame(size, area)) && (area.height <= height + 1 || isStatusBarOnly);
}
