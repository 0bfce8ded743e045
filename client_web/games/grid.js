// What the grid boards share: square names, typing them, and one tab stop that the arrow keys move.

/** Squares are numbered as views list them: a1, b1, ... from the bottom left.
 * @param {number} index @param {number} size */
export const squareName = (index, size) => String.fromCharCode(97 + (index % size)) + (Math.floor(index / size) + 1);

/** @param {string} name @param {number} size */
export const squareIndex = (name, size) => (Number(name.slice(1)) - 1) * size + name.charCodeAt(0) - 97;

/** The squares in reading order, top row first.
 * @param {number} size */
export const readingOrder = (size) =>
  Array.from({ length: size * size }, (_, i) => (size - 1 - Math.floor(i / size)) * size + (i % size));

/**
 * The lower-case Latin letter or the digit that a key stands for, or "". On a layout that writes
 * another script, it is what a US keyboard has in that place.
 * @param {KeyboardEvent} event
 */
export function typed({ key, code, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey) return "";
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? "";
}

/**
 * Makes the `[data-square]` buttons in `grid` one tab stop. Call it once they are drawn. They must
 * stand in reading order, stay in the page, and leave `tabindex` to this function.
 * @param {HTMLElement} grid
 * @param {number} size
 */
export function roveFocus(grid, size) {
  const squares = () => [.../** @type {NodeListOf<HTMLElement>} */ (grid.querySelectorAll("[data-square]"))];
  /** @param {EventTarget | null} stop */
  const stopAt = (stop) => {
    for (const square of squares()) square.tabIndex = square === stop ? 0 : -1;
  };
  stopAt(squares()[0]);
  grid.addEventListener("focusin", ({ target }) => {
    if (squares().some((square) => square === target)) stopAt(target);
  });
  grid.addEventListener("keydown", (event) => {
    const all = squares();
    const at = all.indexOf(/** @type {HTMLElement} */ (event.target));
    const column = at % size;
    const to = {
      ArrowLeft: column > 0 ? at - 1 : at,
      ArrowRight: column < size - 1 ? at + 1 : at,
      ArrowUp: at - size,
      ArrowDown: at + size,
      Home: at - column,
      End: at - column + size - 1,
    }[event.key];
    if (at < 0 || to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    all[to]?.focus();
  });
}
