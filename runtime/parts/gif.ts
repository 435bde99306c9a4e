/** The part that lets `Image` read GIF. */
import { registerDecoder } from "../formats/image/decode.ts";
import { decodeGif } from "../formats/image/gif.ts";

registerDecoder("gif", decodeGif);
