/** The screen: it runs the game loop, reads the keys, and draws. */
import { Font, FullCanvas, GameCanvas, Graphics, Manager, type MIDlet, type Task, Thread } from "candybar";
import { loadBest, saveBest } from "./best-score.ts";
import { World } from "./world.ts";

const TICK_MS = 40;
const STARS = 24;
const CENTRED = Graphics.TOP | Graphics.HCENTER;

export class Field extends GameCanvas {
  private readonly g = this.getGraphics();
  private readonly hit = Manager.createPlayer("resource:/hit.wav");
  private world = new World(this.getWidth(), this.getHeight());
  private best = loadBest();
  /** What is shown while the game waits for the player, or null during play. */
  private message: string | null;
  private loop: Thread | null = null;
  /** Where a finger is on the screen, if one is. */
  private touchX: number | null = null;

  constructor(private readonly midlet: MIDlet) {
    super(false);
    this.message = midlet.getAppProperty("MIDlet-Name");
    this.draw();
  }

  /** A thread's code is a generator, and each call that waits is written with `yield*`. */
  *run(): Task {
    while (this.message === null) {
      this.tick();
      this.draw();
      yield* this.flushGraphics();
      yield* Thread.sleep(TICK_MS);
    }
  }

  protected override keyPressed(keyCode: number): void {
    if (keyCode === FullCanvas.KEY_SOFTKEY2 && this.message !== null) this.midlet.notifyDestroyed();
    else if (keyCode === FullCanvas.KEY_SOFTKEY1) this.pause();
    else if (this.getGameAction(keyCode) === GameCanvas.FIRE) this.play();
  }

  protected override pointerPressed(x: number): void {
    this.touchX = x;
    this.play();
  }

  protected override pointerDragged(x: number): void {
    this.touchX = x;
  }

  protected override pointerReleased(): void {
    this.touchX = null;
  }

  protected override hideNotify(): void {
    this.pause();
  }

  private play(): void {
    if (this.message === null) return;
    if (this.world.crashed) this.world = new World(this.getWidth(), this.getHeight());
    this.message = null;
    if (this.loop?.isAlive()) return;
    this.loop = new Thread(this);
    this.loop.start();
  }

  private pause(): void {
    this.message ??= "Paused";
    this.draw();
    this.repaint();
  }

  private tick(): void {
    const { world, touchX } = this;
    const keys = this.getKeyStates();
    const score = world.score;
    if (keys & GameCanvas.LEFT_PRESSED) world.steerTo(0);
    if (keys & GameCanvas.RIGHT_PRESSED) world.steerTo(this.getWidth());
    if (touchX !== null) world.steerTo(touchX);
    if (keys & GameCanvas.FIRE_PRESSED || touchX !== null) world.shoot();
    world.step();

    if (world.score > score || world.crashed) this.hit.start();
    if (world.crashed) this.message = "Game over";
    if (world.score > this.best) {
      this.best = world.score;
      saveBest(this.best);
    }
  }

  private draw(): void {
    const { g, world } = this;
    const width = this.getWidth();
    const height = this.getHeight();
    g.setColor(0x0b1030);
    g.fillRect(0, 0, width, height);
    g.setColor(0x7484b8);
    for (let i = 0; i < STARS; i++)
      g.fillRect((i * i * 37) % width, (i * 53 + world.ticks * (1 + (i % 3))) % height, 1, 1);
    world.paint(g);

    g.setColor(0xffffff);
    g.setFont(Font.getDefaultFont());
    g.drawString(`Score ${world.score}`, 4, 2, Graphics.TOP | Graphics.LEFT);
    g.drawString(`Best ${this.best}`, width - 4, 2, Graphics.TOP | Graphics.RIGHT);
    if (this.message === null) return;
    g.drawString("Press fire", width / 2, height / 2, CENTRED);
    g.drawString("Exit", width - 4, height - 2, Graphics.BOTTOM | Graphics.RIGHT);
    g.setColor(0xffd24a);
    g.setFont(Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_LARGE));
    g.drawString(this.message, width / 2, height / 2 - 24, CENTRED);
  }
}
