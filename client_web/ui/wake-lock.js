// Keeping the screen on, in the browsers that allow it.

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

function acquire() {
  if (!wanted || lock || document.hidden) return;
  const asked = navigator.wakeLock?.request("screen").then(
    (sentinel) => {
      sentinel.addEventListener("release", forget);
      return sentinel;
    },
    () => void forget(),
  );
  function forget() {
    if (lock === asked) lock = undefined;
  }
  lock = asked;
}

// A browser releases the lock of a hidden page, and Safari may refuse one until the page is tapped.
document.addEventListener("visibilitychange", acquire);
document.addEventListener("click", acquire, { capture: true });

/** @param {boolean} awake */
export function keepScreenAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  if (wanted) return acquire();
  lock?.then((sentinel) => sentinel?.release());
  lock = undefined;
}
