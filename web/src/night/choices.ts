/** What a host can choose from, when opening a table and at it. */
export const LEVELS = ["beginner", "regular", "expert"] as const;
export const COACHINGS = ["off", "facts", "advice"] as const;
