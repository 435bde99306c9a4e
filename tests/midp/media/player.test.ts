import { describe, expect, test, vi } from "vitest";
import { Thread } from "../../../runtime/java/lang/thread.ts";
import { IllegalArgumentException, IllegalStateException, IOException } from "../../../runtime/java/lang/throwable.ts";
import { events } from "../../../runtime/kernel/events.ts";
import { Manager } from "../../../runtime/parts/core.ts";
import { ByteArrayInputStream } from "../../../runtime/parts/io.ts";
import { MediaException, Player, ToneControl } from "../../../runtime/parts/media.ts";
import { midi, note } from "../../formats/sound/support.ts";
import { onPhone } from "../../support/phone.ts";

const HALF_SECOND = midi([note(60)]);
const open = (bytes = HALF_SECOND, type = "audio/midi") =>
  Manager.createPlayer(new ByteArrayInputStream(new Int8Array(bytes)), type);
const onAPhone = (name, body, options = {}) => test(name, () => void onPhone(body, options));

/** Each event as "name data @time", with times in milliseconds. */
function listen(player, phone) {
  const heard = [];
  const show = (data) => (typeof data === "number" ? ` ${Math.round(data / 1000)}` : "");
  player.addPlayerListener({
    playerUpdate: (_, event, data) => void heard.push(`${event}${show(data)} @${Math.round(phone.now)}`),
  });
  return heard;
}

describe("states", () => {
  onAPhone("each call moves as far as MIDP says", () => {
    const player = open();
    const steps =
      "getState stop deallocate realize prefetch realize start prefetch stop start deallocate close close".split(" ");
    expect(steps.map((step) => [player[step](), player.getState()][1])).toEqual([
      100, 100, 100, 200, 300, 300, 400, 400, 300, 400, 200, 0, 0,
    ]);
  });

  onAPhone("an unrealized player has no controls, type or position to set", () => {
    const player = open();
    for (const method of ["getControls", "getControl", "getContentType", "setMediaTime"]) {
      expect(() => player[method]("x")).toThrow(IllegalStateException);
    }
  });

  onAPhone("a closed player refuses everything", () => {
    const player = open();
    player.close();
    const methods =
      "realize prefetch start stop deallocate getDuration getMediaTime setLoopCount addPlayerListener removePlayerListener";
    for (const method of methods.split(" ")) expect(() => player[method](1)).toThrow(IllegalStateException);
  });

  onAPhone("the loop count is not 0, and cannot change during play", () => {
    const player = open();
    expect(() => player.setLoopCount(0)).toThrow(IllegalArgumentException);
    player.start();
    expect(() => player.setLoopCount(2)).toThrow(IllegalStateException);
  });
});

describe("time", () => {
  onAPhone(
    "END_OF_MEDIA follows every pass, muted too, and start then plays them all again",
    function* ({ phone, seen }) {
      const player = open();
      const heard = listen(player, phone);
      player.setLoopCount(2);
      player.start();
      player.getControl("VolumeControl").setMute(true);
      expect(heard).toEqual([]);
      yield* Thread.sleep(2000);
      expect(heard).toEqual([
        "started 0 @0",
        "volumeChanged @0",
        "endOfMedia 500 @500",
        "started 0 @500",
        "endOfMedia 500 @1000",
      ]);
      expect(player.getState()).toBe(Player.PREFETCHED);
      player.start();
      expect(seen.sounds.at(-1)).toMatchObject({ type: "play", from: 0, loops: 2, volume: 0 });
    },
  );

  onAPhone("a loop count of -1 never ends, and does not drift", function* ({ phone }) {
    const player = open();
    const heard = listen(player, phone);
    player.setLoopCount(-1);
    player.start();
    yield* Thread.sleep(600_100);
    expect([heard.at(-2), player.getState()]).toEqual(["endOfMedia 500 @600000", Player.STARTED]);
  });

  onAPhone("stop holds the position, and start goes on from it", function* ({ phone, seen }) {
    const player = open();
    const heard = listen(player, phone);
    player.start();
    yield* Thread.sleep(200);
    player.stop();
    yield* Thread.sleep(800);
    player.start();
    yield* Thread.sleep(1000);
    player.close();
    yield* Thread.sleep(1);
    expect(heard).toEqual([
      "started 0 @0",
      "stopped 200 @200",
      "started 200 @1000",
      "endOfMedia 500 @1300",
      "closed @2000",
    ]);
    expect(seen.sounds.map(({ type, from = 0 }) => `${type} ${Math.round(from)}`)).toEqual([
      "play 0",
      "stop 0",
      "play 200",
    ]);
  });

  onAPhone("setMediaTime stays within the sound, and moves the end of one that is playing", function* ({ phone }) {
    const player = open();
    player.realize();
    expect([player.setMediaTime(9e9), player.setMediaTime(-5), player.getDuration()]).toEqual([500_000, 0, 500_000]);
    player.start();
    const heard = listen(player, phone);
    player.setMediaTime(400_000);
    yield* Thread.sleep(1000);
    expect(heard).toEqual(["endOfMedia 500 @100"]);
  });

  onAPhone("a listener can start the player again, and is silent once removed", function* () {
    const player = open();
    let ends = 0;
    const listener = { playerUpdate: (_, event) => void (event === "endOfMedia" && ++ends && player.start()) };
    player.addPlayerListener(listener);
    player.start();
    yield* Thread.sleep(1700);
    player.removePlayerListener(listener);
    yield* Thread.sleep(1000);
    expect([ends, player.getState()]).toEqual([3, Player.PREFETCHED]);
  });

  onAPhone("an empty sound in an endless loop ends a hundred times a second at most", function* ({ phone }) {
    const player = open(midi([]));
    const heard = listen(player, phone);
    player.setLoopCount(-1);
    player.start();
    yield* Thread.sleep(1005);
    expect(heard.filter((event) => event.startsWith("end"))).toHaveLength(100);
  });
});

