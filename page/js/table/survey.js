// Reads from the page where the styles have put each seat's piles and room for cards.

/** @import { Places } from "./card-layer.js" */

/** @param {Element} table Everything is measured from its corner. */
export function surveyOf(table) {
  const origin = table.getBoundingClientRect();
  /** @param {Element} element */
  const boxOf = (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { left: left - origin.left, top: top - origin.top, width, height };
  };
  /** @param {Element} element */
  const spotOf = (element) => {
    const { left, top, width, height } = boxOf(element);
    return { x: left + width / 2, y: top + height / 2, width };
  };
  /** @type {(view: import("./seat-view.js").SeatView) => Places} */
  const placesOf = ({ zone, place, draw, captured }) => {
    const [box, centre] = [boxOf(zone), spotOf(place).x];
    const mirrored = box.left + box.width / 2 < centre - 1;
    return { zone: { ...box, centre, mirrored }, draw: spotOf(draw.top), captured: spotOf(captured.top) };
  };
  return { spotOf, placesOf };
}
