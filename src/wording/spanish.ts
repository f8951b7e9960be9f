export const phrases = {
  binding: "nunca, jamás, prohibido, obligatorio, obligatoria",
};
