// A module imports its style sheet, and the build applies it.
declare module "*.css";
