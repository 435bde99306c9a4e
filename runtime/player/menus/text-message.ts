/** Shows the player a text message that a game tries to send, and asks what the game is to hear of it. */
import { element } from "../dom.ts";
import { titleOf } from "../game.ts";
import type { GameRun } from "../game-run.ts";
import type { Shell } from "../shell.ts";
import { goBack, type Row, showMenu } from "./panel.ts";

type Needs = Pick<Shell, "launcher" | "pace">;

interface Message {
  /** Absent if the game waits for no answer. */
  readonly id?: number;
  readonly number: string;
  readonly text: string;
}

/** `silence` refuses this message and the rest of the run's, which is the way out of a game that sends without end. */
type Answer = "refused" | "sent" | "silence";

/** More than any real message holds. What comes from a game's worker may be anything. */
const LONGEST_TEXT = 2000;
const LONGEST_NUMBER = 60;

/** The answer to each run's last message, which its next one waits for. */
const turns = new WeakMap<GameRun, Promise<Answer>>();

export function offerMessage(needs: Needs, run: GameRun, message: Message): void {
  const answerAfter = async (before: Answer | undefined): Promise<Answer> => {
    const answer = before === "silence" || needs.launcher.run !== run ? "silence" : await askAbout(needs, run, message);
    if (message.id !== undefined) run.running?.send({ type: "message", id: message.id, sent: answer === "sent" });
    return answer;
  };
  turns.set(run, Promise.resolve(turns.get(run)).then(answerAfter));
}

function askAbout({ pace }: Needs, run: GameRun, message: Message): Promise<Answer> {
  const waits = message.id !== undefined;
  const number = `${message.number}`.slice(0, LONGEST_NUMBER);
  const style = "margin:0 .5em .5em;padding:0 .5em;border-left:3px solid;white-space:pre-wrap;overflow-wrap:anywhere";
  const figure = element("blockquote", { style }, `To ${number}\n${`${message.text}`.slice(0, LONGEST_TEXT)}`);
  const text = `${titleOf(run.game)} wants to send this. This phone sends nothing, so it costs nothing.`;
  return new Promise((resolve) => {
    const row = (label: string, answer: Answer): Row => ({
      label,
      run(): void {
        resolve(answer);
        goBack(pace);
      },
    });
    const rows = waits
      ? [row('Tell it "refused"', "refused"), row('Tell it "sent"', "sent"), row("Refuse all from now on", "silence")]
      : [row("OK", "refused"), row("Show no more of them", "silence")];
    showMenu(
      pace,
      () => ({ title: "Text message", text, figure, rows }),
      () => resolve("refused"),
    );
  });
}
