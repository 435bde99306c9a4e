/** The entry of the page that `candybar export` writes. */
import { readCargo, startCargo } from "./single-page.ts";

// In a browser that is too old, the page has replaced the phone with a message.
if (document.getElementById("phone")) startCargo(readCargo());
