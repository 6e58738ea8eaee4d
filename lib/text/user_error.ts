/** A mistake that the user can put right. The message names the value and the fix. */
export class UserError extends Error {
  override name = "UserError";
}
