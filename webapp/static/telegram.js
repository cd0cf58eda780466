// Telegram's side of the page. Old clients throw on what they lack, and practice mode has no Telegram.
const app = window.Telegram?.WebApp;
export const since = (version) => Boolean(app?.isVersionAtLeast(version));
export const initData = app?.initData ?? "";
export const startParameter = app?.initDataUnsafe.start_param;
export const language = app?.initDataUnsafe.user?.language_code ?? navigator.language;

let active = true;
export const isVisible = () => active && !document.hidden;

export function start({ onVisibility, onBack }) {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const paint = () => {
    const themed = app?.themeParams.bg_color;
    document.documentElement.dataset.scheme = themed ? app.colorScheme : dark.matches ? "dark" : "light";
  };
  paint();
  dark.onchange = paint;
  document.addEventListener("visibilitychange", onVisibility);
  if (!app) return;
  app.onEvent("themeChanged", paint);
  for (const event of ["activated", "deactivated"]) {
    app.onEvent(event, () => {
      active = event === "activated";
      onVisibility();
    });
  }
  app.ready();
  app.expand();
  if (since("7.7")) app.disableVerticalSwipes();
  if (since("6.1")) {
    app.BackButton.onClick(onBack);
    app.setHeaderColor("secondary_bg_color");
  }
}

export function showBack(shown) {
  if (since("6.1")) app.BackButton[shown ? "show" : "hide"]();
}

export function buzz(kind) {
  if (!since("6.1")) return;
  if (kind === "error") app.HapticFeedback.notificationOccurred(kind);
  else app.HapticFeedback.impactOccurred(kind);
}

let asking = false;
export function askToWrite(onAllowed) {
  if (asking) return;
  asking = true;
  app.requestWriteAccess((allowed) => {
    asking = false;
    if (allowed) onAllowed();
  });
}

// Both return false where the browser has to do it.
export function share(url, text) {
  app?.openTelegramLink(`https://t.me/share/url?url=${encodeURIComponent(url)}&text=${encodeURIComponent(text)}`);
  return Boolean(app);
}

export function download(url) {
  if (!app) return false;
  try {
    if (since("8.0")) app.downloadFile({ url, file_name: url.split("/").pop() });
    else app.openLink(url);
  } catch {
    app.openLink(url);
  }
  return true;
}
