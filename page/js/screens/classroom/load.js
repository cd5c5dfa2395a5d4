/** The screens of the child's game and Maths War, which most players never need. */
export const classroom = () => import("./classroom.js");
