/** Describes Samsung's API. */
import { defineApi } from "../../jvm/bindings/api.ts";
import { Acceleration, AudioClip, LCDLight, SamsungSMS, SamsungVibration, SM, SMSListener } from "./index.ts";

export default defineApi({
  name: "samsung",
  title: "Samsung's sound and vibration",
  maker: "samsung",
  packages: {
    "com/samsung/util": {
      Acceleration: {
        type: Acceleration,
        methods: "<init>() getRollNPitchDegree()[S reCalAngle() stopCalAngle()",
        statics: "isSupported()Z",
      },
      AudioClip: {
        type: AudioClip,
        readsClock: true,
        methods: "<init>(I<String>) <init>(I[BII) pause() play(II) resume() stop()",
        statics: "isSupported()Z",
      },
      LCDLight: { type: LCDLight, kind: "final", statics: "isSupported()Z off() on(I)" },
      SM: {
        type: SM,
        methods: `<init>() <init>(<String><String><String>) getCallbackAddress()<String> getData()<String>
        getDestAddress()<String> setCallbackAddress(<String>) setData(<String>) setDestAddress(<String>)`,
      },
      SMS: { type: SamsungSMS, statics: "isSupported()Z send(<SM>)" },
      SMSListener: {
        kind: "interface",
        abstracts: "onNewMessage(<SM>) onStatusMessage(<String>)",
        constants: SMSListener,
      },
      Vibration: { type: SamsungVibration, kind: "final", statics: "isSupported()Z start(II) stop()" },
    },
  },
});
