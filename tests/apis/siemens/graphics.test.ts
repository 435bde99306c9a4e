import fc from "fast-check";
import { describe, expect } from "vitest";
import * as siemens from "../../../runtime/apis/siemens/index.ts";
import { encodePng } from "../../../runtime/formats/image/png-writer.ts";
import "../../../runtime/parts/bmp.ts";
import { IllegalArgumentException, Image, IOException } from "../../../runtime/parts/core.ts";
import { argbOf, imageOf, rowsOf } from "../../support/sketch.ts";
import { testOn } from "../makers.ts";

const test = testOn("siemens-m55");
const { ExtendedImage, GraphicObjectManager, SiemensImage, SiemensLcduiImage, SiemensSprite, TiledBackground } =
  siemens;

function painted(width, height, objects, x = 0, y = 0) {
  const image = Image.createImage(width, height);
  const g = image.getGraphics();
  g.setColor(0x010203);
  g.fillRect(0, 0, width, height);
  const manager = new GraphicObjectManager();
  for (const object of objects) manager.addObject(object);
  manager.paint(image, x, y);
  return rowsOf(image);
}

describe("bitmaps", () => {
  test("the first pixel is in the highest bits, and each row starts a byte", () => {
    expect(rowsOf(SiemensImage.createImageFromBitmap(Int8Array.of(0xa0, 0x60), 3, 2))).toEqual(["#.#", ".##"]);
    const twoBits = Int8Array.of(0b00_01_10_11, 0b01_000000);
    expect(rowsOf(SiemensImage.createTransparentImageFromBitmap(twoBits, 5, 1))).toEqual([" .##."]);
  });

  test("eight bits are red, green and blue, but for 0xC0", () => {
    const image = SiemensImage.createRGBImage(Int8Array.of(0xe0, 0x1c, 0x01, 0xc0), 4, 1, SiemensImage.COLOR_BMP_8BIT);
    expect(argbOf(image)).toEqual([0xffff0000, 0xff00ff00, 0xff000055, 0]);
    expect(() => SiemensImage.createRGBImage(Int8Array.of(0), 1, 1, 4)).toThrow(IOException);
  });

  test("createTextureBits gives the manual's example", () => {
    const texture = Int8Array.from("000000000011110011111000", Number);
    expect(GraphicObjectManager.createTextureBits(8, 3, texture)).toEqual(Int8Array.of(0, 60, -8));
  });
});

describe("images", () => {
  test("a mirror changes the image itself, and never the pixels that an immutable one shared", () => {
    const image = imageOf("12 ", "456");
    const { _surface: shared } = image;
    SiemensImage.mirrorImageHorizontally(image);
    expect(rowsOf(image)).toEqual([" 21", "654"]);
    SiemensImage.mirrorImageVertically(image);
    expect([rowsOf(image), rowsOf(new Image(shared, false))]).toEqual([
      ["654", " 21"],
      ["12 ", "456"],
    ]);
  });

  test(
    "a large picture is shrunk to the screen and keeps its shape",
    () => {
      const fitted = new SiemensImage("/wide.png", true);
      expect([fitted.getWidth(), fitted.getHeight(), new SiemensImage("/wide.png", false).getWidth()]).toEqual([
        100, 25, 400,
      ]);
    },
    {
      width: 100,
      height: 80,
      files: { "wide.png": encodePng({ width: 400, height: 100, pixels: new Int32Array(40_000) }) },
    },
  );

  test("a picture that is written to a file is read back, also at another size", () => {
    const image = imageOf("123", "456");
    SiemensLcduiImage.setPixelColor(image, 0, 0, 0xff000000);
    SiemensLcduiImage.writeBmpToFile(image, "shot.bmp");
    expect(rowsOf(SiemensLcduiImage.createImageFromFile("shot.bmp", false))).toEqual(["#23", "456"]);
    expect(rowsOf(SiemensLcduiImage.createImageFromFile("shot.bmp", 6, 0))).toEqual([
      "##2233",
      "##2233",
      "445566",
      "445566",
    ]);
    expect(() => SiemensLcduiImage.getPixelColor(image, 3, 0)).toThrow(IllegalArgumentException);
  });
});

