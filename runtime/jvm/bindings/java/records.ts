/** What a save state keeps of the objects of java.lang that are the JVM's own. */
import type { Lockable } from "../../../java/lang/monitor.ts";
import { findClass } from "../../../state/java-names.ts";
import { record, recordFunctions, recordSlot, same } from "../../../state/record.ts";
import { CertificateException } from "../certificate-exception.ts";
import { ClassObject, classObject, classObjects, instantiate } from "./class.ts";
import { InternTable, intern, interned, JavaString } from "./string.ts";

record("String", JavaString, {
  fields: { text: "text", _hash: "hash" },
  save: (string) => ({ interned: interned().byText.get(string.text) === string }),
  make: ({ text, interned }) => (interned ? intern(text) : new JavaString(text)),
});
// A literal that only code refers to is made again. If it has been hashed, it must not pay for that twice.
record("InternTable", InternTable, {
  fields: { byText: null },
  save: ({ byText }) => ({ hashed: [...byText.values()].filter(({ _hash }) => _hash !== 0) }),
});
recordSlot("interned", interned, ({ byText }) => {
  for (const string of byText.values()) {
    string._hash = 0;
    unlock(string);
  }
});

record("Class", ClassObject, {
  fields: { _type: null },
  save: ({ _type }) => ({ name: _type.name }),
  make: ({ name }) => classObject(findClass(name)),
});
recordSlot(null, classObjects, (known) => known.forEach(unlock));
recordFunctions({ instantiate });

record("CertificateException", CertificateException, { fields: same("certificate reason") });

function unlock(object: object & Lockable): void {
  if (object.$monitor) object.$monitor = null;
}
