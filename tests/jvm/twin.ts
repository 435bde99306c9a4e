/** The small game of fixtures/java/src/suites/Twin.java, in TypeScript. */
import {
  Command,
  Display,
  GameCanvas,
  Graphics,
  Image,
  List,
  MIDlet,
  Random,
  RecordStore,
  Sprite,
  Thread,
} from "candybar";

export class Twin extends MIDlet {
  pause = new Command("Pause", Command.SCREEN, 1);
  menu = new List("Paused", List.IMPLICIT, ["Resume", "Save"], null);
  field = new Field();

  startApp() {
    this.field.addCommand(this.pause);
    this.field.setCommandListener(this);
    this.menu.setCommandListener(this);
    Display.getDisplay(this).setCurrent(this.field);
    new Thread(this.field).start();
  }

  pauseApp() {}
  destroyApp() {}

  commandAction(command, from) {
    const { menu, field } = this;
    if (from === menu && menu.getSelectedIndex() === 1) {
      const store = RecordStore.openRecordStore("score", true);
      field.message = `Record ${store.addRecord(Int8Array.of(field.score), 0, 1)}`;
    }
    Display.getDisplay(this).setCurrent(command === this.pause ? menu : field);
  }
}

class Field extends GameCanvas {
  random = new Random();
  score = 0;
  message = "Catch it";

  constructor() {
    super(false);
  }

  pointerPressed(x, y) {
    this.message = `${x},${y}`;
  }

  *run() {
    const sheet = Image.createImage(32, 16);
    const art = sheet.getGraphics();
    art.setColor(0xd04020);
    art.fillArc(0, 0, 16, 16, 30, 300);
    art.fillTriangle(16, 0, 31, 8, 16, 15);
    const ship = new Sprite(sheet, 16, 16);
    const prize = new Sprite(ship);
    prize.setPosition(30, 8);
    const g = this.getGraphics();
    for (let tick = 0; ; tick++) {
      const keys = this.getKeyStates();
      ship.move(keys & GameCanvas.RIGHT_PRESSED ? 4 : 0, keys & GameCanvas.DOWN_PRESSED ? 4 : 0);
      ship.nextFrame();
      prize.setTransform(tick & 3);
      if (ship.collidesWith(prize, true)) {
        this.score += 100;
        prize.setPosition(this.random.nextInt(160), this.random.nextInt(160));
      }
      g.setColor(this.random.nextInt(64), 200, 255);
      g.fillRect(0, 0, this.getWidth(), this.getHeight());
      ship.paint(g);
      prize.paint(g);
      g.setColor(0);
      g.drawString(`${this.message} ${this.score}`, this.getWidth() / 2, 170, Graphics.HCENTER | Graphics.BASELINE);
      yield* this.flushGraphics();
      yield* Thread.sleep(47);
    }
  }
}