describe("ExtendedImage", () => {
  test("it has one bit a pixel if opaque, and two if not", () => {
    const [opaque, clear] = [imageOf("#......#"), imageOf("#. ....#")].map((image) => new ExtendedImage(image));
    const bytes = new Int8Array(2);
    clear.getPixelBytes(bytes, 0, 0, 8, 1);
    expect([...bytes].map((byte) => byte & 255)).toEqual([0b10_01_00_01, 0b01_01_01_10]);
    opaque.setPixel(1, 0, 1);
    clear.setPixel(0, 0, 0);
    expect([opaque, clear].flatMap((one) => rowsOf(one.getImage()))).toEqual(["##.....#", " . ....#"]);
    expect(() => new ExtendedImage(imageOf("#"))).toThrow(IllegalArgumentException);
  });

  test("the bytes that are set are the bytes that are read", () => {
    const property = fc.property(fc.int8Array({ minLength: 6, maxLength: 6 }), fc.nat(1), (bytes, fill) => {
      const image = new ExtendedImage(Image.createImage(32, 5));
      const back = new Int8Array(6).fill(-1);
      image.clear(fill);
      image.setPixels(bytes, 8, 1, 16, 3);
      image.getPixelBytes(back, 8, 1, 16, 3);
      expect([back, image.getPixel(7, 1), image.getPixel(24, 3)]).toEqual([bytes, fill, fill]);
    });
    fc.assert(property);
  });
});

describe("the first game API", () => {
  const sprite = () => new SiemensSprite(Int8Array.of(0xc0, 0x30), 0, 8, 1, Int8Array.of(0xf0, 0x78), 0, 2);

  test("a sprite shows one frame through its mask, from the manager's origin", () => {
    const figure = sprite();
    expect(painted(8, 1, [figure])).toEqual(["##..1111"]);
    figure.setFrame(1);
    figure.setPosition(-2, 0);
    expect(painted(8, 1, [figure], 3, 0)).toEqual(["111##.11"]);
    figure.setVisible(false);
    expect(painted(8, 1, [figure])).toEqual(["11111111"]);
  });

  test("a mask that is an image lets through what is black in it", () => {
    expect(painted(8, 1, [new SiemensSprite(imageOf("23456789"), imageOf("#.#.#..."), 1)])).toEqual(["21416111"]);
    expect(() => new SiemensSprite(imageOf("2345678 "), null, 1)).toThrow(IllegalArgumentException);
  });

  test("collision rectangles must share a pixel", () => {
    const [a, b] = [sprite(), sprite()];
    b.setPosition(8, 0);
    expect([a.isCollidingWith(b), a.isCollidingWithPos(7, 0), a.isCollidingWithPos(8, 0)]).toEqual([
      false,
      true,
      false,
    ]);
    b.setCollisionRectangle(-1, 0, 1, 1);
    expect(a.isCollidingWith(b)).toBe(true);
  });

  test("a background repeats its map from any position in it", () => {
    const background = new TiledBackground(new Int8Array(8).fill(0xaa), null, Int8Array.of(3, 0, 2, 1), 4, 1);
    background.setPositionInMap(-2, 100);
    expect(painted(36, 1, [background])).toEqual(["..#.#.#.#.11111111########........#."]);
    expect(() => new TiledBackground(new Int8Array(8), null, Int8Array.of(4), 1, 1)).toThrow(IllegalArgumentException);
  });

  test("a manager keeps its objects in order", () => {
    const [manager, a, b] = [new GraphicObjectManager(), sprite(), sprite()];
    manager.addObject(a);
    manager.insertObject(b, 0);
    expect([manager.getObjectPosition(a), manager.getObjectAt(0) === b]).toEqual([1, true]);
    manager.deleteObject(0);
    expect([manager.getObjectPosition(a), manager.getObjectPosition(b)]).toEqual([0, -1]);
  });
});

describe("color_game", () => {
  test("layers are painted with index 0 in front, each within its own size", () => {
    const sprite = new siemens.SiemensColorSprite(imageOf("123456"), 3, 1);
    const tiles = new siemens.SiemensTiledLayer(5, 1, imageOf("89"), 1, 1);
    const [manager, image] = [new siemens.SiemensLayerManager(), Image.createImage(6, 1)];
    tiles.fillCells(0, 0, 5, 1, 2);
    sprite.nextFrame();
    sprite.move(1, 0);
    sprite.setWidth(2);
    manager.append(sprite);
    manager.append(tiles);
    manager.paint(image.getGraphics(), 0, 0);
    expect(rowsOf(image)).toEqual(["94599."]);
    expect(() => sprite.setWidth(4)).toThrow(IllegalArgumentException);
  });

  test("a copy has the place and the frame, and sprites collide by rectangle alone", () => {
    const sprite = new siemens.SiemensColorSprite(imageOf("    "), 2, 1);
    sprite.setPosition(5, 0);
    sprite.setFrame(1);
    const copy = new siemens.SiemensColorSprite(sprite);
    expect([copy.getX(), copy.getFrame(), copy.collidesWith(sprite, true)]).toEqual([5, 1, true]);
    copy.move(2, 0);
    expect([copy.collidesWith(sprite, false), copy.collidesWith(imageOf("#"), 8, 0, false)]).toEqual([false, true]);
  });
});
