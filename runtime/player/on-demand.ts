/** The part of the page that loads when it is first wanted: its menus, and its reports of faults. */

import "./menus/styles.ts";

export { reportDeath, reportFault } from "./faults.ts";
export { ACTIONS } from "./menus/actions.ts";
export { chooseMidlet, showGameMenu } from "./menus/game-menu.ts";
export { showAddMenu } from "./menus/library-menu.ts";
export { offerPage } from "./menus/offer-page.ts";
export { applySettings } from "./menus/settings.ts";
export { offerMessage } from "./menus/text-message.ts";
