/** The record of a game's record stores, which a state has even if the game has opened none. */
import { Shelf, shelf } from "../../midp/rms/shelf.ts";
import { record, recordSlot, same } from "../record.ts";

record("Shelf", Shelf, {
  fields: { ...same("stores"), $unsaved: "unsaved", $used: "used", $nextSaveAt: "nextSaveAt", $phone: null },
  steps: { $save: "save" },
});
recordSlot("shelf", shelf);
