export { expect } from "@playwright/test";
export * from "./cli";
export * from "./page";
export * from "./paths";
export * from "./server";
export * from "./test";
