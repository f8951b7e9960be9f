// The printed address ends in `#token=…`. The token is moved from there to the browser's storage for this port, so
// that a reload and a second tab work, and an address that is copied does not give it away.
const KEY = "token";

export function takeToken(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get(KEY);
  if (token === null) return;
  localStorage.setItem(KEY, token);
  history.replaceState(null, "", "#/now");
}

export function storedToken(): string {
  return encodeURIComponent(localStorage.getItem(KEY) ?? "");
}
