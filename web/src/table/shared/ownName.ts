import { stored } from "../../stored";

export const MAX_NAME = 20;

/** The name last played under, which the next table offers. */
export const ownName = stored("name", "");
