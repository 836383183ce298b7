/** @param {object} referee */
export function followersOf(referee: object): Set<Follower>;
export type Follower = {
    gameId: string;
    token: string;
    hear: (view: any) => unknown;
};
