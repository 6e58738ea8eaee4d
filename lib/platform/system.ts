/** Whether this is Windows. Every other system is taken to be a Unix. */
export const WINDOWS: boolean = Deno.build.os === "windows";
