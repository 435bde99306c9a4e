/** The part for Mascot Capsule v3. M3G has a `Graphics3D` and a `Light` too, so these two carry the API's name. */
export { ActionTable } from "./action-table.ts";
export { AffineTrans } from "./affine-trans.ts";
export { Effect3D } from "./effect-3d.ts";
export { Figure } from "./figure.ts";
export { FigureLayout } from "./figure-layout.ts";
export { Graphics3D as MascotGraphics3D } from "./graphics-3d.ts";
export { Light as MascotLight } from "./light.ts";
export { Texture } from "./texture.ts";
export { Util3D } from "./util-3d.ts";
export { Vector3D } from "./vector-3d.ts";
