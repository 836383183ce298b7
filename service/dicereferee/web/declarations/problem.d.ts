/** A refusal by the service. Branch on `code`; `message` says how to mend the request. */
export class Problem extends Error {
    /** @param {{status: number, code: string, detail: string, errors?: {pointer: string, detail: string}[]}} body */
    constructor({ status, code, detail, errors }: {
        status: number;
        code: string;
        detail: string;
        errors?: {
            pointer: string;
            detail: string;
        }[];
    });
    status: number;
    code: string;
    errors: {
        pointer: string;
        detail: string;
    }[];
    /** Whether the game is no more. A plain `not_found` is only a path that the server lacks. */
    get isGone(): boolean;
}
