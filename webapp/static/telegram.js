// Telegram's side of the page. Its script can be blocked or slow, so the page never waits for it: the address
// has all that signing in needs. Old clients throw on what they lack, and practice mode has no Telegram.
const SCRIPT = "https://telegram.org/js/telegram-web-app.js";
const root = document.documentElement;
const launch = new URLSearchParams(location.hash.slice(1));
const dark = matchMedia("(prefers-color-scheme: dark)");
let app = null;
let active = true;
let wantsBack = false;

function parsed(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

export const initData = launch.get("tgWebAppData") ?? "";
export const user = parsed(new URLSearchParams(initData).get("user"));
export const language = user.language_code ?? navigator.language;

export const since = (version) => Boolean(app?.isVersionAtLeast(version));
export const isVisible = () => active && !document.hidden;

function isDark(colour) {
  const [red, green, blue] = colour.match(/\w\w/g).map((part) => parseInt(part, 16));
  return 0.299 * red + 0.587 * green + 0.114 * blue < 120;
}

function paintTheme() {
  const theme = app?.themeParams ?? parsed(launch.get("tgWebAppThemeParams"));
  for (const [name, colour] of Object.entries(theme)) {
    root.style.setProperty(`--tg-theme-${name.replaceAll("_", "-")}`, colour);
  }
  const hasBackground = /^#\w{6}$/.test(theme.bg_color);
  const looksDark = hasBackground ? isDark(theme.bg_color) : dark.matches;
  root.dataset.scheme = looksDark ? "dark" : "light";
}

// Paints the theme and sends for the script.
// `page` has onVisibility(), onBack() and onLoaded(), which is called if and when the script arrives.
export function start(page) {
  paintTheme();
  dark.onchange = paintTheme;
  document.addEventListener("visibilitychange", page.onVisibility);
  if (document.body.dataset.signIn !== "telegram") return;
  // Without these a phone shows half a page, behind a placeholder, for as long as the script takes.
  for (const event of ["web_app_ready", "web_app_expand"]) {
    window.TelegramWebviewProxy?.postEvent(event, '""');
  }
  window.TelegramWebviewProxy?.postEvent("web_app_setup_swipe_behavior", '{"allow_vertical_swipe":false}');

  // Added any sooner, a script that hangs would keep the page from ever counting as loaded.
  const load = () => {
    const script = Object.assign(document.createElement("script"), {
      src: SCRIPT,
      onload: () => attach(page),
    });
    document.head.append(script);
  };
  if (document.readyState === "complete") load();
  else addEventListener("load", load);
}

function attach(page) {
  app = window.Telegram?.WebApp;
  if (!app) return;
  app.onEvent("themeChanged", paintTheme);
  for (const event of ["activated", "deactivated"]) {
    app.onEvent(event, () => {
      active = event === "activated";
      page.onVisibility();
    });
  }
  app.ready();
  app.expand();
  if (since("7.7")) app.disableVerticalSwipes();
  if (since("6.1")) {
    app.BackButton.onClick(page.onBack);
    app.setHeaderColor("secondary_bg_color");
  }
  showBack(wantsBack);
  page.onLoaded();
}

export function showBack(shown) {
  wantsBack = shown;
  if (since("6.1") && app.BackButton.isVisible !== shown) app.BackButton[shown ? "show" : "hide"]();
}

// Closes the app, which leaves the chat that it was opened from on show.
export function quit() {
  if (app) app.close();
  else window.TelegramWebviewProxy?.postEvent("web_app_close", '""');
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

let isSharing = false;
// Has the person pick chats for a prepared message. `onFailed` is not called if they decline.
export function shareMessage(id, onFailed) {
  if (isSharing) return;
  const failed = ({ error }) => error === "USER_DECLINED" || onFailed();
  isSharing = true;
  app.onEvent("shareMessageFailed", failed);
  app.shareMessage(id, () => {
    isSharing = false;
    // Telegram's script calls this first, and tells of a failure afterwards.
    queueMicrotask(() => app.offEvent("shareMessageFailed", failed));
  });
}

// Both return false where the browser has to do it.
export function share(url, text) {
  app?.openTelegramLink(
    `https://t.me/share/url?url=${encodeURIComponent(url)}&text=${encodeURIComponent(text)}`,
  );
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
