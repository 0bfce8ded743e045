// Sparks, falling iron and call-outs. None of it takes input or holds up the next strike.

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const SPARKS = 10;

/**
 * @param {Element} layer
 * @param {string} className
 * @param {Record<string, string | number>} variables
 */
function place(layer, className, variables) {
  const element = document.createElement("span");
  element.className = className;
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, `${value}`);
  return layer.appendChild(element);
}

/** @typedef {{column: number, row: number}} Spot */

/** @param {Element} plate @param {Element} layer @param {Spot} spot @param {boolean} complete */
export function hammerBlow(plate, layer, spot, complete) {
  if (reducedMotion.matches) return;
  const glowing = { opacity: 1, filter: "brightness(2.4)", transform: "scale(.88)" };
  const fallen = { opacity: 0, transform: `translateY(45%) scale(.3) rotate(${Math.random() * 80 - 40}deg)` };
  plate.animate(complete ? [glowing, fallen] : [glowing, {}], {
    duration: complete ? 480 : 260,
    easing: complete ? "ease-in" : "ease-out",
  });
  for (let i = 0; i < SPARKS; i++) {
    // Keyframes without CSS variables run off the main thread, where they cannot delay a tap.
    const spark = place(layer, "cs-spark", spot);
    const turn = `rotate(${(i + Math.random()) / SPARKS}turn)`;
    const transform = [
      `${turn} translateX(100%) scaleX(1.8)`,
      `${turn} translateX(${300 + Math.random() * 400}%) scaleX(.3)`,
    ];
    const flight = spark.animate({ transform, opacity: [1, 1, 0] }, { duration: 420, easing: "ease-out" });
    flight.onfinish = () => spark.remove();
  }
}

/** @param {Element} plate */
export function shake(plate) {
  if (!reducedMotion.matches) plate.animate({ translate: ["0", "-5%", "5%", "-3%", "0"] }, 200);
}

/** @param {Element} layer @param {Spot} spot @param {{kind: string, text: string, points: number}[]} callouts */
export function callOut(layer, spot, callouts) {
  callouts.forEach(({ kind, text, points }, line) => {
    const badge = place(layer, `cs-callout cs-${kind}`, { ...spot, line });
    badge.onanimationend = badge.onanimationcancel = () => badge.remove();
    badge.dataset.text = text;
    badge.textContent = `+${points}`;
  });
}
