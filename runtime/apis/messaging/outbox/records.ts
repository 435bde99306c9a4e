/** What a save state keeps of the outbox. Every API that sends text messages imports this from its records. */
import { record, recordSlot } from "../../../state/record.ts";
import { Outbox, outbox } from "./outbox.ts";

record("messaging/Outbox", Outbox, {
  fields: { $phone: null, $letters: "letters", $senders: "senders", $lastId: "lastId" },
  steps: { $show: "show", $awaitAnswer: "awaitAnswer" },
  awake: (box) => box.showAgain(),
});
recordSlot("messaging/outbox", outbox);
