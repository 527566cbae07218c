/**
 * A script for the head of each `index.html`. Some hosts serve that file at its folder's address with no last slash,
 * where the page's relative addresses would point one folder too high.
 */
export const addLastSlash = String.raw`if (!/\/(index(\.html)?)?$/.test(location.pathname)) location.replace(location.origin + location.pathname + '/' + location.search + location.hash)`;
