/** Describes Hashtable. */
import { defineApi } from "../../../jvm/bindings/api.ts";
import { bindLibrary as bind } from "../../../jvm/bindings/java/bind-library.ts";
import { Hashtable } from "./hashtable.ts";

/** The methods that change the table, and so wait while another thread holds its lock. */
const CHANGES = "clear() put(<Object><Object>)<Object> remove(<Object>)<Object>";

export default defineApi({
  name: "hashtable",
  title: "hash tables",
  packages: {
    "java/util": {
      Hashtable: {
        type: Hashtable,
        bind,
        methods: `<init>() <init>(I) contains(<Object>)Z containsKey(<Object>)Z elements()<Enumeration> get(<Object>)<Object>
          isEmpty()Z keys()<Enumeration> size()I toString()<String> ${CHANGES}`,
        hooks: "rehash()",
        blocking: CHANGES,
      },
    },
  },
});
