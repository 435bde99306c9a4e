/** What a save state keeps of Mascot Capsule. Figures and actions are kept as their files, whose format cannot change. */

import { markUnchanging } from "../../state/blocks.ts";
import { record, same } from "../../state/record.ts";
import { ActionTable } from "./action-table.ts";
import { AffineTrans } from "./affine-trans.ts";
import { Queue } from "./draw/queue.ts";
import { Effect3D } from "./effect-3d.ts";
import { Figure } from "./figure.ts";
import { FigureLayout } from "./figure-layout.ts";
import { readModel } from "./formats/mbac.ts";
import { readActions } from "./formats/mtra.ts";
import { Graphics3D } from "./graphics-3d.ts";
import { Light } from "./light.ts";
import { Texture } from "./texture.ts";
import { Util3D } from "./util-3d.ts";
import { Vector3D } from "./vector-3d.ts";

record("mascot/Util3D", Util3D);
record("mascot/Vector3D", Vector3D, { fields: same("x y z") });
record("mascot/AffineTrans", AffineTrans, { fields: same("m00 m01 m02 m03 m10 m11 m12 m13 m20 m21 m22 m23") });
record("mascot/Light", Light, { fields: { $direction: "direction", $parallel: "parallel", $ambient: "ambient" } });
record("mascot/Effect3D", Effect3D, {
  fields: {
    $light: "light",
    $shading: "shading",
    $blends: "blends",
    $sphere: "sphere",
    $threshold: "threshold",
    $high: "high",
    $low: "low",
  },
});
record("mascot/FigureLayout", FigureLayout, {
  fields: {
    _choices: "choices",
    _projection: "projection",
    $trans: "trans",
    $scaleX: "scaleX",
    $scaleY: "scaleY",
    $width: "width",
    $height: "height",
    $centreX: "centreX",
    $centreY: "centreY",
  },
});
record("mascot/Texture", Texture, {
  fields: { _forModel: "forModel", _width: "width", _height: "height", _texels: "texels" },
  save(texture) {
    if (texture._texels) markUnchanging(texture._texels);
    return {};
  },
});
record("mascot/ActionTable", ActionTable, {
  fields: { _file: "file", _actions: null },
  restored(table) {
    table._actions = table._file ? readActions(table._file) : [];
  },
});
record("mascot/Figure", Figure, {
  fields: {
    _file: "file",
    _model: null,
    _pose: "pose",
    _pattern: "pattern",
    _textures: "textures",
    $selected: "selected",
  },
  restored(figure) {
    figure._model = figure._file ? readModel(figure._file) : null;
  },
});
record("mascot/Graphics3D", Graphics3D, { fields: { $graphics: "graphics", $queue: "queue" } });
// Between frames nothing waits in a queue, and its room is not worth keeping.
record("mascot/Queue", Queue, {
  fields: { numbers: null, size: "size", textures: "textures", texture: "texture" },
  save: ({ numbers, size }) => ({ waiting: numbers.slice(0, size) }),
  restored(queue, { waiting }) {
    queue.numbers = waiting;
  },
});
