/** 3BV, by which players compare their speed on different fields. */
import { COVERED, cellsWith, covered, type Field, reveal } from "../kit/mines/field.ts";

/** The fewest openings that clear a field without flags: one for each area of zeros, and one for each other number. */
export function threeBv(field: Field): number {
  let view = covered(field);
  let areas = 0;
  for (const zero of cellsWith(field, 0)) {
    if (view.cells[zero] !== COVERED) continue;
    view = reveal(field, view, [zero]).view;
    areas++;
  }
  return areas + cellsWith(view, COVERED).length - field.mines;
}
