/** What a save state keeps of lists, forms and their items. */
import { Phone } from "../../../kernel/phone.ts";
import { record, recordConstants, same } from "../../../state/record.ts";
import { ChoiceItem } from "./choice-item.ts";
import { ChoiceModel } from "./choice-model.ts";
import { ChoicePopup } from "./choice-popup.ts";
import { ChoiceRows } from "./choice-rows.ts";
import { CustomItem } from "./custom-item.ts";
import { DateField } from "./date-field.ts";
import { DatePicker } from "./date-picker.ts";
import { Dialog } from "./dialog.ts";
import { Drag } from "./drag.ts";
import { Form } from "./form.ts";
import { Gauge } from "./gauge.ts";
import { ImageItem } from "./image-item.ts";
import { Item } from "./item.ts";
import { ItemScreen } from "./item-screen.ts";
import { List } from "./list.ts";
import { Pane } from "./pane.ts";
import { Paragraph } from "./paragraph.ts";
import { Spacer } from "./spacer.ts";
import { StringItem } from "./string-item.ts";
import { TextBox } from "./text-box.ts";
import { TextField } from "./text-field.ts";
import { TextLines } from "./text-lines.ts";
import "./text-records.ts";
import { Viewport } from "./viewport.ts";

record("ItemScreen", ItemScreen, {
  fields: { _pane: "pane", $held: "held" },
  steps: {
    _edited: "edited",
    $key: "key",
    $type: "type",
    $point: "point",
    $pointAt: "pointAt",
    $paintItems: "paintItems",
    $paintScrollBar: "paintScrollBar",
  },
});
record("Form", Form, { fields: { $listener: "listener" } });
record("List", List, { fields: { _model: "model", $selectCommand: "selectCommand" } });
recordConstants({ "List.SELECT_COMMAND": List.SELECT_COMMAND });
record("TextBox", TextBox, { fields: { _model: "model", $field: "field" } });
record("Pane", Pane, {
  fields: {
    ...same("items view focus wanted mustReveal"),
    $style: "style",
    $gap: "gap",
    $boxes: "boxes",
    $stale: "stale",
    $entered: "entered",
    $shown: "shown",
  },
  steps: {
    $enter: "enter",
    $reveal: "reveal",
    $revealIfAsked: "revealIfAsked",
    $paintBox: "paintBox",
    $show: "show",
    $toggle: "toggle",
  },
});
record("Viewport", Viewport, { fields: same("top height total") });
record("Drag", Drag, { fields: { $view: "view", $startY: "startY", $startTop: "startTop", $moved: "moved" } });
record("Paragraph", Paragraph, { fields: { ...same("text font"), $lines: "lines" } });

record("Item", Item, {
  fields: {
    _screen: "screen",
    _layout: "layout",
    _commands: "commands",
    _defaultCommand: "defaultCommand",
    _listener: "listener",
    _caption: "caption",
    $label: "label",
    $lockedWidth: "lockedWidth",
    $lockedHeight: "lockedHeight",
  },
  steps: { _paint: "paint", _leave: "leave", _setShown: "setShown", _resized: "resized" },
});
record("CustomItem", CustomItem, {
  // A state of version 1 lacks the last two, which then count as false.
  version: 2,
  fields: { $size: "size", $spot: "spot", $invalidated: "invalidated", $missed: "missed" },
  steps: { $tellSize: "tellSize", $paintSized: "paintSized" },
});
record("Gauge", Gauge, {
  fields: {
    $interactive: "interactive",
    $max: "max",
    $value: "value",
    $phase: "phase",
    $ticking: "ticking",
    $alert: "alert",
  },
  steps: { $advance: "advance" },
});
record("ImageItem", ImageItem, {
  fields: { $appearance: "appearance", $image: "image", $shown: "shown", $altText: "altText" },
});
record("Spacer", Spacer, { fields: { $width: "width", $height: "height" } });
record("StringItem", StringItem, {
  fields: { $appearance: "appearance", $text: "text", $font: "font", $body: "body" },
});

record("ChoiceItem", ChoiceItem, {
  fields: { _model: "model", $style: "style", $rows: "rows" },
  steps: { $changed: "changed", $choose: "choose" },
});
record("ChoiceModel", ChoiceModel, {
  fields: { ...same("type elements cursor onChange"), $selected: "selected", $fitPolicy: "fitPolicy" },
});
record("ChoiceRows", ChoiceRows, {
  fields: {
    ...same("width height"),
    $model: "model",
    $elements: "elements",
    $left: "left",
    $right: "right",
    $tops: "tops",
  },
});
record("Dialog", Dialog, { fields: same("width maxHeight height") });
record("ChoicePopup", ChoicePopup, {
  fields: { $rows: "rows", $count: "count", $choose: "choose", $view: "view", $cursor: "cursor", $drag: "drag" },
});
record("DateField", DateField, {
  fields: { $offset: "offset", $mode: "mode", $local: "local" },
  steps: { $accept: "accept" },
});
record("DatePicker", DatePicker, {
  fields: { $units: "units", $parts: "parts", $accept: "accept", $edges: "edges", $wheel: "wheel", $typed: "typed" },
});

record("TextField", TextField, {
  fields: {
    _model: "model",
    $keys: "keys",
    $lines: "lines",
    $hasFocus: "hasFocus",
    $typing: "typing",
    $timer: "timer",
  },
  steps: { $changed: "changed" },
  awake: (_, { typing }) => typing && Phone.current.host.device({ type: "typing", active: true }),
});
record("TextLines", TextLines, { fields: { ...same("text room paragraph"), $starts: "starts" } });
