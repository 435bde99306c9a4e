/** Which handset and screen a game gets in Node, from what its file says and what its user asks for. */
import { cartridgePhone } from "../../formats/cartridge-phone.ts";
import type { Suite } from "../../formats/suite.ts";
import { setupForSuite } from "../../handsets/for-suite.ts";
import { findHandset } from "../../handsets/models.ts";
import { requireHandset, setupOn, type Wishes } from "../../handsets/setup.ts";
import { type Bundle, DEFAULT_SETUP, type Setup } from "../../kernel/setup.ts";

/** `wishes.handset` is an id or "auto". An unknown one throws FormatError. */
export function gameSetup(suite: Suite, wishes: Wishes = {}): Setup {
  return suite.kind === "jar" ? { ...DEFAULT_SETUP, ...setupForSuite(suite, wishes) } : cartridgeSetup(suite, wishes);
}

/** A cartridge has the phone that its manifest names, unless another handset is wished for. */
export function cartridgeSetup(bundle: Bundle, { handset = "auto", ...wishes }: Wishes = {}): Setup {
  if (handset.toLowerCase() !== "auto") return { ...DEFAULT_SETUP, ...setupOn(requireHandset(handset), wishes) };
  const own = cartridgePhone(bundle);
  const named = findHandset(own.handset ?? "") ?? DEFAULT_SETUP.handset;
  return { ...DEFAULT_SETUP, ...setupOn(named, { ...wishes, screen: wishes.screen ?? own.screen }) };
}
