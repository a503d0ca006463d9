// Asking the simulator to do something.

/**
 * The server's reply, or null if there was none or it refused.
 * @template T
 * @param {string} path
 * @param {object} body
 * @returns {Promise<T | null>}
 */
export async function post(path, body = {}) {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(path, request).catch(() => null);
  return response?.ok ? response.json() : null;
}
