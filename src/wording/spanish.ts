export const phrases = {
  binding: "nunca, jamás, prohibido, obligatorio, obligatoria",
  identityHeading: "identidad",
  constraintHeading: "reglas, restric",
  preferenceHeading: "convenc",
};

export const words = {
  password: "contraseña",
  key: "clave",
  belongsTo: "de para",
  is: "es",
};
