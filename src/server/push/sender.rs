//! Encrypting a message (RFC 8291) and posting it (RFC 8030).

use super::services::{Services, origin_of};
use super::{delivery::Delivery, token::token};
use crate::server::store::{Failure, Store, Subscriber};
use crate::server::system::now;
use crate::table::{Problem, ProblemCode, Subscription};
use axum::http::{HeaderValue, Request, Uri, header};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use p256::{PublicKey, ecdsa::SigningKey, elliptic_curve::rand_core::OsRng};
use std::time::Duration;
use tokio::sync::{OnceCell, Semaphore};
use tokio::{task::spawn_blocking, time::timeout};
use web_push_native::WebPushBuilder;

/// The longest endpoint and the longest language, in bytes.
const ENDPOINT: usize = 2048;
const LANGUAGE: usize = 64;
/// How many messages are on their way to one service at once, so that a slow one holds up no other.
const AT_ONCE: usize = 16;
/// How long a message waits for its place, and then for its answer.
const DEADLINE: Duration = Duration::from_secs(10);
/// How long a service keeps a message for a device that is off.
const KEPT: Duration = Duration::from_secs(3 * 24 * 60 * 60);

pub struct Push {
    store: &'static Store,
    services: Services,
    /// For each service, the `AT_ONCE` places of the messages that are on their way to it.
    places: Vec<Semaphore>,
    key: OnceCell<SigningKey>,
    agent: ureq::Agent,
}

impl Push {
    /// `None` where push is turned off.
    pub fn new(store: &'static Store, services: Services) -> Option<Self> {
        let places: Vec<_> = (0..services.count()).map(|_| Semaphore::new(AT_ONCE)).collect();
        #[expect(deprecated, reason = "ring has no post-quantum keys, but neither have sqlx and the messages")]
        let provider = rustls::crypto::ring::default_provider();
        _ = provider.install_default();
        // A redirect could lead to a host that is not a listed service.
        let config = ureq::Agent::config_builder().proxy(None).max_redirects(0).http_status_as_error(false);
        let agent = config.timeout_global(Some(DEADLINE)).build().into();
        (!places.is_empty()).then(|| Self { store, services, places, key: OnceCell::new(), agent })
    }

    async fn key(&self) -> Result<&SigningKey, Failure> {
        let read = async {
            let fresh = BASE64.encode(SigningKey::random(&mut OsRng).to_bytes());
            let stored = self.store.push_key(&fresh).await?;
            let bytes = BASE64.decode(stored).map_err(|_| Failure::Damaged)?;
            SigningKey::from_slice(&bytes).map_err(|_| Failure::Damaged)
        };
        self.key.get_or_try_init(|| read).await
    }

    pub async fn public_key(&self) -> Result<String, Failure> {
        let point = self.key().await?.verifying_key().to_encoded_point(false);
        Ok(BASE64.encode(point))
    }

    /// Refuses a subscription that no message could be sent to. Gives the index of its service.
    pub fn check(&self, subscription: &Subscription) -> Result<usize, Problem> {
        if subscription.endpoint.len() > ENDPOINT || subscription.language.len() > LANGUAGE {
            let message = format!("an endpoint has {ENDPOINT} bytes at most, and a language {LANGUAGE}");
            return Err(Problem::new(ProblemCode::TooLarge, message));
        }
        let message = "a subscription has an address, a P-256 key and a 16-byte secret, both in base64url";
        let (endpoint, _) = recipient(subscription).ok_or_else(|| Problem::new(ProblemCode::Malformed, message))?;
        let unknown = || Problem::new(ProblemCode::NoPush, "this server does not post to that push service");
        self.services.find(&endpoint).ok_or_else(unknown)
    }

    pub async fn send(&self, to: &Subscriber, message: String) -> Delivery {
        // The operator may have changed the list of services since the browser subscribed.
        let Ok(service) = self.check(&to.subscription) else { return Delivery::Gone };
        let delivery = self.post(service, to, message).await;
        if let Delivery::Failed { reason, retry_after } = &delivery {
            // Only the host is logged: the rest of the endpoint identifies a player's browser.
            let endpoint: Uri = to.subscription.endpoint.parse().unwrap_or_default();
            let service = endpoint.host();
            let may_pass = retry_after.is_some();
            tracing::warn!(service, reason, may_pass, "a push service did not take a message");
        }
        delivery
    }

    async fn post(&self, service: usize, to: &Subscriber, message: String) -> Delivery {
        let Ok(_place) = timeout(DEADLINE, self.places[service].acquire()).await else {
            return Delivery::lost("too many messages wait for it");
        };
        let Some(request) = self.request(to, message).await else {
            return Delivery::lost("the message could not be signed and encrypted");
        };
        let agent = self.agent.clone();
        let posted = spawn_blocking(move || agent.run(request).map_or_else(Delivery::lost, Delivery::of));
        posted.await.unwrap_or_else(Delivery::lost)
    }

    async fn request(&self, to: &Subscriber, message: String) -> Option<Request<Vec<u8>>> {
        let (endpoint, builder) = recipient(&to.subscription)?;
        let signing_key = self.key().await.ok()?;
        let token = token(signing_key, &origin_of(&endpoint)?, &to.site, now() / 1000);
        let key = self.public_key().await.ok()?;
        let mut request = builder.with_valid_duration(KEPT).build(message).ok()?;
        let headers = request.headers_mut();
        headers.insert(header::AUTHORIZATION, format!("vapid t={token}, k={key}").parse().ok()?);
        // Without this, a phone that is saving its battery would hold the message back.
        headers.insert("urgency", HeaderValue::from_static("high"));
        Some(request)
    }
}

/// Where to post, and what encrypts a message for that browser. `None` if the subscription is malformed.
fn recipient(subscription: &Subscription) -> Option<(Uri, WebPushBuilder)> {
    if subscription.endpoint.contains(['#', '\0']) {
        return None;
    }
    let decode = |text: &str| BASE64.decode(text.trim_end_matches('=')).ok();
    let endpoint: Uri = subscription.endpoint.parse().ok()?;
    let key = PublicKey::from_sec1_bytes(&decode(&subscription.p256dh)?).ok()?;
    let secret: [u8; 16] = decode(&subscription.auth)?.try_into().ok()?;
    Some((endpoint.clone(), WebPushBuilder::new(endpoint, key, secret.into())))
}
