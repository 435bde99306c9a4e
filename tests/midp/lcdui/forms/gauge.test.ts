import { Alert, Form, Gauge, IllegalArgumentException, IllegalStateException } from "candybar";
import { expect, test } from "vitest";
import { onPhone } from "../../../support/phone.ts";
import { show } from "./support.ts";

test("a slider moves by keys and by touch, within its range", () => {
  const { phone, screen } = show(() => new Form("F", [new Gauge(null, true, 10, 5)]));
  const after = (keys) => phone.keys(keys) && screen.get(0).getValue();
  expect(["left 4", "hold:right wait:2000 release:right", "touch:80,35 drag:0,90 lift wait:50"].map(after)).toEqual([
    3, 10, 0,
  ]);
});

test("a value is held to the range, and starts again when the range becomes known or unknown", () =>
  onPhone(() => {
    const gauge = new Gauge(null, false, 10, 99);
    const after = (max) => gauge.setMaxValue(max) ?? gauge.getValue();
    expect([gauge.getValue(), after(4), after(Gauge.INDEFINITE)]).toEqual([10, 4, Gauge.CONTINUOUS_IDLE]);
    expect(() => gauge.setValue(4)).toThrow(IllegalArgumentException);
    gauge.setValue(Gauge.INCREMENTAL_UPDATING);
    expect(after(10)).toBe(0);
    expect(() => new Gauge(null, true, Gauge.INDEFINITE, 0)).toThrow(IllegalArgumentException);
  }));

test("a running indicator moves by itself, and an idle one leaves the phone idle", () => {
  const { phone, screen, act } = show(() => {
    const alert = new Alert("Wait");
    alert.setTimeout(Alert.FOREVER);
    alert.setIndicator(new Gauge(null, false, Gauge.INDEFINITE, Gauge.CONTINUOUS_RUNNING));
    return alert;
  });
  const before = phone.frameHash;
  expect(phone.advance(250).frameHash).not.toBe(before);
  act(() => screen.getIndicator().setValue(Gauge.CONTINUOUS_IDLE));
  expect(phone.advance(250)._phone.nextDue).toBe(Infinity);
});

test("an indicator is a plain progress bar, and stays one while it is in its Alert", () =>
  onPhone(() => {
    const alert = new Alert(null);
    const gauge = new Gauge(null, false, 5, 0);
    for (const unfit of [new Gauge("label", false, 5, 0), new Gauge(null, true, 5, 0)]) {
      expect(() => alert.setIndicator(unfit)).toThrow(IllegalArgumentException);
    }
    alert.setIndicator(gauge);
    expect(() => gauge.setLabel("a")).toThrow(IllegalStateException);
    expect(() => new Form(null).append(gauge)).toThrow(IllegalStateException);
    alert.setIndicator(null);
    expect(new Form(null).append(gauge)).toBe(0);
  }));

test("making an indefinite gauge indefinite again does not move it", () => {
  const { phone, screen, act } = show(
    () => new Form("F", [new Gauge(null, false, Gauge.INDEFINITE, Gauge.INCREMENTAL_UPDATING)]),
  );
  const before = phone.frameHash;
  act(() => screen.get(0).setMaxValue(Gauge.INDEFINITE));
  expect([phone.frameHash, screen.get(0).getValue()]).toEqual([before, Gauge.INCREMENTAL_UPDATING]);
});
