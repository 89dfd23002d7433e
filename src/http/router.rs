//! The routes, and the layers around them.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::header::{CONTENT_TYPE, ORIGIN, RETRY_AFTER};
use axum::http::{HeaderValue, Method, Uri};
use axum::routing::get;
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

use super::endpoint::Route;
use super::memory::Memory;
use super::metrics::{self, Metrics};
use super::observe::{ObserveLayer, REQUEST_ID};
use super::problem::{Code, Problem};
use super::work::Work;
use super::{equation, health, magic, openapi, sudoku, web};
use crate::Config;
use crate::core::error::Quote;

const ROUTES: [&dyn Route; 8] = [
    &sudoku::VALIDATE,
    &sudoku::VALIDATE_BATCH,
    &sudoku::SOLUTIONS,
    &sudoku::SOLUTIONS_BATCH,
    &equation::SOLUTIONS,
    &equation::VALIDATE,
    &magic::COUNT,
    &magic::VALIDATE,
];

/// What all requests share.
pub struct Service {
    pub config: Config,
    pub memory: Memory,
    pub work: Work,
    pub metrics: Metrics,
}

impl Service {
    pub fn new(config: &Config) -> Arc<Self> {
        let (memory, work, metrics) = (Memory::new(config), Work::new(config), Metrics::new());
        Arc::new(Self { config: config.clone(), memory, work, metrics })
    }

    pub fn stall_timeout(&self) -> Duration {
        Duration::from_millis(self.config.stall_timeout_ms.into())
    }
}

/// Every route of the service, with a pool of workers of its own.
///
/// Timeouts on headers, idle connections and unread replies are the job of the server around it.
pub fn router(config: &Config) -> Router {
    let service = Service::new(config);
    routes(&service).layer(layers(&service))
}

pub fn routes(service: &Arc<Service>) -> Router {
    let puzzles = ROUTES
        .iter()
        .fold(Router::new(), |router, route| router.route(route.path(), route.handler()));
    let for_metrics = Arc::clone(service);
    let scrape = move || async move {
        ([(CONTENT_TYPE, metrics::MEDIA_TYPE)], for_metrics.metrics.encode())
    };
    puzzles
        .route("/health", get(health::health))
        .route("/metrics", get(scrape))
        .merge(web::pages(openapi::yaml(&ROUTES)))
        .fallback(not_found)
        .method_not_allowed_fallback(method_not_allowed)
        .with_state(Arc::clone(service))
}

/// What every reply goes through, errors included.
pub fn layers(service: &Arc<Service>) -> (CorsLayer, ObserveLayer) {
    (cors(&service.config), ObserveLayer::new(Arc::clone(service)))
}

/// A request's route as a metric's label. There are few, whatever callers ask for.
pub fn label(path: &str) -> &'static str {
    let others = ["/health", "/metrics", "/openapi.yaml", "/docs", "/"];
    let mut known = ROUTES.iter().map(|route| route.path()).chain(others);
    known.find(|&known| known == path).unwrap_or("other")
}

fn cors(config: &Config) -> CorsLayer {
    let origins = &config.cors_origins;
    // No cache keeps a preflight, so only the origin can make replies differ.
    let (allowed, vary) = if origins.iter().any(|origin| origin == "*") {
        (AllowOrigin::any(), vec![])
    } else {
        let origins = origins.iter().flat_map(|origin| HeaderValue::from_str(origin));
        (AllowOrigin::list(origins), vec![ORIGIN])
    };
    CorsLayer::new()
        .allow_origin(allowed)
        .vary(vary)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([RETRY_AFTER, REQUEST_ID])
        .max_age(Duration::from_secs(86_400))
}

pub async fn not_found(uri: Uri) -> Problem {
    let routes = ROUTES.map(Route::path).join(", ");
    let detail =
        format!("there is no route {}. The puzzles are at {routes}; see /docs", Quote(uri.path()));
    Problem::new(Code::NotFound, detail)
}

async fn method_not_allowed(method: Method, uri: Uri) -> Problem {
    let allowed =
        if ROUTES.iter().any(|route| route.path() == uri.path()) { "POST" } else { "GET" };
    let detail = format!("{} takes {allowed}, not {}", Quote(uri.path()), Quote(method.as_str()));
    Problem::new(Code::MethodNotAllowed, detail)
}
