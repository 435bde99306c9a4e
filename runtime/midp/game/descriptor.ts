/** Describes javax.microedition.lcdui.game. */
import { defineApi } from "../../jvm/bindings/api.ts";
import { GameCanvas } from "./game-canvas.ts";
import { Layer } from "./layer.ts";
import { LayerManager } from "./layer-manager.ts";
import { Sprite } from "./sprite.ts";
import { TiledLayer } from "./tiled-layer.ts";

export default defineApi({
  name: "game",
  title: "sprites and layers",
  packages: {
    "javax/microedition/lcdui/game": {
      GameCanvas: {
        type: GameCanvas,
        kind: "abstract",
        chargesWork: true,
        methods: "<init>(Z) flushGraphics() flushGraphics(IIII) getGraphics()<Graphics> getKeyStates()I",
        blocking: "flushGraphics() flushGraphics(IIII)",
      },
      Layer: {
        type: Layer,
        kind: "abstract",
        chargesWork: true,
        methods: `getHeight()I getWidth()I getX()I getY()I isVisible()Z move(II) paint(<Graphics>) setPosition(II)
        setVisible(Z)`,
      },
      LayerManager: {
        type: LayerManager,
        chargesWork: true,
        methods: `<init>() append(<Layer>) getLayerAt(I)<Layer> getSize()I insert(<Layer>I) paint(<Graphics>II)
        remove(<Layer>) setViewWindow(IIII)`,
      },
      Sprite: {
        type: Sprite,
        chargesWork: true,
        methods: `<init>(<Image>) <init>(<Image>II) <init>(<Sprite>) collidesWith(<Image>IIZ)Z
        collidesWith(<Sprite>Z)Z collidesWith(<TiledLayer>Z)Z defineCollisionRectangle(IIII)
        defineReferencePixel(II) getFrame()I getFrameSequenceLength()I getRawFrameCount()I getRefPixelX()I
        getRefPixelY()I nextFrame() prevFrame() setFrame(I) setFrameSequence([I) setImage(<Image>II)
        setRefPixelPosition(II) setTransform(I)`,
      },
      TiledLayer: {
        type: TiledLayer,
        chargesWork: true,
        methods: `<init>(II<Image>II) createAnimatedTile(I)I fillCells(IIIII) getAnimatedTile(I)I getCell(II)I
        getCellHeight()I getCellWidth()I getColumns()I getRows()I setAnimatedTile(II) setCell(III)
        setStaticTileSet(<Image>II)`,
      },
    },
  },
});
