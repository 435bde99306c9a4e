import { describe, expect } from "vitest";
import * as motorola from "../../../runtime/apis/motorola/index.ts";
import { encodePng } from "../../../runtime/formats/image/png-writer.ts";
import { readMidi } from "../../../runtime/formats/sound/midi.ts";
import * as core from "../../../runtime/parts/core.ts";
import { midi, note } from "../../formats/sound/support.ts";
import { imageOf, pixelsOf, rowsOf } from "../../support/sketch.ts";
import { heard, testOn, vibrations } from "../makers.ts";

const test = testOn("motorola-t720");
const { FunLight, ImageUtil, MidiPlayer, MotorolaSprite: Sprite, MotorolaVibrator: Vibrator, PlayField } = motorola;
const { Image, Thread } = core;

function drawn(field, width, height = 1) {
  const image = Image.createImage(width, height);
  field.draw(image.getGraphics(), 0, 0);
  return rowsOf(image);
}

describe("PlayField", () => {
  const sprite = (row, x, depth = 0) => {
    const made = new Sprite(imageOf(row));
    made.setPosition(x, 0);
    made.setDepth(depth);
    return made;
  };

  test("sprites are drawn by depth, with the tiles just below 0, through the view window", () => {
    const field = new PlayField(4, 1, imageOf("12"), 1, 1);
    field.fillCells(1, 0, 2, 1, 2);
    for (const one of [sprite("7", 2, 5), sprite("888", 2), sprite("99", 0, -1)]) field.addSprite(one);
    expect(drawn(field, 6)).toEqual(["9278.."]);
    field.setViewWindow(1, 0, 9, 1);
    expect(drawn(field, 6)).toEqual(["2788.."]);
  });

  test("tiles move over themselves, and one tile's image can be replaced", () => {
    const tiles = imageOf("1 ", "34");
    const field = new PlayField(4, 1, tiles, 1, 1);
    for (const [column, tile] of [1, 3, 4].entries()) field.setCell(column, 0, tile);
    field.moveTiles(1, 0, 0, 0, 3, 1);
    field.setStaticTileImage(3, imageOf("89"), 1, 0);
    expect([drawn(field, 4), rowsOf(tiles)]).toEqual([[".194"], ["1 ", "34"]]);
  });

  test("a sprite collides with a block of tiles by its frame or by its pixels", () => {
    const field = new PlayField(3, 1, imageOf("1 "), 2, 1);
    const hidden = sprite("##", 3);
    hidden.setVisible(false);
    field.setCell(1, 0, 1);
    const meets = (column, pixels) => field.collidesWithTiles(column, 0, 1, 1, hidden, pixels);
    expect([meets(1, false), meets(1, true), meets(2, false), field.collidesWithAnyTile(hidden)]).toEqual([
      true,
      false,
      false,
      true,
    ]);
    field.addSprite(sprite("#", 4));
    expect([field.anyCollisions(), field.collidesWithSprites(hidden)]).toEqual([false, true]);
  });

  test("it throws what the manual names", () => {
    const field = new PlayField(2, 2, 8, 8);
    expect(() => field.getCell(2, 0)).toThrow(core.ArrayIndexOutOfBoundsException);
    expect(() => field.setCell(0, 0, 1)).toThrow(core.IndexOutOfBoundsException);
    expect(() => field.removeSprite(sprite("#", 0))).toThrow(core.RuntimeException);
  });
});

test("a sprite keeps the image as it was, and its sequence until it has fewer frames", () => {
  const [image, screen] = [Image.createImage(3, 1), Image.createImage(1, 1)];
  const sprite = new Sprite(image, 1, 1);
  image.getGraphics().fillRect(0, 0, 3, 1);
  sprite.setFrameSequence([2, 0]);
  sprite.draw(screen.getGraphics());
  expect([rowsOf(screen), [...sprite.getFrameSequence()]]).toEqual([["."], [2, 0]]);
  expect(() => sprite.setFrame(2)).toThrow(core.ArrayIndexOutOfBoundsException);
  sprite.setImage(imageOf("12"), 1, 1);
  expect([...sprite.getFrameSequence()]).toEqual([0, 1]);
});

