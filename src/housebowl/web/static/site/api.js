/** Calls to the server. A refusal is an ApiError whose message is fit to show. */

export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if the server could not be reached
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} path
 * @param {RequestInit} [request]
 * @returns {Promise<any>} JSON, or text if that is what the server sends
 */
async function call(path, request) {
  let response, body;
  try {
    response = await fetch(path, request);
    body = await (response.headers.get("content-type")?.includes("json") ? response.json() : response.text());
  } catch {
    throw new ApiError("The server cannot be reached. Check that it is running, and try again.", 0);
  }
  if (!response.ok) throw new ApiError(body?.error ?? `The server answered ${response.status}.`, response.status);
  return body;
}

/** @param {string} path */
export function get(path) {
  return call(path);
}

/**
 * @param {string} path
 * @param {object} body sent as JSON, unless it is a file
 */
export function post(path, body) {
  if (body instanceof Blob) return call(path, { method: "POST", body });
  return call(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
}

/**
 * Words for a coach from anything caught.
 * @param {unknown} error
 */
export function wordsOf(error) {
  return error instanceof Error ? error.message : String(error);
}
