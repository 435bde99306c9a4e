/** What a save state keeps of javax.microedition.lcdui.game. */

import { record, same } from "../../state/record.ts";
import { GameCanvas } from "./game-canvas.ts";
import { Layer } from "./layer.ts";
import { LayerManager } from "./layer-manager.ts";
import { Sheet } from "./sheet.ts";
import { Sprite } from "./sprite.ts";
import { TiledLayer } from "./tiled-layer.ts";

record("GameCanvas", GameCanvas, {
  fields: { $buffer: "buffer", $suppressKeyEvents: "suppressKeyEvents" },
  steps: { $flush: "flush" },
});
record("Layer", Layer, { fields: { _x: "x", _y: "y", _width: "width", _height: "height", $visible: "visible" } });
record("LayerManager", LayerManager, {
  fields: { $layers: "layers", $viewX: "viewX", $viewY: "viewY", $viewWidth: "viewWidth", $viewHeight: "viewHeight" },
});
record("Sheet", Sheet, { fields: { ...same("width height count image"), $surface: "surface", $columns: "columns" } });
record("Sprite", Sprite, {
  fields: {
    $sheet: "sheet",
    $sequence: "sequence",
    $step: "step",
    $transform: "transform",
    $referenceX: "referenceX",
    $referenceY: "referenceY",
    $collision: "collision",
  },
});
record("TiledLayer", TiledLayer, {
  fields: { $columns: "columns", $rows: "rows", $cells: "cells", $sheet: "sheet", $animated: "animated" },
});
