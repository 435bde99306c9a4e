import fc from "fast-check";
import { describe, expect } from "vitest";
import "../../../runtime/apis/lg/graphics-x.ts";
import {
  Beep,
  MediaPlayer,
  PhraseData,
  PhrasePlayer,
  PhraseTrack,
  TextFieldX,
} from "../../../runtime/apis/lg/index.ts";
import { IllegalArgumentException, Image, RuntimeException, Thread } from "../../../runtime/parts/core.ts";
import { ORGAN_SCORE } from "../../formats/sound/smaf-files.ts";
import { argbOf, imageOf, rowsOf } from "../../support/sketch.ts";
import { heard, testOn } from "../makers.ts";

const test = testOn("lg-g1600");
const SCORE = new Int8Array(ORGAN_SCORE);

function sketch(width, height, draw) {
  const image = Image.createImage(width, height);
  draw(image.getGraphics());
  return image;
}

test("a MediaPlayer loops at its volume, and a beep counts from 440 Hz", ({ seen }) => {
  const player = new MediaPlayer();
  player.setMediaSource(SCORE);
  player.setPlayBackLoop(true);
  player.setVolumeLevel("2");
  player.start();
  player.stop();
  Beep.playBeep(Beep.SND_5OCT_A, 100);
  expect([heard(seen), seen.sounds[2].note]).toEqual([["play 500ms x-1 @40", "stop", "tone"], 81]);
});

describe("phrases", () => {
  function loaded() {
    const track = PhrasePlayer.getPlayer().getTrack();
    track.setPhraseData(new PhraseData(SCORE));
    return track;
  }

  test("a track tells of each pass, and is then ready again", function* ({ phone }) {
    const [track, told] = [loaded(), []];
    track.setPhraseTrackListener({
      eventNotify: (number, event) => void told.push([number, event, Math.round(phone.now)]),
    });
    track.play(2);
    yield* Thread.sleep(2000);
    expect(told).toEqual([
      [0, -2, 500],
      [0, -1, 1000],
    ]);
    expect([track.getState(), track.getPosition()]).toEqual([PhraseTrack.READY, 0]);
  });

  test("a slave follows its master, and ignores calls of its own", function* () {
    const [master, slave] = [loaded(), loaded()];
    slave.setMaster(master);
    slave.play();
    expect(slave.getState()).toBe(PhraseTrack.READY);
    master.seek(100);
    master.play();
    yield* Thread.sleep(200);
    master.pause();
    expect([slave.getState(), slave.getPosition()]).toEqual([PhraseTrack.PAUSE, expect.closeTo(300, -1)]);
    expect(() => master.setMaster(slave)).toThrow(RuntimeException);
    master.removePhraseData();
    expect(slave.getState()).toBe(PhraseTrack.NO_DATA);
  });

  test("there are four tracks, which can be handed back, and they play only SMAF", () => {
    const player = PhrasePlayer.getPlayer();
    const tracks = [loaded(), loaded(), loaded(), loaded()];
    expect([player.getTrack(), tracks[0].getPhraseData().getUseTracks()]).toEqual([null, 1]);
    player.closeTrack(tracks[2]);
    expect(player.getTrack().getNumber()).toBe(2);
    expect(() => new PhraseData(Int8Array.of(-2, 1, 60, 8))).toThrow(IllegalArgumentException);
  });
});

describe("GraphicsX", () => {
  const [XS, YS] = [Int32Array.of(0, 2, 2), Int32Array.of(0, 0, 2)];

  test("a polyline is open, and a polygon is closed", () => {
    expect(rowsOf(sketch(3, 3, (g) => g.drawPolyline(XS, YS, 3)))).toEqual(["###", "..#", "..#"]);
    expect(rowsOf(sketch(3, 3, (g) => g.drawPolygon(XS, YS, 3)))).toEqual(["###", ".##", "..#"]);
  });

  test("pixels are set, read and captured from the origin, inside the clip", () => {
    sketch(3, 1, (g) => {
      g.translate(1, 0);
      g.setPixel(1, 0, 0x010203);
      expect([g.getPixel(1, 0), g.getColor(), rowsOf(g.capture(0, 0, 2, 1))]).toEqual([0x010203, 0, [".1"]]);
      expect(() => g.getPixel(2, 0)).toThrow(IllegalArgumentException);
    });
  });

  test("an alpha of 128 blends shapes and images by half, and leaves the rest", () => {
    const image = sketch(3, 1, (g) => {
      g.setAlpha(128);
      g.fillRect(0, 0, 1, 1);
      g.drawImage(imageOf("# "), 1, 0, 0);
    });
    expect(argbOf(image)).toEqual([0xff808080, 0xff808080, 0xffffffff]);
  });

  test("the XOR mode exchanges two colours, and drawing twice undoes it", () => {
    const swapped = sketch(2, 1, (g) => {
      g.fillRect(0, 0, 1, 1);
      g.setXORMode(0xffffff);
      g.drawLine(0, 0, 1, 0);
    });
    expect(rowsOf(swapped)).toEqual([".#"]);
    const box = fc.array(fc.integer({ min: -2, max: 9 }), { minLength: 4, maxLength: 4 });
    const property = fc.property(
      box,
      fc.constantFrom("drawRect", "fillRect", "drawLine"),
      fc.nat(),
      (where, shape, rgb) => {
        const image = sketch(8, 1, (g) => {
          g.drawImage(imageOf("12345678"), 0, 0, 0);
          g.setXORMode(rgb);
          g[shape](...where);
          g[shape](...where);
        });
        expect(rowsOf(image)).toEqual(["12345678"]);
      },
    );
    fc.assert(property);
  });
});

test("a TextFieldX types by multi-tap while it has the focus, and scrolls to its caret", () => {
  const field = new TextFieldX(null, "", 30, 0);
  const type = (...codes) => codes.map((code) => field.keyPressed(code));
  type(50);
  field.setFocus(true);
  type(52, 52, 51, -8);
  expect([field.getString(), field.getInputMode(), field.nextInputMode()]).toEqual(["h", 2, TextFieldX.IM_ROMAN_CAPS]);
  type(-3, 54);
  expect([field.getString(), field.getCaretPosition()]).toEqual(["Mh", 1]);
  field.setString("one\ntwo");
  expect(sketch(60, field.getHeight(), (g) => field.paint(g))._surface.text()).toEqual(["two"]);
});
