// The page's one inline script, which runs before any file has come.
{
  const query = new URLSearchParams(location.search);
  const initData = new URLSearchParams(location.hash.slice(1)).get("tgWebAppData");
  const started = new URLSearchParams(initData || "").get("start_param");
  const target = query.get("open") || started || query.get("tgWebAppStartParam") || "home";
  const socketTo = (place) =>
    new WebSocket(new URL(`ws/${encodeURIComponent(place)}`, location.href).href.replace("http", "ws"));
  window.opening = { target, socketTo };

  // A socket takes three round trips to open, which can pass while the scripts and styles are on their way.
  if (location.pathname.endsWith("/")) opening.socket = socketTo(target);
  // A proxy that serves the page at /cards does not say so, and relative addresses work only from /cards/.
  else location.replace(`${location.origin}${location.pathname}/${location.search}${location.hash}`);

  // The hello names the time zone, which takes a slow phone a tenth of a second the first time.
  setTimeout(() => Intl.DateTimeFormat());
}
