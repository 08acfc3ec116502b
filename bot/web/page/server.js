// Talking to the server, with the link's secret.

/** The server answered, and said no. Any other error means that it could not be reached. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.isBadLink = status === 401;
  }
}

// The secret leaves the address bar, so that a copied address or a screenshot gives nothing away.
if (location.hash) {
  sessionStorage.clear();
  sessionStorage.setItem("secret", location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
}
addEventListener("hashchange", () => location.reload());

/** It is longer than the server's own limit, so it ends only a connection that has died. */
const TIME_OUT_MS = 65_000;

/**
 * @param {"ask" | "wait"} path
 * @param {object} body
 * @param {AbortSignal} [cancel]
 * @returns {Promise<unknown>}
 */
export async function post(path, body, cancel) {
  const timeOut = AbortSignal.timeout(TIME_OUT_MS);
  const response = await fetch(path, {
    method: "POST",
    headers: { "Content-Type": "application/json", Authorization: `Bearer ${sessionStorage.getItem("secret")}` },
    body: JSON.stringify(body),
    signal: cancel ? AbortSignal.any([cancel, timeOut]) : timeOut,
  });
  if (response.ok) return response.json();
  // These come from a proxy whose server is away.
  if (response.status > 500) throw new Error(response.statusText);
  throw new Refusal(await response.text(), response.status);
}
