/** The menu of a game's states: a list with pictures, and for each state what can be done with it. */
import { placeOf, type Slot, Slots } from "../../hosts/browser/storage/states/slots.ts";
import { element } from "../dom.ts";
import { chooseFiles } from "../files/choose.ts";
import { download } from "../files/download.ts";
import { sourceOf } from "../files/source.ts";
import { importSaves } from "../files/transfer.ts";
import { type Game, titleOf } from "../game.ts";
import { confirm, goBack, type Page, type Row, refreshMenu, showMenu } from "../menus/panel.ts";
import { notifyError } from "../notices.ts";
import type { Shell } from "../shell.ts";
import { importState } from "./import.ts";
import { nameOf, say, sizeOf, timeOf } from "./words.ts";

type Needs = Pick<Shell, "catalogue" | "launcher" | "pace" | "states" | "storage">;

const ORDER = ["quick", "slot", "undo", "resume", "earlier", "saves"];

/** A backup may come from anyone, and its picture must not make the page fetch an address. */
const pictureOf = ({ picture }: Slot): string | undefined => (picture?.startsWith("data:image/") ? picture : undefined);

export async function showStatesMenu(needs: Needs, game: Game): Promise<void> {
  const { launcher, pace } = needs;
  const [states, { database }] = await Promise.all([needs.states(), needs.storage]);
  const slots = new Slots(database, game.id);
  const isInPlay = launcher.run?.game.id === game.id;
  let list: Slot[] = [];

  const refresh = async (): Promise<void> => {
    // A game in play is where its place is, so that is nothing to load.
    list = (await slots.list()).filter(({ kind }) => !isInPlay || kind !== "resume");
    list.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) || a.number - b.number);
  };
  /** For a row of one state's page: does something, and returns to the list if it was done. */
  const thenList = (work: () => Promise<unknown>) => async (): Promise<void> => {
    if ((await work()) === false) return;
    await refresh();
    goBack(pace);
  };
  const remove = async (slot: Slot): Promise<boolean> => {
    const question = `Delete "${nameOf(slot)}" of ${timeOf(slot.time)}? This cannot be undone.`;
    if (!(await confirm(pace, "Delete", question, "Delete"))) return false;
    await slots.delete(slot);
    say(`Deleted "${nameOf(slot)}".`);
    return true;
  };
  const replace = async (slot: Slot): Promise<unknown> => {
    const question = `Replace "${nameOf(slot)}" of ${timeOf(slot.time)} with the game as it is now?`;
    return (await confirm(pace, "Save over it", question, "Replace")) && states.save(slot);
  };
  const chooseState = (): void =>
    chooseFiles({}, async (files) => {
      for (const file of files) await importState(needs, sourceOf(file)).catch(notifyError);
      await refresh();
      refreshMenu(pace);
    });

  const slotPage = (slot: Slot): Page => {
    const name = `${titleOf(game)} ${nameOf(slot)}`;
    const picture = pictureOf(slot);
    const rows: Row[] =
      slot.kind === "saves"
        ? [
            { label: "Restore these saves", run: () => importSaves(needs, { name, bytes: slot.bytes }, game) },
            { label: "Export", run: () => download(`${name}.json`, "application/json", slot.bytes) },
          ]
        : [
            { label: "Load", run: () => states.load(game, slot) },
            ...(isInPlay && slot.kind === "slot"
              ? [{ label: "Save over it", run: thenList(() => replace(slot)) }]
              : []),
            { label: "Export", run: () => download(`${name}.state`, "application/octet-stream", slot.bytes) },
          ];
    return {
      title: nameOf(slot),
      text: `${timeOf(slot.time)}, ${sizeOf(slot.bytes.length)}`,
      figure: picture ? element("img", { class: "state", src: picture, alt: "The screen at that time" }) : undefined,
      rows: [...rows, { label: "Delete", run: thenList(() => remove(slot)) }],
    };
  };

  await refresh();
  const saveRows = [
    { label: "Make a quick save", run: () => states.save(placeOf("quick")).then(refresh) },
    { label: "Save in a new slot", run: () => states.save().then(refresh) },
  ];
  showMenu(pace, () => ({
    title: "Save states",
    text:
      list.length > 0
        ? `This game's states take ${sizeOf(list.reduce((sum, { bytes }) => sum + bytes.length, 0))}.`
        : "A state is the whole game at one moment, to go back to later.",
    rows: [
      ...(isInPlay ? saveRows : []),
      ...list.map((slot) => ({
        label: nameOf(slot),
        detail: `${timeOf(slot.time)}, ${sizeOf(slot.bytes.length)}`,
        picture: pictureOf(slot),
        value: "›",
        run: () => showMenu(pace, () => slotPage(slot)),
      })),
      { label: "Import a state", run: chooseState },
    ],
  }));
}
