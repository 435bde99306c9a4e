/** Adds the styles that the first load leaves out. As text in this chunk, they need no request of their own. */
import { element } from "../dom.ts";
import lcd from "../styles/lcd.css?inline";
import panel from "../styles/panel.css?inline";

document.head.append(element("style", {}, lcd, panel));
