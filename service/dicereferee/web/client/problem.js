/** A refusal by the service. Branch on `code`; `message` says how to mend the request. */
export class Problem extends Error {
  /** @param {{status: number, code: string, detail: string, errors?: {pointer: string, detail: string}[]}} body */
  constructor({ status, code, detail, errors = [] }) {
    super(detail);
    this.status = status;
    this.code = code;
    this.errors = errors;
  }

  /** Whether the game is no more. A plain `not_found` is only a path that the server lacks. */
  get isGone() {
    return this.status === 404 && this.code !== "not_found";
  }
}
