/** The part that lets `Image` read JPEG. */
import { registerDecoder } from "../formats/image/decode.ts";
import { decodeJpeg } from "../formats/image/jpeg/decode.ts";

registerDecoder("jpeg", decodeJpeg);
