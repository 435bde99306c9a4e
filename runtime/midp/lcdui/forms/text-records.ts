/** What a save state keeps of text that is being edited. A maker's own text field needs these without the forms. */
import { record, same } from "../../../state/record.ts";
import { MultiTap } from "./multi-tap.ts";
import { TextModel } from "./text-model.ts";

record("TextModel", TextModel, {
  fields: { ...same("text caret constraints initialMode onChange"), $maxSize: "maxSize" },
});
record("MultiTap", MultiTap, { fields: { $model: "model", $chosenMode: "chosenMode", $pending: "pending" } });
