/** What a save state keeps of the display and what is on it. */

import { markUnchanging } from "../../state/blocks.ts";
import { record, recordConstants, recordFunctions, recordSlot, same } from "../../state/record.ts";
import { Alert } from "./alert.ts";
import { AlertType } from "./alert-type.ts";
import { Canvas } from "./canvas.ts";
import { Command } from "./command.ts";
import { look, watched } from "./dead-game.ts";
import { Display } from "./display.ts";
import { Displayable } from "./displayable.ts";
import { Font } from "./font.ts";
import { Graphics } from "./graphics.ts";
import { Image } from "./image.ts";
import { Input, input } from "./input.ts";
import { OptionsMenu } from "./options-menu.ts";
import { repaints } from "./repaint-loop.ts";
import { Screen } from "./screen.ts";
import { Stage, stage } from "./stage.ts";
import { Ticker } from "./ticker.ts";

record("Stage", Stage, {
  fields: {
    ...same("wanted visible overlay eventThread asks foreground"),
    $ready: "ready",
    $dirty: "dirty",
    $stale: "stale",
    $serials: "serials",
    $updating: "updating",
    $painter: "painter",
    $nextFrame: "nextFrame",
    onChange: null,
    $phone: null,
    $composite: null,
  },
  steps: {
    ...same("settle service present"),
    $arrive: "arrive",
    $shown: "shown",
    $update: "update",
    $runSerials: "runSerials",
    $paint: "paint",
    $setPainter: "setPainter",
  },
});
recordSlot("stage", stage);
record("Input", Input, {
  fields: {
    ...same("device tried"),
    speed: null,
    $down: "down",
    $latched: "latched",
    $holders: "holders",
    $repeat: "repeat",
    $longPress: "longPress",
    $phone: null,
  },
  steps: {
    $press: "press",
    $lift: "lift",
    $repeatKey: "repeatKey",
    $deliverRepeat: "deliverRepeat",
    $type: "type",
    $point: "point",
    $held: "held",
    $speedChanged: "speedChanged",
  },
});
recordSlot("input", input);
recordSlot("repaints", repaints);
recordSlot("watched", watched);
recordFunctions({ lookForDeath: look });
record("Display", Display);
recordSlot("display", Display._own);

record("Displayable", Displayable, {
  fields: { _title: "title", _ticker: "ticker", _listener: "listener", _added: "commands", _toldHeight: "toldHeight" },
  steps: { _show: "show", _hide: "hide", _resize: "resize", _render: "render" },
});
record("Canvas", Canvas, { fields: { $graphics: "graphics", _fullScreen: "fullScreen", $knownHeight: "knownHeight" } });
record("Screen", Screen, { fields: { $scrolling: "scrolling" }, steps: { $scrollTicker: "scrollTicker" } });
record("Alert", Alert, {
  version: 2,
  fields: {
    _next: "next",
    _shown: "shown",
    $text: "text",
    $image: "image",
    $type: "type",
    $indicator: "indicator",
    $timeout: "timeout",
    $timer: "timer",
    $scroll: "scroll",
    $dragY: "dragY",
  },
  steps: { $expire: "expire" },
  restored(alert, { image }, version) {
    if (version < 2) alert._shown = image;
  },
});
record("AlertType", AlertType, { fields: { _badge: "badge", _color: "color", $note: "note" } });
record("Command", Command, {
  fields: { $label: "label", $longLabel: "longLabel", $type: "type", $priority: "priority" },
});
record("Ticker", Ticker, { fields: { _offset: "offset", $text: "text" } });
record("OptionsMenu", OptionsMenu, {
  fields: { $owner: "owner", $commands: "commands", $rows: "rows", $y: "y", $selected: "selected", $first: "first" },
});
recordConstants({
  "AlertType.INFO": AlertType.INFO,
  "AlertType.WARNING": AlertType.WARNING,
  "AlertType.ERROR": AlertType.ERROR,
  "AlertType.ALARM": AlertType.ALARM,
  "AlertType.CONFIRMATION": AlertType.CONFIRMATION,
  "Alert.DISMISS_COMMAND": Alert.DISMISS_COMMAND,
});

record("Graphics", Graphics, {
  fields: {
    _surface: "surface",
    _pen: "pen",
    $bounds: "bounds",
    $onDisplay: "onDisplay",
    $font: "font",
    $originX: "originX",
    $originY: "originY",
  },
});
record("Image", Image, {
  fields: { _surface: "surface", $mutable: "mutable" },
  save(image) {
    if (image._surface && !image.isMutable()) markUnchanging(image._surface.rgba);
    return {};
  },
});
record("Font", Font, {
  fields: { $face: "face", $style: "style", $size: "size" },
  make: ({ face, style, size }) => Font._of(face, style, size),
});
