// A browser opens six connections to a host, for all its tabs together, and a stream holds one.
// So only the tabs that were used last keep a stream, and the others ask now and then.

const MOST_STREAMS = 3;

/**
 * @param {() => void} onChange Called when this tab gains or loses its stream.
 * @returns {() => boolean} Whether this tab may hold a stream now.
 */
export function shareStreams(onChange) {
  const channel = openChannel();
  const own = Math.random();
  /** The tabs that were used after this one. */
  const newer = new Set();
  const mayStream = () => !document.hidden && newer.size < MOST_STREAMS;
  let couldStream = mayStream();

  function review() {
    if (couldStream !== mayStream()) onChange();
    couldStream = mayStream();
  }
  function claim() {
    newer.clear();
    if (!document.hidden) channel?.postMessage(own);
    review();
  }
  channel?.addEventListener("message", ({ data }) => {
    newer.add(data);
    review();
  });
  for (const use of ["focus", "visibilitychange", "pointerdown"]) addEventListener(use, claim);
  claim();
  return mayStream;
}

/** Firefox refuses one while cookies are blocked. Every visible tab then streams. @type {() => BroadcastChannel | null} */
function openChannel() {
  try {
    return new BroadcastChannel("streams");
  } catch {
    return null;
  }
}
