// The server sends a socket no news that it has just sent it as a reply. So a reply goes to all who follow that seat.

/** @typedef {{gameId: string, token: string, hear: (view: any) => unknown}} Follower */

/** @type {WeakMap<object, Set<Follower>>} */
const byReferee = new WeakMap();

/** @param {object} referee */
export function followersOf(referee) {
  const followers = byReferee.get(referee) ?? new Set();
  byReferee.set(referee, followers);
  return followers;
}
