/** Mascot Capsule's `Graphics3D`: it checks arguments, and leaves the drawing to the files in `draw`. */

import { checkArgument, checkState, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import type { Graphics } from "../../midp/lcdui/graphics.ts";
import { Command, Data, Effect, Material, Shape, SpriteFlag } from "./draw/codes.ts";
import { runCommands } from "./draw/commands.ts";
import { addFigure } from "./draw/figures.ts";
import { paint } from "./draw/paint.ts";
import { addPrimitives, type Ints } from "./draw/primitives.ts";
import { Queue } from "./draw/queue.ts";
import { setScene } from "./draw/scene.ts";
import type { Effect3D } from "./effect-3d.ts";
import type { Figure } from "./figure.ts";
import type { FigureLayout } from "./figure-layout.ts";
import { Texture } from "./texture.ts";

const MOST_PRIMITIVES = 255;

/**
 * Draws in 3D on a `Graphics`, between `bind` and `release`. What is rendered waits until `flush`, which paints it from
 * the farthest polygon to the nearest. Each method's `x` and `y` are added to the layout's centre.
 */
export class Graphics3D extends JavaObject {
  /** The first word of every command list. */
  static readonly COMMAND_LIST_VERSION_1_0: number = Command.VERSION;
  /** Ends a list. */
  static readonly COMMAND_END: number = Command.END;
  /** Skips as many words as its low bits say. */
  static readonly COMMAND_NOP: number = Command.NOP;
  /** Does what `flush` does. */
  static readonly COMMAND_FLUSH: number = Command.FLUSH;
  /** Turns on the `ENV_ATTR` effects in its low bits, and turns off the rest. */
  static readonly COMMAND_ATTRIBUTE: number = Command.ATTRIBUTE;
  /** Clips to the left, top, right and bottom that follow. */
  static readonly COMMAND_CLIP: number = Command.CLIP;
  /** Sets the centre to the x and y that follow. */
  static readonly COMMAND_CENTER: number = Command.CENTER;
  /** Uses the texture that its low bits number. */
  static readonly COMMAND_TEXTURE_INDEX: number = Command.TEXTURE_INDEX;
  /** Uses the layout's matrix that its low bits number. */
  static readonly COMMAND_AFFINE_INDEX: number = Command.AFFINE_INDEX;
  /** The arguments of `FigureLayout.setScale` follow. */
  static readonly COMMAND_PARALLEL_SCALE: number = Command.PARALLEL_SCALE;
  /** The arguments of `FigureLayout.setParallelSize` follow. */
  static readonly COMMAND_PARALLEL_SIZE: number = Command.PARALLEL_SIZE;
  /** The near and far distances and the angle of view follow. */
  static readonly COMMAND_PERSPECTIVE_FOV: number = Command.PERSPECTIVE_FOV;
  /** The near and far distances and the near plane's width and height follow. */
  static readonly COMMAND_PERSPECTIVE_WH: number = Command.PERSPECTIVE_WH;
  /** The intensity of the ambient light follows. */
  static readonly COMMAND_AMBIENT_LIGHT: number = Command.AMBIENT_LIGHT;
  /** The parallel light's x, y, z and intensity follow. */
  static readonly COMMAND_DIRECTION_LIGHT: number = Command.DIRECTION_LIGHT;
  /** The arguments of `Effect3D.setToonParams` follow. */
  static readonly COMMAND_THRESHOLD: number = Command.THRESHOLD;
  /** Single pixels. */
  static readonly PRIMITVE_POINTS: number = Shape.POINTS;
  /** Lines, of two vertices each. */
  static readonly PRIMITVE_LINES: number = Shape.LINES;
  /** Triangles. */
  static readonly PRIMITVE_TRIANGLES: number = Shape.TRIANGLES;
  /** Polygons of four vertices, given in order round the edge. */
  static readonly PRIMITVE_QUADS: number = Shape.QUADS;
  /** Pieces of a texture that face the eye. */
  static readonly PRIMITVE_POINT_SPRITES: number = Shape.SPRITES;
  /** A sprite's size is in the model's units. */
  static readonly POINT_SPRITE_LOCAL_SIZE = 0;
  /** A sprite's size is in pixels. */
  static readonly POINT_SPRITE_PIXEL_SIZE: number = SpriteFlag.PIXEL_SIZE;
  /** A sprite shrinks with distance. */
  static readonly POINT_SPRITE_PERSPECTIVE = 0;
  /** A sprite keeps the size that it has on the near plane. */
  static readonly POINT_SPRITE_NO_PERS: number = SpriteFlag.NO_PERSPECTIVE;
  /** Light is on. */
  static readonly ENV_ATTR_LIGHTING: number = Effect.LIGHTING;
  /** The sphere map is on. */
  static readonly ENV_ATTR_SPHERE_MAP: number = Effect.SPHERE_MAP;
  /** Toon shading is on. */
  static readonly ENV_ATTR_TOON_SHADING: number = Effect.TOON;
  /** Blending is on. */
  static readonly ENV_ATTR_SEMI_TRANSPARENT: number = Effect.BLENDING;
  /** The polygons take light. */
  static readonly PATTR_LIGHTING: number = Material.LIT;
  /** The polygons reflect the sphere map. */
  static readonly PATTR_SPHERE_MAP: number = Material.SHINY;
  /** The first colour of the texture's palette is not drawn. */
  static readonly PATTR_COLORKEY: number = Material.KEYED;
  /** The primitives replace what is behind them. */
  static readonly PATTR_BLEND_NORMAL = 0;
  /** The primitives mix equally with what is behind them. */
  static readonly PATTR_BLEND_HALF: number = Material.HALF;
  /** The primitives are added to what is behind them. */
  static readonly PATTR_BLEND_ADD: number = Material.ADD;
  /** The primitives are taken from what is behind them. */
  static readonly PATTR_BLEND_SUB: number = Material.SUBTRACT;
  /** There are no normals. */
  static readonly PDATA_NORMAL_NONE = 0;
  /** Each polygon has a normal. */
  static readonly PDATA_NORMAL_PER_FACE: number = Data.FACE_NORMALS;
  /** Each vertex has a normal. */
  static readonly PDATA_NORMAL_PER_VERTEX: number = Data.VERTEX_NORMALS;
  /** There are no colours. */
  static readonly PDATA_COLOR_NONE = 0;
  /** One 0xRRGGBB serves every primitive. */
  static readonly PDATA_COLOR_PER_COMMAND: number = Data.ONE_COLOUR;
  /** Each primitive has its own 0xRRGGBB. */
  static readonly PDATA_COLOR_PER_FACE: number = Data.FACE_COLOURS;
  /** There are no texture coordinates. */
  static readonly PDATA_TEXURE_COORD_NONE = 0;
  /** Each vertex has an x and a y in the texture, in texels. */
  static readonly PDATA_TEXURE_COORD: number = Data.TEXTURE;
  /** One width, height, angle, left, top, right, bottom and flags serve every sprite. */
  static readonly PDATA_POINT_SPRITE_PARAMS_PER_CMD: number = Data.ONE_SPRITE;
  /** Each sprite has its own eight numbers. */
  static readonly PDATA_POINT_SPRITE_PARAMS_PER_FACE: number = Data.FACE_SPRITES;
  /** The same, since a sprite has one vertex. */
  static readonly PDATA_POINT_SPRITE_PARAMS_PER_VERTEX: number = Data.TEXTURE;

  private $graphics: Graphics | null = null;
  /** Null once it has been disposed of. */
  private $queue: Queue | null = new Queue();

  /** Chooses where to draw. Its clip and its translation apply. */
  bind(graphics: Graphics): void {
    notNull(graphics, "graphics");
    checkState(!this.$graphics, "a target is already bound");
    this.$graphics = graphics;
  }

  /** Lets go of the target. Whatever has not been flushed is dropped. */
  release(graphics: Graphics): void {
    notNull(graphics, "graphics");
    checkArgument(!this.$graphics || graphics === this.$graphics, "another target is bound");
    this.$graphics = null;
    this.$queue?.clear();
  }

  /** Renders a figure in its present posture. */
  renderFigure(figure: Figure, x: number, y: number, layout: FigureLayout, effect: Effect3D): void {
    notNull(figure, "figure");
    const queue = this.$begin(x, y, layout, effect);
    if (queue) addFigure(queue, figure);
  }

  /** Renders a figure and flushes. */
  drawFigure(figure: Figure, x: number, y: number, layout: FigureLayout, effect: Effect3D): void {
    this.renderFigure(figure, x, y, layout, effect);
    this.flush();
  }

  /** Renders from 1 to 255 primitives. `command` joins one `PRIMITVE` with `PATTR` and `PDATA` flags. */
  renderPrimitives(
    texture: Texture | null,
    x: number,
    y: number,
    layout: FigureLayout,
    effect: Effect3D,
    command: number,
    count: number,
    vertices: ArrayLike<number>,
    normals: ArrayLike<number>,
    textureCoords: ArrayLike<number>,
    colors: ArrayLike<number>,
  ): void {
    const arrays = [vertices, normals, textureCoords, colors].map((array): Ints => notNull(array, "array"));
    checkArgument(count > 0 && count <= MOST_PRIMITIVES, `there must be from 1 to ${MOST_PRIMITIVES} primitives`);
    const queue = this.$begin(x, y, layout, effect);
    if (!queue) return;
    queue.texture = texture ?? queue.texture;
    addPrimitives(queue, command, count | 0, arrays, [0, 0, 0, 0]);
  }

  /** Runs a list of commands and primitives. What its commands set lasts until the list ends. */
  drawCommandList(
    textures: Texture | readonly Texture[] | null,
    x: number,
    y: number,
    layout: FigureLayout,
    effect: Effect3D,
    commands: ArrayLike<number>,
  ): void {
    notNull(commands, "commands");
    const queue = this.$begin(x, y, layout, effect);
    const choices = textures instanceof Texture ? [textures] : (textures ?? []);
    if (queue) runCommands(queue, commands, choices, layout, this.$target()._surface);
  }

  /** Paints all that has been rendered. */
  flush(): void {
    if (this.$queue) paint(this.$queue, this.$target()._surface);
  }

  /** Frees its memory. From now on it draws nothing. */
  dispose(): void {
    this.$queue = null;
  }

  private $target(): Graphics {
    checkState(this.$graphics !== null, "no target is bound");
    return this.$graphics as Graphics;
  }

  private $begin(x: number, y: number, layout: FigureLayout, effect: Effect3D): Queue | null {
    notNull(layout, "layout");
    notNull(effect, "effect");
    if (this.$queue) setScene(this.$target(), x, y, layout, effect);
    return this.$queue;
  }
}
