/** The records that every `.jar` needs. Those of an optional API are in its own folder. */
import "../../java/records.ts";
import "../../jvm/bindings/java/records.ts";
import "../../midp/lcdui/records.ts";
import "../../midp/midlet/records.ts";
import "./jvm.ts";
import "./kernel.ts";
import "./raster.ts";
import "./shelf.ts";
