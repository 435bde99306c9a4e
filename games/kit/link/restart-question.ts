/** The question that a player is put when the other wants to give up the round. It opens on DECLINE. */
import { type Item, Menu, type MenuPlan } from "../menu.ts";
import type { SceneHost } from "../scene.ts";

export function restartQuestion(app: SceneHost, accept: () => void, decline: () => void): Menu {
  const answer = (label: string, send: () => void): Item => ({
    label,
    act(): void {
      send();
      app.close();
    },
  });
  const plan: MenuPlan = {
    title: "RESTART?",
    text: "Your friend asks to give up this game and start another.",
    items: [answer("ACCEPT", accept), answer("DECLINE", decline)],
    selected: 1,
    back: answer("Decline", decline),
  };
  return new Menu(app, () => plan);
}
