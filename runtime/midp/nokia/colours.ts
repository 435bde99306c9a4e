/** The colours of the form elements that DirectGraphics draws. */

export const PAPER = 0xffffff;
export const BORDER = 0x8a94a6;
export const ACCENT = 0x2f6fd0;
