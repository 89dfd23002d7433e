/** Starts the reference page. */

/** @typedef {{ oas3Actions: { setServerVariableValue: (variable: object) => void } }} SwaggerUi */

/** @type {(settings: object) => SwaggerUi} */
const swaggerUi = Reflect.get(globalThis, "SwaggerUIBundle");

const page = swaggerUi({
  url: new URL("openapi.yaml", location.href).href,
  dom_id: "#reference",
  deepLinking: true,
  tryItOutEnabled: true,
  // The spec cannot know where the service runs, but this page does.
  onComplete() {
    const address = new URL(".", location.href).href.replace(/\/$/, "");
    page.oas3Actions.setServerVariableValue({ server: "{address}", key: "address", val: address });
  },
  // Otherwise the page sends the spec's address to an outside validator.
  validatorUrl: "none",
});