test("ImageUtil reads, writes and scales pixels", () => {
  const [image, pixels] = [Image.createImage(3, 1), new Int32Array(3)];
  ImageUtil.setPixels(image, 1, 0, 2, 1, Int32Array.of(0x010203, 0));
  ImageUtil.getPixels(image, pixels);
  expect([...pixels]).toEqual([0xffffff, 0x010203, 0]);
  expect(rowsOf(ImageUtil.getScaleImage(imageOf("1 "), 4, 2, ImageUtil.SCALE_SMOOTH))).toEqual(["11  ", "11  "]);
  expect(() => ImageUtil.setPixels(imageOf("123"), pixels)).toThrow(core.IllegalArgumentException);
});

test("a PaletteImage changes its colours and its transparent index", () => {
  const bitmap = { width: 4, height: 1, pixels: pixelsOf("1231") };
  const png = new Int8Array(encodePng(bitmap, { indexed: true }));
  const image = new motorola.PaletteImage(png, 0, png.length);
  const before = image.getImage();
  image.setPaletteEntry(image.getPalette().indexOf(0x010203), 0x7f000000);
  image.setTransparentIndex(image.getPalette().indexOf(0x020406));
  expect([rowsOf(before), rowsOf(image.getImage())]).toEqual([["1231"], ["# 3#"]]);
  const plain = new Int8Array(encodePng(bitmap));
  expect(() => new motorola.PaletteImage(plain, 0, plain.length)).toThrow(core.IOException);
});

describe("sound", () => {
  const files = { files: { "a.mid": midi([note(60)]) } };

  test(
    "a fifth effect takes the place of the lowest priority, unless its own is lower",
    ({ seen }) => {
      const effect = motorola.SoundEffect.createSoundEffect("/a.mid");
      for (const priority of [50, 20, 60, 70, 10, 20]) effect.play(priority, priority);
      expect(seen.sounds.map(({ type, volume }) => volume ?? type)).toEqual([50, 20, 60, 70, "stop", 20]);
      expect(seen.sounds[4].id).toBe(seen.sounds[1].id);
      expect(() => motorola.SoundEffect.createSoundEffect("/b")).toThrow(motorola.FileFormatNotSupportedException);
    },
    files,
  );

  test(
    "a note sounds over a MIDI file, and only while one plays",
    ({ seen }) => {
      MidiPlayer.play("/a.mid", MidiPlayer.PLAY_CONTINUOUS);
      MidiPlayer.playEffect(69, 100, 90, 16, 3);
      MidiPlayer.stop();
      expect(heard(seen)).toEqual(["play 500ms x-1 @100", "play 250ms x1 @100", "stop"]);
      expect(readMidi(seen.sounds[1].clip.data).events).toContainEqual([0, 0x90, 69, 100]);
      expect(() => MidiPlayer.playEffect(69, 100, 90, 16, 3)).toThrow(core.IllegalStateException);
    },
    files,
  );
});

test("the vibrator repeats until it is turned off, and follows its tone", function* ({ seen }) {
  Vibrator.vibratePeriodically(100, 400);
  yield* Thread.sleep(1200);
  Vibrator.vibratorOff();
  yield* Thread.sleep(1200);
  Vibrator.setVibrateTone(Vibrator.VIBRATE_PULSE);
  Vibrator.vibrateFor(250);
  yield* Thread.sleep(1200);
  expect(vibrations(seen)).toEqual([100, 100, 100, 0, 100, 50]);
});

test("a lamp queues a colour until it is controlled, and changes five times a second at most", function* () {
  const side = FunLight.getRegion(3);
  expect(() => side.getColor()).toThrow(motorola.FunLightException);
  const answers = [side.setColor(0x1f2f3f), side.getControl(), side.setColor(0)];
  expect([answers, side.getColor()]).toEqual([[FunLight.QUEUED, FunLight.SUCCESS, FunLight.IGNORED], 0x112233]);
  yield* Thread.sleep(200);
  expect([FunLight.setColor(0, 0, 1), FunLight.getRegion(1).getColor(), FunLight.getRegion(9).getID()]).toEqual([
    FunLight.QUEUED,
    FunLight.WHITE,
    FunLight.BLANK,
  ]);
});
