export const phrases = {
  constraintHeading: "pravidla",
};
