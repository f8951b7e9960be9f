export const phrases = {
  binding: "nunca, jamás, prohibido, obligatorio, obligatoria",
  identityHeading: "identidad",
  constraintHeading: "reglas, restric",
  preferenceHeading: "convenc",
};
