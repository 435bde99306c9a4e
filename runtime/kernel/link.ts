/** What passes between a phone and its host's link to another phone. */
export type LinkCommand = { readonly type: "send"; readonly data: Int8Array };

export type LinkEvent = { readonly type: "link"; readonly data: Int8Array };
