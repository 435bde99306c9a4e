/** Five in a Row's playing screen. */
import type { App } from "../kit/app.ts";
import type { Board } from "../kit/lines/rules.ts";
import { LineScreen } from "../kit/lines/screen.ts";
import type { Table } from "../kit/lines/table.ts";
import type { Option } from "../kit/options.ts";
import { RULES } from "./rules.ts";

export const EXACT: Option = { key: "exact", label: "WIN", names: ["5 OR MORE", "EXACTLY 5"] };

export class FiveScreen extends LineScreen<Board> {
  constructor(app: App, table: Table) {
    super(app, RULES, table);
  }

  override newSetup(): number[] {
    return [...super.newSetup(), this.app.option(EXACT)];
  }

  protected twin(): FiveScreen {
    return new FiveScreen(this.app, this.table);
  }

  /** The rule is named while the board is nearly empty, since a saved game or a link may not follow OPTIONS. */
  protected override hint(): string {
    const { moves, exact } = this.state;
    if (moves.length > 1) return super.hint();
    return exact ? "Exactly 5 wins" : "5 or more wins";
  }
}
