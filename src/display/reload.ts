const RETRY_MS = 3000;

/** Reloads only once the page has been fetched: nothing would bring a TV back from the browser's error page. */
export function reloader(): () => void {
  let isAsked = false;

  function attempt(): void {
    void fetch(location.href)
      .then((response) => response.ok)
      .catch(() => false)
      .then((isServed) => {
        if (isServed) location.reload();
        else setTimeout(attempt, RETRY_MS);
      });
  }

  return () => {
    if (!isAsked) attempt();
    isAsked = true;
  };
}
