/** The part with the screens that the phone draws from items: List, Form and TextBox. */
export { Choice } from "../lcdui/forms/choice.ts";
export { ChoiceGroup } from "../lcdui/forms/choice-group.ts";
export { CustomItem } from "../lcdui/forms/custom-item.ts";
export { DateField } from "../lcdui/forms/date-field.ts";
export { Form, type ItemStateListener } from "../lcdui/forms/form.ts";
export { Gauge } from "../lcdui/forms/gauge.ts";
export { ImageItem } from "../lcdui/forms/image-item.ts";
export { Item, type ItemCommandListener } from "../lcdui/forms/item.ts";
export { List } from "../lcdui/forms/list.ts";
export { Spacer } from "../lcdui/forms/spacer.ts";
export { StringItem } from "../lcdui/forms/string-item.ts";
export { TextBox } from "../lcdui/forms/text-box.ts";
export { TextField } from "../lcdui/forms/text-field.ts";
