//! The routes, and the layers around them.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::header::{CONTENT_TYPE, ORIGIN, RETRY_AFTER};
use axum::http::{HeaderValue, Method};
use axum::routing::get;
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

use super::handler::handler;
use super::observe::{ObserveLayer, REQUEST_ID};
use super::preflight::PreflightIdLayer;
use super::problem::{method_not_allowed, not_found};
use super::service::Service;
use super::{health, metrics, pages};
use crate::api;
use crate::config::Config;

/// Every route of the service, with a pool of workers of its own.
///
/// Timeouts on headers, idle connections and unread replies are the job of the server around it.
pub fn router(config: &Config) -> Router {
    let service = service(config);
    routes(&service).layer(layers(&service))
}

pub fn service(config: &Config) -> Arc<Service> {
    Service::new(config, api::routes().map(|route| route.about().path).collect())
}

pub fn routes(service: &Arc<Service>) -> Router {
    let puzzles = api::routes().fold(Router::new(), |router, route| {
        let path = route.about().path;
        router.route(path, handler(route)).route(&format!("{path}/"), handler(route))
    });
    let for_metrics = Arc::clone(service);
    let scrape = move || async move {
        ([(CONTENT_TYPE, metrics::MEDIA_TYPE)], for_metrics.metrics.encode())
    };
    puzzles
        .route("/health", get(health::health))
        .route("/health/", get(health::health))
        .route("/metrics", get(scrape).layer(pages::compression()))
        .merge(pages::pages())
        .fallback(not_found)
        .method_not_allowed_fallback(method_not_allowed)
        .with_state(Arc::clone(service))
}

/// What every reply goes through, errors included.
pub fn layers(service: &Arc<Service>) -> (PreflightIdLayer, CorsLayer, ObserveLayer) {
    (PreflightIdLayer, cors(&service.config), ObserveLayer::new(Arc::clone(service)))
}

/// A browser leaves the port out of an origin if it is the usual one for the scheme.
fn without_usual_port(origin: &str) -> &str {
    let usual = if origin.starts_with("https://") { ":443" } else { ":80" };
    origin.strip_suffix(usual).unwrap_or(origin)
}

pub fn allows_any_origin(config: &Config) -> bool {
    config.cors_origins.iter().any(|origin| origin == "*")
}

fn cors(config: &Config) -> CorsLayer {
    let origins = &config.cors_origins;
    // No cache keeps a preflight, so only the origin can make replies differ.
    let (allowed, vary) = if allows_any_origin(config) {
        (AllowOrigin::any(), vec![])
    } else {
        let origins =
            origins.iter().flat_map(|origin| HeaderValue::from_str(without_usual_port(origin)));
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

#[cfg(test)]
mod tests {
    use axum::body::{Body, to_bytes};
    use axum::extract::Request;
    use tower::ServiceExt;

    use super::*;
    use crate::api::{About, Call, Description, Effort, Lent, MediaType, Problem, Route};
    use crate::core::base::budget::Budget;

    /// Panics unless its body is `sound`.
    struct Fragile(About);

    impl Route for Fragile {
        fn about(&self) -> &About {
            &self.0
        }

        fn media_type(&self) -> MediaType {
            MediaType::Json
        }

        fn parse(&'static self, body: String, _: &str) -> Result<Box<dyn Call>, Problem> {
            assert_ne!(body, "in place");
            Ok(Box::new(body))
        }

        fn describe(&'static self) -> Description {
            unreachable!("serving describes no route")
        }
    }

    impl Call for String {
        fn timeout(&self, _: u32) -> Result<Duration, Problem> {
            Ok(Duration::from_secs(5))
        }

        fn kind(&self) -> u64 {
            0
        }

        fn answer(&self, _: &Budget, _: Lent) -> Result<Vec<u8>, Problem> {
            assert_eq!(self, "sound");
            Ok(Vec::new())
        }
    }

    #[tokio::test]
    async fn a_panic_is_a_problem_and_gives_its_worker_back() {
        let about = About {
            path: "/",
            summary: "",
            description: "",
            example: "",
            effort: Effort::Searching,
            memory: |_| 0,
        };
        let route = Box::leak(Box::new(Fragile(about)));
        let service = Service::new(&Config { workers: 1, ..Config::default() }, vec!["/"]);
        let app =
            Router::new().route("/", handler(route)).layer(layers(&service)).with_state(service);
        let post = |body| app.clone().oneshot(Request::post("/").body(Body::from(body)).unwrap());
        for body in ["on a worker", "on a worker", "in place"] {
            let response = post(body).await.unwrap();
            assert_eq!(response.status(), 500);
            assert!(response.headers().contains_key(REQUEST_ID));
            assert_eq!(response.headers()["access-control-allow-origin"], "*");
            let body = to_bytes(response.into_body(), usize::MAX).await.unwrap();
            assert_eq!(
                serde_json::from_slice::<serde_json::Value>(&body).unwrap()["code"],
                "internal"
            );
        }
        assert_eq!(post("sound").await.unwrap().status(), 200);
    }
}
