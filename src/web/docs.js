/** Starts the reference page. */

/** @typedef {{ oas3Actions: { setServerVariableValue: (variable: object) => void } }} SwaggerUi */

/** @type {(settings: object) => SwaggerUi} */
const swaggerUi = Reflect.get(globalThis, "SwaggerUIBundle");

/**
 * Each example is a request object, and the service takes no query string beside one. So what the reader
 * sets among the query fields moves into the object.
 * @param {{url: string, body?: string}} request
 * @returns {object}
 */
function withQueryInBody(request) {
  const url = new URL(request.url, location.href);
  if (!request.body?.trimStart().startsWith("{") || url.search === "") return request;
  const set = Object.fromEntries([...url.searchParams.keys()].map((name) => [name, url.searchParams.getAll(name).join(",")]));
  url.search = "";
  try {
    // Numbers keep their digits, where the browser can do that.
    const raw = Reflect.get(JSON, "rawJSON");
    /** @type {(key: string, value: unknown, context?: {source: string}) => unknown} */
    const exact = (_, value, context) => (typeof value === "number" && raw && context ? raw(context.source) : value);
    return Object.assign(request, { url: url.href, body: JSON.stringify({ ...JSON.parse(request.body, exact), ...set }) });
  } catch {
    // The service will say what is wrong with the JSON.
    return Object.assign(request, { url: url.href });
  }
}

const page = swaggerUi({
  url: new URL("openapi.yaml", location.href).href,
  dom_id: "#reference",
  deepLinking: true,
  tryItOutEnabled: true,
  requestInterceptor: withQueryInBody,
  // The spec cannot know where the service runs, but this page does.
  onComplete() {
    const address = new URL(".", location.href).href.replace(/\/$/, "");
    page.oas3Actions.setServerVariableValue({ server: "{address}", key: "address", val: address });
  },
  // Otherwise the page sends the spec's address to an outside validator.
  validatorUrl: "none",
});
