/** The rules: a ship, its shot, and rocks that fall faster as the score grows. */
import { type Graphics, Image, Random, Sprite } from "candybar";

const SHIP_SIZE = 17;
const SHIP_SPEED = 4;
const SHOT_SPEED = 12;
const ROCK_SIZE = 18;
const ROCKS = 6;

export class World {
  score = 0;
  ticks = 0;
  crashed = false;
  /** With no seed, a Random takes one from the phone, so that a test or a replay repeats. */
  private readonly random = new Random();
  private readonly ship = new Sprite(Image.createImage("/ship.png"), SHIP_SIZE, SHIP_SIZE);
  private readonly shot = new Sprite(Image.createRGBImage(new Int32Array(3 * 10).fill(0xffe66b), 3, 10, false));
  private readonly rocks: Sprite[] = [];

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.ship.defineReferencePixel(SHIP_SIZE >> 1, 0);
    this.ship.setRefPixelPosition(width >> 1, height - 2 * SHIP_SIZE);
    this.shot.setVisible(false);
    const image = Image.createImage("/rock.png");
    for (let i = 0; i < ROCKS; i++) this.rocks.push(this.drop(new Sprite(image, ROCK_SIZE, ROCK_SIZE)));
  }

  steerTo(x: number): void {
    const margin = SHIP_SIZE >> 1;
    const distance = Math.max(margin, Math.min(x, this.width - 1 - margin)) - this.ship.getRefPixelX();
    this.ship.move(Math.max(-SHIP_SPEED, Math.min(distance, SHIP_SPEED)), 0);
  }

  /** There is one shot, and it must land or leave before the next. */
  shoot(): void {
    if (this.shot.isVisible()) return;
    this.shot.setPosition(this.ship.getRefPixelX() - 1, this.ship.getY());
    this.shot.setVisible(true);
  }

  step(): void {
    const { ship, shot } = this;
    this.ticks++;
    ship.nextFrame();
    shot.move(0, -SHOT_SPEED);
    if (shot.getY() < 0) shot.setVisible(false);
    for (const [index, rock] of this.rocks.entries()) {
      rock.move(0, 2 + (index % 2) + Math.floor(this.score / 10));
      if (this.ticks % 3 === 0) rock.nextFrame();
      if (rock.collidesWith(ship, true)) this.crashed = true;
      if (rock.collidesWith(shot, false)) {
        this.score++;
        shot.setVisible(false);
        this.drop(rock);
      } else if (rock.getY() > this.height) {
        this.drop(rock);
      }
    }
  }

  paint(g: Graphics): void {
    for (const sprite of [...this.rocks, this.shot, this.ship]) sprite.paint(g);
  }

  /** Puts a rock somewhere above the screen. */
  private drop(rock: Sprite): Sprite {
    rock.setPosition(this.random.nextInt(this.width - ROCK_SIZE), -ROCK_SIZE - this.random.nextInt(this.height));
    return rock;
  }
}
