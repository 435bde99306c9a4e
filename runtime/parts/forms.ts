/** The part with the screens that the phone draws from items: List, Form and TextBox. */
export { Choice } from "../midp/lcdui/forms/choice.ts";
export { ChoiceGroup } from "../midp/lcdui/forms/choice-group.ts";
export { CustomItem } from "../midp/lcdui/forms/custom-item.ts";
export { DateField } from "../midp/lcdui/forms/date-field.ts";
export { Form, type ItemStateListener } from "../midp/lcdui/forms/form.ts";
export { Gauge } from "../midp/lcdui/forms/gauge.ts";
export { ImageItem } from "../midp/lcdui/forms/image-item.ts";
export { Item, type ItemCommandListener } from "../midp/lcdui/forms/item.ts";
export { List } from "../midp/lcdui/forms/list.ts";
export { Spacer } from "../midp/lcdui/forms/spacer.ts";
export { StringItem } from "../midp/lcdui/forms/string-item.ts";
export { TextBox } from "../midp/lcdui/forms/text-box.ts";
export { TextField } from "../midp/lcdui/forms/text-field.ts";
