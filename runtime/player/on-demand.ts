/** The part of the page that loads when it is first wanted: its menus. */

import "./menus/styles.ts";

export { ACTIONS } from "./menus/actions.ts";
export { chooseMidlet, showGameMenu } from "./menus/game-menu.ts";
export { offerPage, reportFault } from "./menus/game-requests.ts";
export { showAddMenu } from "./menus/library-menu.ts";
export { applySettings } from "./menus/settings.ts";
