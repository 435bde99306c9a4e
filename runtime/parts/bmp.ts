/** The part that lets `Image` read BMP. */

import { decodeBmp } from "../formats/image/bmp.ts";
import { registerDecoder } from "../formats/image/decode.ts";

registerDecoder("bmp", decodeBmp);