describe("Manager", () => {
  onAPhone("the bytes decide the type", () => {
    const player = open(HALF_SECOND, "audio/x-wav");
    player.realize();
    expect(player.getContentType()).toBe("audio/midi");
  });

  onAPhone("an unknown format is silent, is noted, and still ends", function* ({ seen }) {
    const player = open(Uint8Array.of(1, 2, 3), "audio/amr");
    player.start();
    expect([player.getState(), player.getDuration()]).toEqual([Player.STARTED, Player.TIME_UNKNOWN]);
    yield* Thread.sleep(2000);
    expect([player.getState(), seen.sounds]).toEqual([Player.PREFETCHED, []]);
    expect(seen.log).toEqual([{ kind: "note", text: expect.stringContaining("audio/amr") }]);
  });

  onAPhone("playTone checks the note and the length, and limits the volume", ({ seen }) => {
    expect(() => Manager.playTone(128, 1, 1)).toThrow(IllegalArgumentException);
    expect(() => Manager.playTone(60, 0, 1)).toThrow(IllegalArgumentException);
    Manager.playTone(69, 80, 500);
    expect(seen.sounds).toEqual([{ type: "tone", note: 69, ms: 80, volume: 100 }]);
  });

  onAPhone(
    "a locator opens a resource, and fails by its kind otherwise",
    () => {
      expect(Manager.createPlayer("resource:/a.mid").getDuration()).toBe(500_000);
      expect(() => Manager.createPlayer("resource:/b.mid")).toThrow(IOException);
      expect(() => Manager.createPlayer("http://example.com/a.mid")).toThrow(IOException);
      expect(() => Manager.createPlayer("capture://video")).toThrow(MediaException);
      expect(() => Manager.createPlayer(null, "audio/midi")).toThrow(IllegalArgumentException);
    },
    { files: { "a.mid": HALF_SECOND } },
  );

  test("types and protocols name each other", () => {
    expect(Manager.getSupportedContentTypes(null)).toEqual(
      expect.arrayContaining(["audio/x-wav", "audio/midi", "audio/mpeg"]),
    );
    expect(Manager.getSupportedProtocols("audio/x-tone-seq")).toContain("device");
    expect([Manager.getSupportedProtocols("video/3gpp"), Manager.getSupportedContentTypes("rtsp")]).toEqual([[], []]);
  });
});

describe("controls", () => {
  onAPhone("the volume is limited, reaches a playing sound, and outlasts a mute", ({ seen }) => {
    const player = open();
    player.start();
    const volume = player.getControl("javax.microedition.media.control.VolumeControl");
    expect([volume.setLevel(101), volume.setLevel(-1), volume.setLevel(30)]).toEqual([100, 0, 30]);
    volume.setMute(true);
    expect([volume.isMuted(), volume.getLevel()]).toEqual([true, 30]);
    volume.setMute(false);
    expect(seen.sounds.slice(1).map((command) => command.volume)).toEqual([0, 30, 0, 30]);
    expect([player.getControls(), player.getControl("ToneControl")]).toEqual([[volume], null]);
  });

  onAPhone("the tone device takes a valid sequence until it is prefetched", ({ seen }) => {
    const player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
    const tune = Int8Array.of(ToneControl.VERSION, 1, ToneControl.C4, 8);
    player.realize();
    const control = player.getControl("ToneControl");
    expect(() => control.setSequence(tune.subarray(2))).toThrow(IllegalArgumentException);
    expect(() => control.setSequence(null)).toThrow(IllegalArgumentException);
    control.setSequence(tune);
    player.start();
    expect(seen.sounds[0].clip).toMatchObject({ ms: 250, tones: [[60, 250, 100]] });
    expect(() => control.setSequence(tune)).toThrow(IllegalStateException);
  });
});

