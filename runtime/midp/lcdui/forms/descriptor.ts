/** Describes lists, forms and their items. */

import { constructOn } from "../../../java/lang/object.ts";
import { JavaDate } from "../../../java/util/calendar/date.ts";
import type { TimeZone } from "../../../java/util/calendar/time-zone.ts";
import { defineApi } from "../../../jvm/bindings/api.ts";
import type { JavaString } from "../../../jvm/bindings/java/string.ts";
import {
  Choice,
  ChoiceGroup,
  CustomItem,
  DateField,
  Form,
  Gauge,
  ImageItem,
  Item,
  List,
  Spacer,
  StringItem,
  TextBox,
  TextField,
} from "../../../parts/forms.ts";

const MINUTE_MS = 60_000;

/** The API's DateField has numbers where Java's has a Date and a TimeZone. */
const DATES = {
  "<init>(<String>I<java/util/TimeZone>)"(
    this: DateField,
    label: JavaString | null,
    mode: number,
    zone: TimeZone | null,
  ): void {
    constructOn(this, DateField, [label?.text ?? null, mode, zone && zone.getRawOffset() / MINUTE_MS]);
  },
  "getDate()<java/util/Date>"(this: DateField): JavaDate | null {
    const time = this.getDate();
    return time === null ? null : new JavaDate(time);
  },
  "setDate(<java/util/Date>)"(this: DateField, date: JavaDate | null): void {
    this.setDate(date?.getTime() ?? null);
  },
};

export default defineApi({
  name: "forms",
  title: "lists and forms",
  packages: {
    "javax/microedition/lcdui": {
      Choice: {
        kind: "interface",
        methods: `append(<String><Image>)I delete(I) deleteAll() getFitPolicy()I getFont(I)<Font> getImage(I)<Image>
        getSelectedFlags([Z)I getSelectedIndex()I getString(I)<String> insert(I<String><Image>)
        isSelected(I)Z set(I<String><Image>) setFitPolicy(I) setFont(I<Font>) setSelectedFlags([Z)
        setSelectedIndex(IZ) size()I`,
        constants: Choice,
      },
      ChoiceGroup: {
        type: ChoiceGroup,
        implements: "Choice",
        methods: "<init>(<String>I) <init>(<String>I[<String>[<Image>)",
      },
      Form: {
        type: Form,
        methods: `<init>(<String>) <init>(<String>[<Item>) append(<String>)I append(<Image>)I append(<Item>)I
        delete(I) deleteAll() get(I)<Item> insert(I<Item>) set(I<Item>)
        setItemStateListener(<ItemStateListener>) size()I`,
      },
      Gauge: {
        type: Gauge,
        methods: "<init>(<String>ZII) getMaxValue()I getValue()I isInteractive()Z setMaxValue(I) setValue(I)",
      },
      ImageItem: {
        type: ImageItem,
        chargesWork: true,
        methods: `<init>(<String><Image>I<String>) <init>(<String><Image>I<String>I) getAltText()<String>
        getAppearanceMode()I getImage()<Image> setAltText(<String>) setImage(<Image>)`,
      },
      Item: {
        type: Item,
        kind: "abstract",
        methods: `addCommand(<Command>) getLabel()<String> getLayout()I getMinimumHeight()I getMinimumWidth()I
        getPreferredHeight()I getPreferredWidth()I notifyStateChanged() removeCommand(<Command>)
        setDefaultCommand(<Command>) setItemCommandListener(<ItemCommandListener>) setLabel(<String>)
        setLayout(I) setPreferredSize(II)`,
      },
      List: {
        type: List,
        implements: "Choice",
        methods: "<init>(<String>I) <init>(<String>I[<String>[<Image>) setSelectCommand(<Command>)",
      },
      Spacer: { type: Spacer, methods: "<init>(II) setMinimumSize(II)" },
      StringItem: {
        type: StringItem,
        methods: `<init>(<String><String>) <init>(<String><String>I) getAppearanceMode()I getFont()<Font>
        getText()<String> setFont(<Font>) setText(<String>)`,
      },
      TextBox: {
        type: TextBox,
        methods: `<init>(<String><String>II) delete(II) getCaretPosition()I getChars([C)I getConstraints()I
        getMaxSize()I getString()<String> insert(<String>I) insert([CIII) setChars([CII) setConstraints(I)
        setInitialInputMode(<String>) setMaxSize(I)I setString(<String>) size()I`,
      },
      TextField: {
        type: TextField,
        methods: `<init>(<String><String>II) delete(II) getCaretPosition()I getChars([C)I getConstraints()I
        getMaxSize()I getString()<String> insert(<String>I) insert([CIII) setChars([CII) setConstraints(I)
        setInitialInputMode(<String>) setMaxSize(I)I setString(<String>) size()I`,
      },
      CustomItem: {
        type: CustomItem,
        kind: "abstract",
        methods: "<init>(<String>) getGameAction(I)I getInteractionModes()I invalidate() repaint() repaint(IIII)",
        hooks: `getMinContentHeight()I getMinContentWidth()I getPrefContentHeight(I)I getPrefContentWidth(I)I
        traverse(III[I)Z`,
        callbacks: `hideNotify() keyPressed(I) keyReleased(I) keyRepeated(I) paint(<Graphics>II) pointerDragged(II)
        pointerPressed(II) pointerReleased(II) showNotify() sizeChanged(II) traverseOut()`,
      },
      DateField: {
        type: DateField,
        methods: "<init>(<String>I) getInputMode()I setInputMode(I)",
        extras: { prototype: DATES },
      },
      ItemCommandListener: { kind: "interface", callbacks: "commandAction(<Command><Item>)" },
      ItemStateListener: { kind: "interface", callbacks: "itemStateChanged(<Item>)" },
    },
  },
});
