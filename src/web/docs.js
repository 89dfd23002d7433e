/** Starts the reference page. */

/** @type {(settings: object) => void} */
const swaggerUi = Reflect.get(globalThis, "SwaggerUIBundle");

swaggerUi({
  url: new URL("openapi.yaml", location.href).href,
  dom_id: "#reference",
  deepLinking: true,
  tryItOutEnabled: true,
  // Otherwise the page sends the spec's address to an outside validator.
  validatorUrl: "none",
});