test.each([
  [2, ["started 0 @0", "endOfMedia 500 @500"]],
  [1, ["started 0 @2000", "endOfMedia 500 @2000"]],
])("in revision %d, a listener hears a sound that a callback of the display waits for as %j", (revision, expected) => {
  function* body({ phone }) {
    const player = open();
    const heard = listen(player, phone);
    events().post(function* () {
      player.start();
      yield* Thread.sleep(2000);
    });
    yield* Thread.sleep(3000);
    expect(heard).toEqual(expected);
  }
  onPhone(body, { revision });
});

test("a rare format asks for its part, and plays once that has loaded", async () => {
  const tune = Buffer.from("\ufeffBEGIN:IMELODY\nMELODY:c2d2\nEND:IMELODY\n");
  // Another test may have loaded the part.
  vi.resetModules();
  const [{ Manager }, { ByteArrayInputStream }, { onPhone }] = await Promise.all([
    import("../../../runtime/parts/core.ts"),
    import("../../../runtime/parts/io.ts"),
    import("../../support/phone.ts"),
    import("../../../runtime/parts/media.ts"),
  ]);
  const play = () =>
    onPhone(({ seen }) => [
      Manager.createPlayer(new ByteArrayInputStream(new Int8Array(tune))).getDuration(),
      seen.log,
    ]);
  expect(play()).toEqual([-1, [{ kind: "part", text: "imelody" }]]);
  await import("../../../runtime/parts/imelody.ts");
  expect(play()).toEqual([1_000_000, []]);
  vi.resetModules();
});

describe("the edges of MIDP's rules", () => {
  const { VERSION, TEMPO, RESOLUTION, BLOCK_START, BLOCK_END, PLAY_BLOCK, SET_VOLUME, REPEAT } = ToneControl;
  const BLOCK = [BLOCK_START, 0, 60, 8, BLOCK_END, 0];
  const setting = (pairs) => () => {
    const player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
    player.realize();
    player.getControl("ToneControl").setSequence(Int8Array.of(VERSION, 1, ...pairs));
    return player.getDuration();
  };

  test.each([
    ["no event", [TEMPO, 30]],
    ["only a block", BLOCK],
    ["an empty block", [BLOCK_START, 0, BLOCK_END, 0, 60, 8]],
    ["a tempo after a note", [60, 8, TEMPO, 30, 60, 8]],
    ["two tempos", [TEMPO, 30, TEMPO, 40, 60, 8]],
    ["its resolution before its tempo", [RESOLUTION, 64, TEMPO, 30, 60, 8]],
    ["a block after a note", [60, 8, ...BLOCK, PLAY_BLOCK, 0]],
  ])("a sequence with %s is refused", (_, pairs) =>
    onPhone(() => void expect(setting(pairs)).toThrow(IllegalArgumentException)),
  );

  onAPhone("a sequence may have every kind of pair, and a volume before its blocks", () => {
    const pairs = [TEMPO, 30, RESOLUTION, 64, SET_VOLUME, 50, ...BLOCK, PLAY_BLOCK, 0, REPEAT, 2, 62, 8];
    expect(setting(pairs)()).toBe(750_000);
  });

  onAPhone("bytes that are no sound, with a type that is no medium, are refused", () => {
    expect(() => open(Uint8Array.of(1, 2, 3), "text/plain")).toThrow(MediaException);
    expect(open(HALF_SECOND, "text/plain").getDuration()).toBe(500_000);
    expect(open(Uint8Array.of(1, 2, 3), "application/vnd.smaf").getDuration()).toBe(Player.TIME_UNKNOWN);
  });

  onAPhone("the case of a content type does not matter", () => {
    expect(Manager.getSupportedProtocols("audio/X-wav")).toEqual(["resource"]);
  });

  onAPhone("no event follows CLOSED", function* ({ phone }) {
    const player = open();
    const heard = listen(player, phone);
    player.realize();
    const volume = player.getControl("VolumeControl");
    player.close();
    volume.setLevel(5);
    yield* Thread.sleep(10);
    expect(heard).toEqual(["closed @0"]);
  });
});
